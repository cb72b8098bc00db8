import pytest

import exdate
from devtools.typesetting.returns import (
    REPORTS,
    TRADES,
    early_monthly_return,
    monthly_return,
    next_day_return,
    repurchase_report,
    word_monthly_return,
)
from tests.helpers import codes, read, saved, subset


def test_a_monthly_return_gives_each_class_its_issued_shares():
    listed, mainland = (event.row() for event in read(monthly_return()).events)
    subset(
        listed,
        stock_code="99101",
        as_of="2026-03-31",
        opening_shares=9_000_000,
        closing_shares=8_900_000,
        treasury_shares=100_000,
    )
    subset(mainland, stock_code="99101", listed_code="699101", closing_shares=700)


def test_a_next_day_return_gives_each_trade_and_not_the_total_or_the_uncancelled_shares():
    capital, first, second = (event.row() for event in read(next_day_return()).events)
    subset(capital, opening_shares=9_000_000, closing_shares=9_005_000, as_of="2026-03-19")
    subset(
        first,
        trade_date="2026-03-18",
        shares=100_000,
        highest_price="10.5",
        lowest_price="9.9",
        total_paid="1020000",
        currency="HKD",
    )
    subset(second, trade_date="2026-03-19", shares=50_000)


@pytest.mark.parametrize(
    ("pdf", "code"),
    [
        (monthly_return(closing="8,900,001"), "total_mismatch"),
        (next_day_return(totals=("150,001", "1,520,000")), "total_mismatch"),
        (next_day_return(totals=("150,000", "1,530,000")), "total_mismatch"),
        (next_day_return([(*TRADES[0][:4], "HKD 2,000,000")], ("100,000", "2,000,000")), "amount_mismatch"),
    ],
    ids=["balance", "shares", "money", "price"],
)
def test_arithmetic_that_fails_is_held(pdf, code):
    assert codes(read(pdf)) == [code]


def test_a_resubmission_revises_and_adds_nothing():
    fewer = [(TRADES[0][0], "99,000", *TRADES[0][2:]), TRADES[1]]
    documents = [
        monthly_return(),
        monthly_return("8,800,000", "-200,000", "Re-submission", "09 April 2026"),
        next_day_return(),
        next_day_return(fewer, ("149,000", "1,520,000"), "Re-submission"),
    ]
    assert all(exdate.run([saved(f"{n}.pdf", pdf)]).published for n, pdf in enumerate(documents))
    assert sorted(event.shares for event in exdate.events(type="share_repurchase")) == [50_000, 99_000]
    assert sorted(event.closing_shares for event in exdate.events(type="share_capital")) == [700, 8_800_000, 9_005_000]


@pytest.mark.parametrize("centred", [False, True])
@pytest.mark.parametrize("version", REPORTS)
def test_repurchases_of_two_classes(version, centred):
    reading = read(repurchase_report(version, centred=centred))
    assert [(e.stock_code, e.listed_code, e.shares, e.currency, str(e.lowest_price)) for e in reading.events] == [
        ("99101", "99101", 2000, "HKD", "9.8"),
        ("99101", "699101", 300, "CNY", "9.8"),
    ]


def test_every_class_has_the_code_of_the_first_that_is_listed_here():
    pdf = early_monthly_return([("A", "7991", "No"), ("H", "99101", "Yes"), ("Preference", "04991", "Yes")])
    assert [(e.stock_code, e.listed_code, e.closing_shares) for e in read(pdf).events] == [
        ("99101", code, 8000) for code in ("7991", "99101", "04991")
    ]


def test_the_word_layout_is_read_with_one_class_and_held_with_more():
    first = ("9,000", "(1,000)", "8,000")
    assert [event.closing_shares for event in read(word_monthly_return(first, ("N/A",) * 3)).events] == [8000]
    assert codes(read(word_monthly_return(first, ("500", "Nil", "500")))) == ["several_classes"]
