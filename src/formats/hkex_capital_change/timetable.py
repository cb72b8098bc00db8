"""Which field each row of an expected timetable gives."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ... import formats_utils as kit
from ...formats_utils import COUNT, Cited, Doubt, Finding, Keep, Passage, PdfBlock, Regex, TextBlock
from .actions import ANY_SPLIT, SPLITS, scopes_for

FOR_VOTING = Regex(r"meeting|[AES]GM|\bvot(?:e|ing)|大會|投票")
ANOTHER_MATTER = Regex(r"lot size|\bname|authori[sz]ed|reduction|domicile|articles|買賣單位|名稱|法定|削減|遷冊|章程")

_OPENS = (
    r"(?<!re-)\bopens?\b|(?<!re-)\bopening of|commence|begins?\b|starts?\b|first (?:day|date)"
    r"|(?<!重新)開[放始啟]|首[日天個]"
)
_ENDS = r"\bclos(?:es?|ure|ing)\b|\bends?\b|\bceases?\b|(?:last|latest) (?:day|date|time)|關閉|結束|終止|截止|最後"
_EFFECTIVE = "effective date|becom(?:es?|ing) effective|takes? effect|生效"
_TEMPORARY = "temporary counter|臨時櫃[檯台臺位]"
_ORIGINAL = "(?:original|existing) counter|原有?櫃[檯台臺位]"
_PARALLEL = "parallel trading|並行買賣"
_EXCHANGE = "exchang.{0,200}certificates|certificates.{0,200}exchang|換[領取].{0,60}股票|股票.{0,60}換[領取]"
_EX = r"\bex-? ?(?:entitlement|rights|bonus|date)|除[權淨]"
_OTHER_DEALINGS = r"\bex-|cum-|rights|bonus|parallel|counter|供股|紅股|除權|連權|並行|櫃"


def _row(*patterns: str, unless: str = "(?!)") -> Regex:
    """A label with all the patterns, in any order."""
    return Regex(f"^(?!.*(?:{unless}))" + "".join(f"(?=.*?(?:{pattern}))" for pattern in patterns) + ".*")


ROWS = {
    "effective_date": _row(_EFFECTIVE),
    "dealing_start_date": _row("dealings? in|trading in|買賣(?!單位)", _OPENS, unless=_OTHER_DEALINGS),
    "temporary_counter_start": _row(_TEMPORARY, _OPENS),
    "temporary_counter_end": _row(_TEMPORARY, _ENDS),
    "parallel_trading_start": _row(_PARALLEL, _OPENS),
    "parallel_trading_end": _row(_PARALLEL, _ENDS),
    "certificate_exchange_start": _row(_EXCHANGE, _OPENS),
    "certificate_exchange_end": _row(_EXCHANGE, _ENDS),
    "board_lot_before": _row(_ORIGINAL, _ENDS),
    "board_lot_after": _row(_ORIGINAL, "re-? ?open|重新?開"),
    "ex_date": _row(_EX),
    "record_date": _row("record date|[記紀]錄日期", unless=FOR_VOTING.pattern),
}
#: A timetable that has these words must give these fields, or a row of it was missed.
EXPECTED = {
    Regex("effective date|生效日期"): ["effective_date"],
    Regex(r"dealings? in the (?:subdivided|consolidated|adjusted) shares commence", "(?:拆細|合併|調整)股份開始買賣"): [
        "dealing_start_date"
    ],
    Regex(_TEMPORARY): ["temporary_counter_start", "temporary_counter_end"],
    Regex(_PARALLEL): ["parallel_trading_start", "parallel_trading_end"],
    Regex("free exchange|免費換領"): ["certificate_exchange_start", "certificate_exchange_end"],
    Regex(_ORIGINAL): ["board_lot_before", "board_lot_after"],
    Regex(_EX): ["ex_date", "record_date"],
}
#: One row may give all of these.
_SHARE_A_ROW = {"effective_date", "dealing_start_date", "certificate_exchange_start"}
#: Rows that give no field, whatever else they mention.
_ROUTINE = Regex(
    "odd lot|designated broker|nil-paid|d[ei]spatch|lodg|register of members|poll",
    "碎股|零碎|未繳股款|寄發|遞交|過戶|投票表決",
)
#: A row that has one of these words must give a field.
_WEIGHTY = Regex(r"counter|parallel|exchange of|effective|櫃[檯台臺位]|並行|換領|生效")
_LOT = Regex(
    rf"board lots?(?: size)? of (?P<en>{COUNT})",
    rf"每手(?:買賣單位)?為?(?P<after>{COUNT})股",
    rf"(?P<before>{COUNT})股[^()]{{0,10}}?每手",
)


def _fields_of(label: str) -> list[str] | None:
    """None if the row looks important and is not understood."""
    if _ROUTINE.search(label) and not ROWS["record_date"].search(label[:30]):
        return []
    fields = [name for name, pattern in ROWS.items() if pattern.search(label)]
    if fields == ["effective_date"] and ANOTHER_MATTER.search(label) and not ANY_SPLIT.search(label):
        return []
    unclear = not _SHARE_A_ROW.issuperset(fields) if len(fields) > 1 else not fields and _WEIGHTY.search(label)
    return None if unclear else fields


def _lot_in(label: Passage) -> Cited:
    """Raises ValueError."""
    if not (match := _LOT.search(label.text)):
        raise ValueError("it names no board lot")
    lot = label.group(match, match.lastgroup or 0)
    return Cited(kit.to_count(lot.text), lot, label)


def _join(lines: list[PdfBlock]) -> list[PdfBlock]:
    """Each row learns of the original counter's, which may be a page earlier."""
    rows = kit.join_timetable(lines)
    original = next((row.content for row in rows if _fields_of(row.content.text) == ["board_lot_before"]), kit.NOTHING)
    return [replace(row, metadata={**row.metadata, "original": original}) for row in rows]


def _extract(rows: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    return (TextBlock(kit.Role.RECORD, row.cells[1].words, row, row.content, row.metadata) for row in rows)


def _deserialize(row: TextBlock) -> Iterator[Finding]:
    label, fields = row.label, _fields_of(row.label.text)
    if fields is None:
        message = f"The timetable's row {kit.quoted(label.raw, 160)} on page {label.page} is not known."
        yield Doubt("unknown_label", message, label)
    for field in fields or ():
        try:
            yield from _keep(field, row)
        except ValueError as error:
            message = f"{field} on page {label.page} cannot be read: {error}."
            yield Doubt("unreadable_value", message, row.content, field)


def _keep(field: str, row: TextBlock) -> Iterator[Keep]:
    label, original = row.label, row.metadata["original"]
    value = _lot_in(label) if field.startswith("board_lot") else kit.day_in(row.content, label, row.metadata["years"])
    yield from (Keep(field, value, scope, spare=True) for scope in scopes_for(field, label))
    if field == "temporary_counter_start" and _LOT.search(label.text) and _LOT.search(original.text):
        lot = _lot_in(label)  # the old lot, converted by the ratio
        yield Keep("split", lot._replace(value=SPLITS[lot.value < _lot_in(original).value]), spare=True)


TIMETABLE = kit.Reader(kit.timetable_lines, _extract, _deserialize, _join, ROWS)
