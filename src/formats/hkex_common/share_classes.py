"""A return's table for one class of shares: an opening balance, changes, and a closing balance."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ... import formats_utils as kit
from ...formats_utils import DATE, NOTHING, Cell, Finding, Passage, PdfBlock, Regex, TextBlock, Words
from .return_header import HEAD

CLASS = Regex(r"^(\d+) ?\. ?(?:Class of shares|股份分類)")
CODE = Regex(r"^(?:Stock code|[證股][券份]代號)")
OPENING = Regex(r"^(?:Opening balance|Balance at close of preceding month|於下列日期開始時的結存|上月底結存)")
CLOSING = Regex(r"^(?:Closing balance|Balance at close of the month|於下列日期結束時的結存|本月底結存)")
_ISSUED = Regex(r"^(?:Number of issued shares|No\. of shares|已發行股份(?:\(不包括庫存股份\))?數目|股份數目)")
_TREASURY = Regex(r"^(?:Number of treasury shares|庫存股份數目)")
_TOTAL = Regex(r"^(?:Total number of issued shares|已發行股份總數)")
_UNCANCELLED = Regex(r"not (?:yet )?(?:been )?cancel|pending cancel|未[被予]?註銷|^Share repurchases$|^股份購回$")
_NUMBER = Regex(r"\(?-? ?\d[\d,]*\)?(?= ?(?:(?:[a-z]+ )*shares?|股?普通股|股)?\)?$)")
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
    openings, closings = ([row for row in rows if label.search(row.content.text)] for label in (OPENING, CLOSING))
    named = class_of(rows)
    if code := named.pop("stock_code", None):
        yield kit.Keep("stock_code", code, weak=True, spare=True)  # the first listed class speaks for unlisted ones
    if len(openings) != 1 or len(closings) != 1:
        yield kit.Doubt(
            "broken_table", f"The table on page {block.source.page} lacks a balance, or has two.", block.content
        )
        return
    (opening,), (closing,) = openings, closings
    headers = [cell for row in rows[: rows.index(opening)] for cell in row.cells]
    issued, treasury, total = (
        next((c for c in headers if h.search(c.words.text)), None) for h in (_ISSUED, _TREASURY, _TOTAL)
    )
    issued = issued or (opening.cells[1] if len(opening.cells) == 2 else None)
    if all(is_blank(cell.words) for row in (opening, closing) for cell in row.cells[1:]):
        return  # a return that reports repurchases only
    yield from kit.draft(
        kit.ShareCapital,
        **HEAD | named | ({"stock_code": code} if code else {}),
        report=kit.Promise("report"),
        opening_date=Words(opening.content.find(DATE), opening.content),
        as_of=Words(day, closing.content) if (day := closing.content.find(DATE)) else kit.Promise("as_of"),
        opening_shares=Words(number_in(_under(issued, opening)), opening.content),
        closing_shares=Words(number_in(_under(issued, closing)), closing.content),
        treasury_shares=Words(number_in(_under(treasury, closing)), closing.content),
    )
    changes = list(takewhile(lambda row: row is not closing, rows[rows.index(opening) + 1 :]))
    for what, column in (("issued", issued), ("treasury", treasury)):
        lines = [(row.content, _under(column, row)) for row in changes]
        yield from balance(
            f"The {what} shares' opening balance and changes", _under(column, opening), lines, _under(column, closing)
        )
    if total:
        yield from balance(
            "Issued and treasury shares",
            _under(issued, closing),
            [(NOTHING, _under(treasury, closing))],
            _under(total, closing),
        )


def class_of(rows: Sequence[PdfBlock]) -> dict[str, kit.Cited]:
    """What the rows above a table say of its class. Only a code on the exchange is a `stock_code`."""
    named = {}
    for row in rows:
        label, value = row.content, row.cells[1].words if len(row.cells) > 1 else NOTHING
        if number := label.find(CLASS, 1):
            named["class_number"] = kit.Cited(int(number.text), number, label)
            kind = next((cell.words for cell in row.cells[3:4] if len(cell.words.text) == 1), NOTHING)  # H, A or B
            named |= {"share_class": kit.Cited((value + kind).raw, value + kind, label)} if value else {}
        elif CODE.search(label.text) and value.text.isdecimal():
            local = len(value.text) <= 5
            named["listed_code"] = kit.Cited(value.text, value, label)
            named |= {"stock_code": kit.Cited(value.text.zfill(5), value, label)} if local else {}
    return named


def balance(
    what: str, opening: Passage, changes: Sequence[tuple[Passage, Passage]], closing: Passage
) -> Iterator[Finding]:
    """`changes` are labels with their amounts. Shares bought and not yet cancelled count only if the issuer deducts them."""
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
    numbers = [words.group(match) for match in Regex(r"\(?-?\d[\d,]*\)?").finditer(words.text)]
    return numbers if len({round(number.box.y0) for number in numbers}) == len(numbers) > 1 else [words]


def _under(header: Cell | None, row: PdfBlock) -> Passage:
    cells = [cell.words for cell in row.cells[1:] if header and header.box.x0 - 3 < cell.box.centre[0] < header.box.x1]
    return Passage.joined(cells)
