"""The words around a date that say which of a dividend's dates it is."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...formats_utils import CLOCK, DATE, DAY, NOTHING, Passage, Regex

ANOTHER = ""  # the field of a date that is understood and is not the dividend's


class Dated(NamedTuple):
    field: str | None  # None if nothing says what the date is
    words: Passage
    label: Passage
    year_from: Passage = NOTHING  # the end of a range, if only that has a year


class _Cue(NamedTuple):
    field: str
    before: Regex
    after: Regex


_ABOUT = r"(?: (?:or )?(?:about|around|before|after))?"
_PAID = r"(?:paid|payable|d[ie]spatched|distributed|sent|posted|payment[^,]{0,60}? made)"
_NAMED = (
    r"(?:names? (?:\w+ ){0,3}[oi]n|(?:share|unit)holders (?:\w+ )?on|of record|holders registered"
    r"|holders.{0,40} as (?:of|at))"
)
#: In order of preference.
_CUES = [
    _Cue(
        ANOTHER,
        Regex(r"存託[^,]*$|(?:ended|ending|截至) ?$"),
        Regex(r"^,? ?for (?:the )?holders of ADS|^止(?:年度|.個月)"),
    ),
    _Cue(
        ANOTHER,
        Regex(
            r"(?:meeting|[AES]GM)\b[^,.]{0,60}?(?:held|convened|scheduled)(?: \w+){0,3}$",
            r"(?:meeting|[AES]GM)(?: of the company)?(?: on| date)?:?$|大會(?:日期)?:?$",
        ),
        Regex(r"^(?:[上下]午.{0,6})?(?:舉行|召開)"),
    ),
    _Cue("ex_date", Regex(r"\bex-?(?:dividend|entitlement)[^,]*$|除[息淨][^,]*$"), Regex(r"^起?除[息淨]")),
    _Cue(
        "record_date",
        Regex(
            rf"{_NAMED}(?:(?!paid|payable).){{0,120}} (?:on|at|of)$",
            r"record date(?:(?!closed|lodged|paid|payable).)*$|(?:[記紀]錄|股權登記)日期?[^,]*$",
        ),
        Regex(r"^,? ?\(?(?:being |即|the \")[^,]{0,30}(?:record date|記錄日期)", r"^[^,;向]{0,40}?(?:名列|登記在冊)"),
    ),
    _Cue(
        "payment_date",
        Regex(
            rf"{_PAID}(?: in [\w ]{{4,20}}?)?(?: to [^,]{{0,90}}?)? (?:on|by|before|around|no later than){_ABOUT}$",
            r"(?:payment date|date of payment|d[ie]spatch of dividend)[^,]*$",
            r"(?:[派支][付發]|派息)[^,]{0,12}日期[^,]*$|派[付發息]日[^,]*$",
        ),
        Regex(r"^(?:或?前後|左右|或?[之以]?前)?(?:以現金)?(?:向|派[付發]|支付|寄發)"),
    ),
]
_DAY, _DATE = Regex(DAY), Regex(DATE)
_CLOCK_BEFORE = Regex(rf"{CLOCK}(?: ?\([^()]*\))?,?(?: on)?$")
_CLOCK_AFTER = Regex(rf"^,? ?(?:at )?(?=\d+[:.]|[上下中]午){CLOCK}")
_LODGING = Regex(r"lodg(?:e|ed|ing)|deliver|submit|送[達交]|交[回往]|遞交|提交")
_CLOSING = Regex(r"closed|closure|book close|suspended|^\(\w+\) from\b|暫停(?:辦理|過戶)")
_RANGE = Regex(r" ?(?:\(\w+\) ?)?,? ?(?:to|-|until|through|起?至) ?")
_ON_RECORD, _PAYING = Regex(_NAMED, "holders who|record date|名列|在冊|[記紀]錄日"), Regex(_PAID, "派[付發]予")
_ONE_DAY = Regex(r"closed (?:for (?:one|1) day )?on$")

LABELS = {cue.field: [cue.before, cue.after] for cue in _CUES if cue.field} | {
    "lodge_deadline": [_LODGING],
    "book_close_start": [_CLOSING],
    "book_close_end": [_CLOSING],
}


def promised_by(sentence: Passage) -> set[str]:
    """The fields that a sentence's words lead one to expect."""
    verbs = {
        "book_close_start": _CLOSING,
        "lodge_deadline": _LODGING,
        "record_date": _ON_RECORD,
        "payment_date": _PAYING,
    }
    return {field for field, verb in verbs.items() if verb.search(sentence.text)}


def dates_in(sentence: Passage) -> Iterator[Dated]:
    matches = list(_DAY.finditer(sentence.text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(sentence.text)]
    gaps = [sentence[start:stop] for start, stop in list(pairwise(edges))[::2]] if matches else []
    days, closing = [sentence.group(match) for match in matches], sentence.find(_CLOSING)
    for index, (day, (before, after)) in enumerate(zip(days, pairwise(gaps), strict=True)):
        if closing and day is not days[-1] and _RANGE.fullmatch(after.text):
            yield Dated("book_close_start", day, closing, days[index + 1])
        elif closing and index and _RANGE.fullmatch(before.text):
            yield Dated("book_close_end", day, closing, days[index - 1])
        elif _ONE_DAY.search(before.text) or after.text.startswith("暫停辦理"):
            yield from (Dated(field, day, closing) for field in ("book_close_start", "book_close_end"))
        else:
            yield _single(day, before, after)


def _single(day: Passage, before: Passage, after: Passage) -> Dated:
    cued = (Dated(cue.field, day, before.find(cue.before) or after.find(cue.after)) for cue in _CUES)
    dated = next((one for one in cued if one.label), Dated(None, day, NOTHING))
    early, late = before.find(_CLOCK_BEFORE), after.find(_CLOCK_AFTER)
    lodging = before.find(_LODGING) or after.find(_LODGING)
    if lodging and (early or late) and dated.field != "record_date" and _DATE.fullmatch(day.text):
        return Dated("lodge_deadline", early + day if early else day + late, lodging)
    return dated
