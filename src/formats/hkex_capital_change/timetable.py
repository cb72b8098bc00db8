"""Which field each row of an expected timetable gives."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from ... import formats_utils as kit
from ...core.lexicon import CHINESE_WEEKDAYS, WEEKDAYS
from ...formats_utils import COUNT, DATE, DAY, Cited, Passage, PdfBlock, Regex

_OPENS = r"(?:(?<!re-)(?<!re)\bopens?\b|opening of|commence|begins?\b|starts?\b|first (?:day|date)|(?<!重新)開[放始啟]|首[日天個])"
_ENDS = r"(?:\bclos(?:es?|ure|ing)\b|\bends?\b|\bceases?\b|(?:last|latest) (?:day|date|time)|關閉|結束|終止|截止|最後)"


def _all_of(*patterns: str) -> Regex:
    return Regex("^" + "".join(f"(?=.*?(?:{pattern}))" for pattern in patterns) + ".*")


_TEMPORARY, _ORIGINAL = "temporary counter|臨時櫃[檯台位]", "original counter|原有?櫃[檯台位]"
_PARALLEL, _EXCHANGE = (
    "parallel trading|並行買賣",
    r"exchang\w*.*certificates|certificates.*exchang|換[領取].*股票|股票.*換[領取]",
)
ROWS = {
    "effective_date": Regex(
        r"^(?!.*(?:lot size|買賣單位)).*(?:effective date|becomes? effective|takes? effect|生效).*"
    ),
    "dealing_start_date": Regex(
        r"^(?!.*(?:ex-|cum-|rights|parallel|counter|供股|除權|連權|並行|櫃))(?=.*(?:dealings? in|trading in|買賣))"
        + f"(?=.*{_OPENS}).*"
    ),
    "temporary_counter_start": _all_of(_TEMPORARY, _OPENS),
    "temporary_counter_end": _all_of(_TEMPORARY, _ENDS),
    "parallel_trading_start": _all_of(_PARALLEL, _OPENS),
    "parallel_trading_end": _all_of(_PARALLEL, _ENDS),
    "certificate_exchange_start": _all_of(_EXCHANGE, _OPENS),
    "certificate_exchange_end": _all_of(_EXCHANGE, _ENDS),
    "board_lot_before": _all_of(_ORIGINAL, _ENDS),
    "board_lot_after": _all_of(_ORIGINAL, "re-? ?open|重新?開"),
    "ex_date": Regex(r".*(?:\bex-? ?(?:entitlement|rights|bonus|date)|除[權淨]).*"),
    "record_date": Regex(r"^(?!.*(?:meeting|[AES]GM|vot(?:e|ing)|大會|投票)).*(?:record date|[記紀]錄日期).*"),
}
#: Rows that give no field, whatever else they mention.
_ROUTINE = Regex(
    r"odd lot|designated broker|nil-paid|despatch|dispatch|lodg|register of members|poll|碎股|未繳股款|寄發|遞交"
    r"|過戶|投票表決"
)
#: A row that has one of these words must give a field.
_WEIGHTY = Regex(r"counter|parallel|exchange of|effective|櫃[檯台位]|並行|換領|生效")
_LOT = Regex(
    rf"board lots?(?: size)? of (?P<a>{COUNT})",
    rf"每手(?:買賣單位)?為?(?P<b>{COUNT})股",
    rf"(?P<c>{COUNT})股[^()]{{0,10}}?每手",
)
_DAY, _DATE = Regex(DAY), Regex(DATE)


def fields_of(row: PdfBlock) -> list[str] | None:
    """None if the row looks important and is not understood."""
    label = row.content.text
    if _ROUTINE.search(label) and not ROWS["record_date"].search(label[:30]):
        return []
    fields = [name for name, pattern in ROWS.items() if pattern.search(label)]
    # "Effective date of the subdivision and first day of dealings" is one row for two fields.
    combined = set(fields) <= {"effective_date", "dealing_start_date", "certificate_exchange_start"}
    if (len(fields) > 1 and not combined) or (not fields and _WEIGHTY.search(label)):
        return None
    return fields


def lot_in(label: Passage) -> Passage:
    match = _LOT.search(label.text)
    return label.group(match, match.lastgroup or 0) if match else kit.NOTHING


def day_in(row: PdfBlock) -> Cited:
    """Raises ValueError. With several years in the header, the weekday picks one."""
    when = row.cells[1].words
    days = [when.group(match) for match in _DAY.finditer(when.text)]
    if len(days) != 1:
        raise ValueError("it does not have exactly one date")
    if _DATE.fullmatch(days[0].text):
        return Cited(kit.to_date(days[0].text), days[0], row.content)
    options = list(_in_each_year(days[0], row))
    fitting = [cited for cited in options if _has_weekday(days[0].text, cited.value)] if len(options) > 1 else options
    if len(fitting) != 1:
        raise ValueError("its year is not clear")
    return fitting[0]


def _in_each_year(day: Passage, row: PdfBlock) -> Iterator[Cited]:
    for year in row.metadata["years"]:
        with suppress(ValueError):
            yield Cited(kit.to_day_in(kit.to_count(year.text), day.text), day, row.content, (year,))


def _has_weekday(text: str, day: date) -> bool:
    chinese = (f"星期{name}" for name, number in CHINESE_WEEKDAYS.items() if number == day.weekday())
    return any(name in text.lower() for name in (WEEKDAYS[day.weekday()], *chinese))
