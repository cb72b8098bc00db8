"""The Monthly Return. Only section II is read: section I has the same row labels for authorised shares."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Look, Passage, PdfBlock, Regex, Words
from ...formats_utils.pdf_filter.text import runs
from ..hkex_common import share_classes
from ..hkex_common.return_header import HEAD, HEADER
from ..hkex_common.share_classes import CLASS, CLOSING, OPENING, is_blank, number_in

_SECTION = Regex(r"^II ?\. ?(?:Movements in Issued Share|已發行股[本份])")
_NEXT_SECTION = Regex(r"^III ?\.")
_ROWS = Regex(r"^(?:Balance at close|Increase|(?:本月)?增加|[上本]月底結存)")
_VALUE = Regex(r"\(?-?\d[\d,]*\)?|N/?A|Nil|-+|不適用|無")

_section_two = kit.sections(Look.HEADING, _SECTION, _NEXT_SECTION)
_on_balance_pages = kit.on_pages_with(r"(?i)Balance at close|月底結存|\bIII? ?\.|Class of shares|股份分類")


def _class_tables(blocks: list[PdfBlock]) -> list[PdfBlock]:
    by_class = kit.sections(Look.ROW, CLASS)
    return [table for section in _section_two(blocks) for table in by_class(section.metadata["parts"])]


def _old_tables(blocks: list[PdfBlock]) -> list[PdfBlock]:
    """The Word layout has one unruled table, with a column for each class."""
    sections = _section_two(blocks)
    return [s for s in sections if not any(CLASS.search(line.content.text) for line in s.metadata["parts"])]


def _old_share_capital(block: kit.TextBlock) -> Iterator[kit.Finding]:
    rows: list[tuple[Passage, list[Passage]]] = []
    for line in block.source.metadata["parts"][1:]:
        pieces = list(runs(line.content.spans, 0.8))
        if _ROWS.search(line.content.text):
            rows.append((kit.NOTHING, []))
        if rows:
            label, values = rows[-1]
            words = [piece for piece in pieces if not _VALUE.fullmatch(piece.text)]
            rows[-1] = Passage.joined([label, *words]), values + [piece for piece in pieces if piece not in words]
    if len(rows) != 3 or not (OPENING.search(rows[0][0].text) and CLOSING.search(rows[2][0].text)):
        yield kit.Doubt(
            "broken_table", f"Section II on page {block.source.page} is not laid out as usual.", block.content
        )
        return
    (first, openings), (middle, changes), (last, closings) = rows
    counted = [closing for closing in closings if not is_blank(closing)]
    if len(counted) != 1 or counted[0] is not closings[0] or sum(not is_blank(opening) for opening in openings) != 1:
        yield kit.Doubt(
            "several_classes", "This older layout is read only if it has one class of shares.", block.content
        )
    for closing in counted[:1]:
        opening, change = (
            Passage.joined([v for v in values if _same_column(v, closing)]) for values in (openings, changes)
        )
        balances = {"opening_shares": Words(number_in(opening), first), "closing_shares": Words(closing, last)}
        yield from kit.draft(kit.ShareCapital, **HEAD, **kit.promised("report", "as_of"), **balances)
        yield from share_classes.balance("The opening balance and the change", opening, [(middle, change)], closing)


def _same_column(one: Passage, other: Passage) -> bool:
    return one.box.x0 < other.box.x1 and other.box.x0 < one.box.x1


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    readers = [
        HEADER,
        kit.Reader(
            _on_balance_pages(kit.ruled_rows),
            share_classes.tables,
            share_classes.share_capital,
            _class_tables,
            share_classes.LABELS,
        ),
        kit.Reader(_on_balance_pages(kit.lines), share_classes.tables, _old_share_capital, _old_tables),
    ]
    claim = kit.Marked(
        ["FF301", "Monthly Return of Equity Issuer on Movements in Securities", "股份發行人的證券變動月報表"]
    )
    return [
        kit.Format(
            "hkex_monthly_return", claim, readers, "HKEX Monthly Return: FF301 and the older layout", ("en", "zh")
        )
    ]
