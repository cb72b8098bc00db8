"""A return's table for one class of shares: an opening balance, changes, and a closing balance."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import DATE, NOTHING, Finding, Passage, PdfBlock, Regex, TextBlock, Words
from .return_header import HEAD

CLASS = Regex(r"^(\d+) ?\. ?(?:(?:Class|Type) of shares|股份(?:分類|類別))")
CODE = Regex(r"^(?:Stock code|[證股][券份]代號)")
OPENING = Regex(r"^(?:Opening balance|Balance at close of preceding month|於下列日期開始時的結存|上月底結存)")
CLOSING = Regex(r"^(?:Closing balance|Balance at close of the month|於下列日期結束時的結存|本月底結存)")
_UNLISTED = Regex(r"(?:Listed on|上\s*市)[^|]{0,40}\| (?:No|否)$")
_ISSUED = Regex(r"^(?:Number of issued shares|No\. of shares|已發行股份(?:\(不包括庫存股份\))?數目|股份數目)")
_TREASURY = Regex(r"^(?:Number of treasury shares|庫存股份數目)")
_TOTAL = Regex(r"^(?:Total number of issued shares|已發行股份總數)")
_UNCANCELLED = Regex(r"not (?:yet )?(?:been )?cancel|pending cancel|未[被予]?註銷|^Share repurchases$|^股份購回$")
_NUMBER = Regex(r"\(?-? ?\d[\d,]*\)?(?= ?(?:(?:[a-z]+ ){0,4}shares?|股?普通股|股)?\)?$)")
_AMOUNT = Regex(r"\(?-?\d[\d,]*\)?")
_BLANK = Regex(r"|N/?A|Nil|-+|Not applicable|不適用|無")

LABELS = {
    **dict.fromkeys(("opening_shares", "opening_date"), OPENING),
    **dict.fromkeys(("closing_shares", "treasury_shares", "as_of"), CLOSING),
    **dict.fromkeys(("stock_code", "listed_code"), CODE),
    **dict.fromkeys(("class_number", "share_class"), CLASS),
}


def tables(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    return (TextBlock(kit.Role.RECORD, block.content, block) for block in blocks)


def share_capital(block: TextBlock) -> Iterator[Finding]:
    rows = [row for row in block.source.metadata["parts"] if row.cells]
    named = _class_of(rows)
    if "listed_code" in named and not any(_UNLISTED.search(row.outline()[2]) for row in rows):
        yield from issuers_code(named["listed_code"])
    openings, closings = ([row for row in rows if label.search(row.content.text)] for label in (OPENING, CLOSING))
    if len(openings) != 1 or len(closings) != 1:
        yield broken(f"The table on page {block.source.page} lacks a balance, or has two.", block.content)
    elif not all(is_blank(cell.words) for row in openings + closings for cell in row.cells[1:]):
        first, last = rows.index(openings[0]), rows.index(closings[0])
        table = _Table(rows[:first], openings[0], rows[first + 1 : last], closings[0])
        yield from _draft(table, named)
        yield from _arithmetic(table)


def issuers_code(code: kit.Cited) -> Iterator[Finding]:
    """The first class that is listed here gives its code to all the others. Mainland codes have six digits."""
    if len(code.value) <= 5:
        yield kit.Keep("stock_code", code._replace(value=code.value.zfill(5)), weak=True, spare=True)


def broken(message: str, words: Passage) -> kit.Doubt:
    return kit.Doubt("broken_table", message, words)


class _Table(NamedTuple):
    head: list[PdfBlock]
    opening: PdfBlock
    changes: list[PdfBlock]
    closing: PdfBlock

    def cell(self, row: PdfBlock, column: Regex) -> Passage:
        header = next((cell for top in self.head for cell in top.cells if column.search(cell.words.text)), None)
        if not header and column is _ISSUED and len(self.opening.cells) == 2:  # early forms head no column
            header = self.opening.cells[1]
        under = (cell for cell in row.cells[1:] if header and header.box.x0 - 3 < cell.box.centre[0] < header.box.x1)
        return Passage.joined([cell.words for cell in under])

    def number(self, row: PdfBlock, column: Regex) -> Words:
        return Words(number_in(self.cell(row, column)), row.content)


def _class_of(rows: Sequence[PdfBlock]) -> dict[str, kit.Cited]:
    """What the rows above a table say of its class."""
    named = {}
    for row in rows:
        label, value = row.content, row.cells[1].words if len(row.cells) > 1 else NOTHING
        if number := label.find(CLASS, 1):
            named["class_number"] = kit.Cited(int(number.text), number, label)
            kind = next((cell.words for cell in row.cells[3:4] if len(cell.words.text) == 1), NOTHING)  # H, A or B
            named |= {"share_class": kit.Cited((value + kind).raw, value + kind, label)} if value else {}
        elif CODE.search(label.text) and value.text.isdecimal():
            named["listed_code"] = kit.Cited(value.text, value, label)
    return named


def _draft(table: _Table, named: dict[str, kit.Cited]) -> Iterator[Finding]:
    opening, closing = table.opening.content, table.closing.content
    return kit.draft(
        kit.ShareCapital,
        **HEAD,
        **named,
        report=kit.Promise("report"),
        opening_date=Words(opening.find(DATE), opening),
        as_of=Words(day, closing) if (day := closing.find(DATE)) else kit.Promise("as_of"),
        opening_shares=table.number(table.opening, _ISSUED),
        closing_shares=table.number(table.closing, _ISSUED),
        treasury_shares=table.number(table.closing, _TREASURY),
    )


def _arithmetic(table: _Table) -> Iterator[Finding]:
    for what, column in (("issued", _ISSUED), ("treasury", _TREASURY)):
        changes = [(row.content, table.cell(row, column)) for row in table.changes]
        opening, closing = table.cell(table.opening, column), table.cell(table.closing, column)
        yield from balance(f"The {what} shares' opening balance and changes", opening, changes, closing)
    issued, treasury, total = (table.cell(table.closing, column) for column in (_ISSUED, _TREASURY, _TOTAL))
    yield from balance("Issued and treasury shares", issued, [(NOTHING, treasury)], total)


def balance(
    what: str, opening: Passage, changes: Sequence[tuple[Passage, Passage]], closing: Passage
) -> Iterator[Finding]:
    """`changes` are labels with their amounts. Uncancelled shares count only if the issuer deducts them."""
    if is_blank(opening) or is_blank(closing):
        return
    parts, uncancelled = [], 0
    try:
        for label, words in ((NOTHING, opening), *changes):
            amounts = [kit.to_count(number_in(line).text) for line in _lines(words) if not is_blank(line)]
            if _UNCANCELLED.search(label.text):
                uncancelled += abs(sum(amounts))
            else:
                parts += amounts
        total = kit.to_count(number_in(closing).text)
    except ValueError:
        yield kit.Doubt("unreadable_value", f"{what} on page {closing.page} cannot be added up. Check them.", closing)
        return
    yield kit.Tally(what, [*parts, -uncancelled] if uncancelled and sum(parts) != total else parts, total, closing)


def number_in(words: Passage) -> Passage:
    """A count, without the "Ordinary Shares" that may follow it."""
    match = _NUMBER.compiled.match(words.text)
    return words.group(match) if match else words


def is_blank(words: Passage) -> bool:
    return bool(_BLANK.fullmatch(words.text))


def _lines(words: Passage) -> list[Passage]:
    """A cell may list several changes, one under another."""
    numbers = kit.find_all(_AMOUNT, words)
    return numbers if len({round(number.box.y0) for number in numbers}) == len(numbers) > 1 else [words]
