import csv
from pathlib import Path

import pymupdf
import pytest

import exdate
from devtools.typesetting.dividend_forms import dividend_form
from devtools.typesetting.paper import Paper, wrapped
from exdate import formats_utils as kit
from exdate.core.pdf.document import Document
from tests.helpers import PROJECT, codes, event_of, saved


def page_of(*placed):
    paper = Paper()
    for one in placed:
        paper.text(*one)
    return Document(paper.pdf()).page(1)


def texts(blocks):
    return [block.outline()[2] for block in blocks]


PAGE = page_of((50, 50, "Title", 16, True), (50, 100, "Total: 12"), (50, 120, "below"), (300, 700, "corner"))


@pytest.mark.parametrize(
    ("narrow", "expected"),
    [
        (kit.in_font(size=16, bold=True), ["Title"]),
        (kit.in_font("Times"), []),
        (kit.in_area(left=200, top=600), ["corner"]),
        (kit.near("Total:", "right"), ["12"]),
        (kit.near("Total", "below", within=30), ["below"]),
        (kit.near("Total", "above"), ["Title"]),
        (kit.on_pages_with("absent"), []),
        (kit.by_xpath("//line[span[@bold='true']]"), ["Title"]),
    ],
)
def test_a_selector_is_a_decorator_and_a_ready_stage(narrow, expected):
    assert texts(narrow(kit.lines)(PAGE)) == texts(kit.select(kit.Look.HEADING, narrow)(PAGE)) == expected


def test_an_unruled_table_with_a_stacked_header_and_a_wrapped_cell():
    page = page_of(
        *[(50, 109, "Name"), (200, 100, "Market"), (200, 109, "value"), (300, 109, "Cost")],
        *[(50, 130, "Shares", 9, True), (55, 145, "A long"), (205, 145, "1,200"), (300, 145, "9"), (55, 155, "name")],
    )
    heading, row = kit.unruled_table({"name": "Name", "value": "Market value"})(page)
    record = {name: (entry.header.text, entry.words.text) for name, entry in row.metadata["record"].items()}
    assert (heading.type, record) == (
        kit.Look.LINE,
        {"name": ("Name", "A long name"), "value": ("Market value", "1,200")},
    )


@pytest.mark.parametrize(
    ("placed", "expected"),
    [
        ([(50, 100, "Date of grant"), (200, 100, ":"), (230, 100, "1 May")], ["Date of grant | 1 May"]),
        ([(50, 100, "Date of grant"), (200, 100, ": 1 May at 9:30")], ["Date of grant | 1 May at 9:30"]),
        ([(50, 100, "Price of the"), (200, 100, ": 2"), (50, 111, "Options")], ["Price of the Options | 2"]),
        ([(50, 100, "Closing price on"), (50, 111, "the day:"), (200, 111, "2")], ["Closing price on the day | 2"]),
        (
            [
                (50, 100, "Term:"),
                (200, 100, "Ten years"),
                (200, 111, "from: today"),
                (50, 122, "Price:"),
                (200, 122, "2"),
            ],
            ["Term | Ten years from: today", "Price | 2"],
        ),
        (
            [
                (50, 80, "Day:"),
                (145, 80, "1 May"),
                (50, 100, "Vesting period of the"),
                (145, 100, "Half now;"),
                (50, 111, "Shares:"),
                (145, 130, "half later."),
            ],
            ["Day | 1 May", "Vesting period of the Shares | Half now; half later."],
        ),
        ([(50, 100, "歸屬期：" + "年" * 48), (50, 111, "後歸屬")], ["歸屬期 | " + "年" * 48 + "後歸屬"]),
        ([(50, 100, "授出購股權之"), (50, 111, "行使價："), (200, 111, "2港元")], ["授出購股權之行使價 | 2港元"]),
    ],
)
def test_a_label_loses_its_colon_and_either_side_may_wrap(placed, expected):
    assert texts(kit.label_rows(page_of(*placed))) == expected


def test_a_paragraph_is_joined_past_headers_and_footers():
    sentence = " ".join(f"word{n}" for n in range(90)) + "."
    paper, lines = Paper(), wrapped(sentence, 480)
    for number, part in enumerate((lines[:3], lines[3:]), start=1):
        paper.text(50, 30, f"Proof {number} of the report")
        paper.text(290, 810, f"- {number} -")
        for index, line in enumerate(part):
            paper.text(50, 100 + 12 * index, line)
        paper.new_page()
    (joined,) = kit.join_paragraphs([block for page in Document(paper.pdf()) for block in kit.paragraphs(page)])
    assert (joined.content.text, [part.page for part in joined.content.by_page()]) == (sentence, [1, 2])


def test_acroform_values_and_check_boxes():
    pdf = pymupdf.open()
    page = pdf.new_page()
    for x, y, text in ((50, 110, "Amount"), (66, 150, "Final"), (166, 150, "Interim")):
        page.insert_text((x, y), text)
    text, box = pymupdf.PDF_WIDGET_TYPE_TEXT, pymupdf.PDF_WIDGET_TYPE_CHECKBOX
    for kind, name, value, rect in (
        (text, "amount", "4.50", (120, 98, 200, 114)),
        (box, "final", False, (50, 140, 62, 152)),
        (box, "interim", True, (150, 140, 162, 152)),
    ):
        widget = pymupdf.Widget()
        widget.field_type, widget.field_name, widget.field_value, widget.rect = kind, name, value, pymupdf.Rect(rect)
        page.add_widget(widget)
    model = Document(pdf.tobytes()).page(1)
    assert texts(kit.form_fields(model)) == ["Amount | 4.50"]
    assert texts(kit.only_ticked(kit.lines)(model))[-1] == "Interim"


def test_printed_check_boxes_in_a_form():
    assert event_of(dividend_form("zh", type="□ 末期 ■ 中期 □ 其他"))["dividend_type"] == "interim"


@pytest.mark.parametrize(("content", "rotation"), [(0, 90), (90, 90), (90, 0), (180, 0), (270, 180)])
def test_a_sideways_form_is_read_and_cited_as_displayed(cli, content, rotation):
    pdf = pymupdf.open()
    page = pdf.new_page(**{"width": 842, "height": 595} if content % 180 else {})
    page.show_pdf_page(page.rect, pymupdf.open(stream=dividend_form()), rotate=content)
    page.set_rotation(rotation)
    assert exdate.run([saved("a.pdf", pdf.tobytes())]).published
    (printed,) = page.search_for("05 June 2026")
    cited = exdate.events()[0].evidence["payment_date"][0].bbox
    assert (cited, cli("check").status) == (pytest.approx(tuple(printed * page.rotation_matrix), abs=0.2), 0)


REPORTS = sorted((PROJECT / "examples" / "fund_holdings").glob("fund_holdings/*/samples/report.pdf"))


def test_holdings_go_to_one_csv_or_to_one_for_each_report(cli):
    command = ("parse", *REPORTS, "--targets", REPORTS[0].with_name("targets.csv"), "--csv")
    assert [cli(*command, "all.csv").status, cli(*command, "each/").status] == [0, 0]
    files = [Path("all.csv"), *sorted(Path("each").iterdir())]
    assert [len(list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))) for path in files] == [9, 3, 3, 3]


def test_a_report_that_names_no_target_is_no_empty_success():
    assert codes(exdate.parse(REPORTS[0], targets=saved("t.csv", "name\nKettle\n"))) == ["nothing_found"]
