import pymupdf
import pytest

from devtools.typesetting import faults
from devtools.typesetting.dividend_forms import UPDATE, WITHDRAWAL, dividend_form
from devtools.typesetting.forms import Heading
from devtools.typesetting.paper import Paper
from tests.helpers import codes, event_of, read, subset

TAX = [
    ["Tax is withheld at 5% or 15% under some treaties. " * 5],
    ["Type of shareholders", "Tax rate", "Other relevant information (if any)"],
    ["Individual - non-resident i.e. registered address outside PRC", "10%", "A treaty of 7% applies. " * 6],
    ["Individual - non-resident i.e. registered address outside PRC", "20%", "Without a treaty."],
]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_field_of_a_plain_form(language):
    subset(
        event_of(dividend_form(language)),
        stock_code="99101",
        language=language,
        announcement_date="2026-03-19",
        status="new",
        dividend_type="final",
        dividend_nature="ordinary",
        period_end="2025-12-31",
        declared_amount="4.50",
        declared_currency="HKD",
        declared_per=1,
        basis="share",
        proposed=True,
        payment_per_share="4.50",
        exchange_rate="1",
        ex_date="2026-05-18",
        lodge_deadline="2026-05-19T16:30:00+08:00",
        book_close_start="2026-05-20",
        book_close_end="2026-05-22",
        record_date="2026-05-22",
        payment_date="2026-06-05",
        option="none",
        withholding_state="not_applicable",
        face_value_state="not_read",
    )


def test_every_reported_field_cites_words_that_are_in_its_box():
    pdf = dividend_form(tax=TAX)
    row, pages = event_of(pdf), pymupdf.open(stream=pdf)
    reported = [name for name in row if row.get(f"{name}_state") == "reported"]
    assert len(reported) > 25
    for place in (place for name in reported for place in row["evidence"][name]):
        assert pages[place["page"] - 1].get_text(clip=place["bbox"]).split() == place["text"].split()


@pytest.mark.parametrize("top", range(38, 700, 11))
def test_the_page_may_break_anywhere(top):
    title = "A title that goes on. " * 14
    row = event_of(dividend_form(top=top, tax=TAX, title=title))
    table = [[tax["holder"], tax["rate"] + "%", tax["condition"] or ""] for tax in row["withholding"]]
    assert (row["title"], table) == (title.strip(), [[cell.strip() for cell in line] for line in TAX[2:]])


def test_per_ten_and_tiny_amounts_stay_exact():
    subset(event_of(dividend_form("zh", declared="每10股6 HKD")), declared_amount="6", declared_per_share="0.6")
    tiny = "0.000000012345678901234"
    subset(event_of(dividend_form(declared=f"HKD {tiny} per share")), declared_amount=tiny, declared_per_share=tiny)


def test_to_be_announced_is_never_zero():
    row = event_of(dividend_form(declared="RMB 1 per share", paid="HKD amount to be announced", rate="To be announced"))
    subset(row, payment_amount=None, payment_amount_state="to_be_announced", payment_currency="HKD", basis="share")
    subset(row, payment_per_share_state="to_be_announced", exchange_rate_state="to_be_announced")


@pytest.mark.parametrize(
    ("approval", "proposed", "state"),
    [
        ("To be announced", True, "reported"),
        ("Not applicable", False, "reported"),
        ("18 March 2026", False, "reported"),
        ("19 March 2026", None, "ambiguous"),
    ],
)
def test_a_proposal_stays_a_proposal(approval, proposed, state):
    subset(event_of(dividend_form(approval=approval)), proposed=proposed, proposed_state=state)


def test_decoys_in_free_text_are_not_read():
    decoy = "Payment date 9 July 2026, Dividend declared HKD 9.99 per share"
    row = event_of(dividend_form(**UPDATE | {"reason": decoy}, title=decoy))
    subset(row, status="update", payment_date="2026-06-05", declared_amount="4.50")


def test_a_withdrawal():
    subset(event_of(dividend_form(**WITHDRAWAL)), status="withdrawal", ex_date_state="to_be_announced")


def test_the_2021_layout():
    labels = {"period_end": "For the financial year / period end"}
    row = event_of(dividend_form(type="Semi-annual dividend", year_end=None, counters=None, labels=labels))
    subset(row, dividend_type="interim", period_end="2025-12-31", financial_year_end_state="not_reported")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_two_alternate_currencies(language):
    first = {"alternate1": "RMB 4.05 per share", "rate1": "HKD 1 : RMB 0.9"}
    second = {"alternate2": "USD amount to be announced", "rate2": "To be announced"}
    row = event_of(dividend_form(language, "EF002", **first, **second))
    found = [(one["currency"], one["amount"], one["rate"]) for one in row["alternate_currencies"]]
    assert (row["option"], found) == ("currency", [("CNY", "4.05", "0.9"), ("USD", None, None)])
    assert codes(read(dividend_form(language, "EF002", **first | {"rate1": "HKD 1 : RMB 0.8"}))) == ["amount_mismatch"]


def test_scrip_is_a_dividend_unless_it_is_in_another_company():
    scrip = {"form": "EF003", "scrip": "HKD 8.1"}
    subset(event_of(dividend_form(**scrip)), option="scrip", scrip_price="8.1")
    subset(event_of(dividend_form(**scrip, type="Other\nSpecial dividend")), description="Special dividend")
    assert codes(read(dividend_form(**scrip, type="Other\nShares of Acme Inc."))) == ["distribution_in_specie"]


def test_tax_in_prose_alone_gives_no_rates():
    subset(event_of(dividend_form(tax="Tax is withheld at 10%.")), withholding=None, withholding_state="ambiguous")


def stamped(page, box):
    page.insert_text((40, 25), "DRAFT")


@pytest.mark.parametrize(
    ("pdf", "code", "named"),
    [
        (
            dividend_form(extra=[("Condition of payment", "If the sale completes")]),
            "unknown_label",
            "Condition of payment",
        ),
        (dividend_form(labels={"payment": "Date of payment"}), "unknown_label", "Date of payment"),
        (dividend_form(extra=["The amount may be halved."]), "unknown_text", "may be halved"),
        (dividend_form(extra=[Heading("Singapore register")]), "unknown_text", "Singapore register"),
        (faults.edited(dividend_form(), "EF001", stamped), "unknown_text", "DRAFT"),
        (dividend_form(tax=[["Holder", "Percent"], ["Anyone", "10%"]]), "unknown_text", "Percent"),
        (dividend_form(extra=[("Record date", "21 May 2026")]), "conflicting_values", "record_date"),
        (dividend_form(record=None), "missing_value", "record_date"),
        (dividend_form(type="Monthly"), "unreadable_value", "Monthly"),
        (dividend_form(form="EF002"), "option_mismatch", "alternate_currencies"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_unknown_goes_to_review_by_name(pdf, code, named):
    reading = read(pdf)
    assert (reading.outcome, reading.reasons[0].code) == ("review", code)
    assert named in reading.reasons[0].message


def test_a_mention_of_the_form_is_not_the_form():
    paper = Paper()
    paper.text(50, 100, "Please see our form EF001 for the dividend.")
    assert read(paper.pdf()).outcome == "unsupported"
    assert "nothing_found" in codes(read(paper.pdf(), format="hkex_dividend_form"))
