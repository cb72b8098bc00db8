"""Tells sentences about earlier dividends from those about the one being announced."""

from contextlib import suppress
from datetime import date, timedelta

from ... import formats_utils as kit
from ...formats_utils import DATE, YEAR, Passage, Regex
from ..hkex_common.announcement import Announcement
from .amounts import gist
from .declarations import DENIAL
from .names import NAME, NUMBERED, type_in, types_in

AHEAD = Regex(r"\b(?:will|shall|must|expected|to be paid|payable on)\b|將|須|預[期計]")

_RECALLS = Regex(r"^(?:Reference|As (?:disclosed|announced|stated))|^(?:茲|謹此)?提述|^誠如")
_PRESENT = Regex(r"\b(?:recommends|proposes|declares|(?:directors|now) (?:recommend|propose))\b")
_JUST_DONE = Regex(r"\b(?:has|have) (?:\w+ )?(?:declared|resolved|recommended)|in lieu|代替|以代")
_SETTLED = Regex(
    r"\b(?:was|were|been|already) (?:\w+ and )?(?:paid|distributed)|\bpaid an? |declared and paid",
    r"was approved (?:by (?:the )?share|at the (?:annual|AGM))|^during the (?:\w+ )?(?:year|period|six)",
    r"已經?(?:於.{0,30})?(?:派付|支付|派發)|獲得?股東批准。|^於?本?(?:報告)?[年期][度間]?內",
)
_OF_A_PERIOD = Regex(
    rf"(?:ended|for|(?:quarter|half|respect) of|截至)[^,]{{0,22}}?(?:, )?(?:{YEAR})",
    rf"(?:{YEAR})(?: (?:final|interim|annual)|年[度末中第])",
)
_ON_A_DAY = Regex(rf"(?:(?<!ended )\bon |於)(?P<day>{DATE})(?!止)")
_IN_A_MONTH = Regex(rf"^In (?P<month>[a-z]+ (?:{YEAR}))")
_YEAR = Regex(YEAR)
_RECENT = timedelta(days=21)  # a board may meet some days before it announces
#: The periods whose results announce each type.
_PERIODS = {"final": {"final", "fourth_quarter"}, "interim": {"interim", "second_quarter"}}


def is_past(sentence: Passage, whole: Announcement) -> bool:
    text = gist(sentence)
    if _RECALLS.search(text):
        return True
    if _PRESENT.search(text):
        return False
    if _is_of_earlier_year(text, whole.title.text):
        return True
    named, periods = type_in(sentence.find(NAME)), set(types_in(whole.title)) - {"other"}
    if DENIAL.search(text):  # quarterly results deny an "interim" dividend
        return {named, *periods} == {"final", "interim"} and len(periods) == 1
    if AHEAD.search(text):
        return False
    if _SETTLED.search(text) or (whole.day and _was_long_before(text, whole.day)):
        return True
    of_another_period = named in _PERIODS and bool(periods) and periods.isdisjoint(_PERIODS[named])
    return of_another_period and not _JUST_DONE.search(text) and not NUMBERED.search(text)


def _is_of_earlier_year(text: str, title: str) -> bool:
    years, titled = ([kit.to_count(year[0]) for year in _YEAR.finditer(words)] for words in (text, title))
    return bool(years and titled and _OF_A_PERIOD.search(text)) and max(years) < min(titled)


def _was_long_before(text: str, announced: date) -> bool:
    days = [match["day"] for match in _ON_A_DAY.finditer(text)]
    days += [f"28 {match['month']}" for match in _IN_A_MONTH.finditer(text)]
    with suppress(ValueError):
        return bool(days) and max(map(kit.to_date, days)) < announced - _RECENT
    return False
