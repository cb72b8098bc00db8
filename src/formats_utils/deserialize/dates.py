"""Dates and times, in English and Chinese."""

import re
from datetime import date, datetime, time, tzinfo

from ...core import lexicon

_MONTH = "|".join(sorted(lexicon.MONTHS, key=len, reverse=True))
_HAN_NUMBER = rf"(?:\d{{1,2}}|{lexicon.CHINESE_NUMERAL})"
_ORDINAL = "(?:st|nd|rd|th)?"
_LAYOUTS = (
    rf"(?P<day>\d{{1,2}}){_ORDINAL}[ -]?(?P<month>{_MONTH})\.?,?[ -]?(?P<year>\d{{4}})",
    rf"(?P<year>\d{{4}}|[零〇○一二三四五六七八九]{{4}})年(?P<month>{_HAN_NUMBER})月(?P<day>{_HAN_NUMBER})日",
    rf"(?P<month>{_MONTH})\.? ?(?P<day>\d{{1,2}}){_ORDINAL}(?:, ?| )(?P<year>\d{{4}})",
    r"(?P<year>\d{4})[-/](?P<month>\d\d)[-/](?P<day>\d\d)",
    r"(?P<day>\d{1,2})[/.-](?P<month>\d{1,2})[/.-](?P<year>\d{4})",  # Hong Kong and India put the day first
)
_WEEKDAY = rf"(?:{'|'.join(lexicon.WEEKDAYS)}|星期[一二三四五六日天])"
_BEFORE, _AFTER = rf"(?:{_WEEKDAY},? ?)?", rf"(?: ?\({_WEEKDAY}\))?"
_DATES = [re.compile(_BEFORE + layout + _AFTER, re.IGNORECASE) for layout in _LAYOUTS]

#: Finds a date, with its weekday if it has one, in running text.
DATE = rf"(?i:{_BEFORE}(?<!\d)(?:{re.sub(r'[?]P<[a-z]+>', '?:', '|'.join(_LAYOUTS))}){_AFTER})"

_CLOCK = r"(?P<half>[上下]午)?(?P<hour>\d{1,2}) ?: ?(?P<minute>\d\d)(?: ?(?P<meridiem>[ap])\.?m\.?)?"
_MOMENTS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (rf"(?P<date>{DATE}),? ?(?:at )?{_CLOCK}", rf"{_CLOCK},? (?:on )?(?P<date>{DATE})")
]
_PERIOD = re.compile(rf"(?:from ?|[由自])?({DATE}) ?(?:to|至|-) ?({DATE})", re.IGNORECASE)


def to_date(text: str) -> date:
    for pattern in _DATES:
        if match := pattern.fullmatch(text):
            year, month, day = match.group("year", "month", "day")
            try:
                return date(_whole(year), lexicon.MONTHS.get(month.lower()) or _whole(month), _whole(day))
            except ValueError:
                raise ValueError("there is no such day") from None
    raise ValueError("it is not a date")


def to_moment(text: str, zone: tzinfo) -> datetime:
    for pattern in _MOMENTS:
        if match := pattern.fullmatch(text):
            hour = int(match["hour"])
            if half := match["meridiem"] or match["half"]:
                hour = hour % 12 + (12 if half in ("p", "P", "下午") else 0)
            return datetime.combine(to_date(match["date"]), time(hour, int(match["minute"])), zone)
    raise ValueError("it is not a date with a time")


def to_period(text: str) -> tuple[date, date]:
    if match := _PERIOD.fullmatch(text):
        return to_date(match[1]), to_date(match[2])
    raise ValueError("it is not a period between two dates")


def _whole(numeral: str) -> int:
    return int(numeral) if numeral.isdecimal() else int(lexicon.number(numeral))
