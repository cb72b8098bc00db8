"""Section II of the older Word layout: one unruled table, with a column for each class."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import Passage, PdfBlock, Regex, Words
from ..hkex_common.return_header import HEAD
from ..hkex_common.share_classes import CLOSING, OPENING, balance, broken, is_blank, number_in

_STARTS_ROW = Regex(r"^(?:Balance at close|Increase|(?:本月)?增加|[上本]月底結存)")
_VALUE = Regex(r"\(?-?\d[\d,]*\)?|N/?A|Nil|-+|不適用|無")


class _Row(NamedTuple):
    label: Passage
    values: list[Passage]

    @property
    def counts(self) -> list[Passage]:
        return [value for value in self.values if not is_blank(value)]

    def under(self, other: Passage) -> Passage:
        return Passage.joined([v for v in self.values if v.box.x0 < other.box.x1 and other.box.x0 < v.box.x1])


def share_capital(block: kit.TextBlock) -> Iterator[kit.Finding]:
    rows = _rows(block.source.metadata["parts"][1:])
    if len(rows) != 3 or not (OPENING.search(rows[0].label.text) and CLOSING.search(rows[2].label.text)):
        yield broken(f"Section II on page {block.source.page} is not laid out as usual.", block.content)
        return
    first, change, last = rows
    if len(first.counts) != 1 or len(last.counts) != 1 or is_blank(last.values[0]):
        yield kit.Doubt("several_classes", "This older layout is read only if it has one class.", block.content)
    for closing in last.counts[:1]:
        opening = first.under(closing)
        yield from kit.draft(
            kit.ShareCapital,
            **HEAD,
            **kit.promised("report", "as_of"),
            opening_shares=Words(number_in(opening), first.label),
            closing_shares=Words(closing, last.label),
        )
        yield from balance("The opening balance and change", opening, [(change.label, change.under(closing))], closing)


def _rows(lines: Sequence[PdfBlock]) -> list[_Row]:
    """Labels wrap, and a row's values stand beside any of its lines."""
    rows: list[_Row] = []
    for line in lines:
        if _STARTS_ROW.search(line.content.text):
            rows.append(_Row(kit.NOTHING, []))
        if rows:
            pieces = list(kit.runs(line.content.spans, 0.8))
            values = [piece for piece in pieces if _VALUE.fullmatch(piece.text)]
            label = Passage.joined([rows[-1].label, *(piece for piece in pieces if piece not in values)])
            rows[-1] = _Row(label, rows[-1].values + values)
    return rows
