"""The dates of a dividend, told apart from those of the general meeting that stand beside them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import CLOCK, DATE, NOTHING, Passage, Regex
from .declarations import DIVIDEND

_VOTING = Regex(r"attend|\bvot(?:e|ing)|出席|投票")
_REGISTER = Regex(
    r"register of (?:members|shareholders)|transfer books?|book clos|(?:record|payment|ex-dividend) date|\blodged?\b|暫停辦理|過戶|記錄日期|派[付發息]日|除[息淨]日"
)
_DATE = Regex(DATE)
_LOOSELY = r"(?: (?:or )?(?:about|around|before|after))?"
_CLOCK_BEFORE, _CLOCK_AFTER = (
    Regex(rf"{CLOCK}(?: ?\([^()]*\))?,?(?: on)?$"),
    Regex(rf"^,? ?(?:at )?(?=\d+:|[上下中]午){CLOCK}"),
)


class _Cue(NamedTuple):
    """Words just before or just after a date, or anywhere in its sentence, that say what it is."""

    field: str
    before: str = ""
    after: str = ""


_CUES = [
    _Cue("", r"存託[^,]*$", r"^,? ?for (?:the )?holders of ADS"),
    _Cue(
        "",
        r"(?:meeting|AGM|EGM)\b[^,.]{0,60}?(?:held|convened|scheduled)(?: \w+){0,2}$|(?:meeting|AGM) on$",
        r"^(?:[上下]午.{0,6})?(?:舉行|召開)",
    ),
    _Cue("ex_date", r"ex-?(?:dividend|entitlement)[^,]*$|除[息淨][^,]*$", r"^起?除[息淨]"),
    _Cue(
        "record_date",
        r"(?:names? (?:\w+ ){0,3}on|shareholders on|of record|holders.{0,40} as of)(?:(?!paid|payable).){0,120} (?:on|at|of)$"
        r"|record date(?:(?!closed|lodged).)*$|[記紀]錄日期?[^,]*$",
        r"^,? ?(?:\(?being |\(?即)[^,]{0,30}(?:record date|記錄日期)|^[^,;向]{0,40}?(?:名列|登記在冊)",
    ),
    _Cue(
        "payment_date",
        rf"(?:paid|payable|d[ie]spatched|distributed|sent)(?: in cash| to [^,]{{0,60}}?)? (?:on|by|before){_LOOSELY}$"
        rf"|(?:payment date|date of payment)[^,]*$|(?:[派支][付發]|派息)[^,]{{0,12}}日期[^,]*$",
        r"^(?:或?前後|左右|或?之前)?(?:以現金)?(?:向|派[付發]|支付|寄發)",
    ),
]
_PATTERNS = [(cue.field, Regex(cue.before), Regex(cue.after)) for cue in _CUES]
_LODGING = Regex(r"lodged?|送[達交]|交回|遞交|提交")
_CLOSING = Regex(r"closed|closure|暫停辦理")
_RANGE = Regex(r" ?(?:to|至|-|until|起至) ?")

LABELS = {field: [before, after] for field, before, after in _PATTERNS if field} | {
    "lodge_deadline": [_LODGING],
    "book_close_start": [_CLOSING],
    "book_close_end": [_CLOSING],
}


class Dated(NamedTuple):
    field: str | None  # None if nothing says what the date is
    words: Passage
    label: Passage
    sentence: Passage


def dividend_dates(paragraphs: Sequence[Sequence[Passage]], announced: date) -> Iterator[Dated]:
    """Dates in sentences about the dividend. One with no subject takes that of its neighbours."""
    heading = None
    for sentences in paragraphs:
        subjects = [_subject(sentence) for sentence in sentences]
        for index, sentence in enumerate(sentences):
            nearby = (*subjects[index : index + 2], *reversed(subjects[:index]), *subjects[index:], heading)
            subject = next(filter(None, nearby), None)
            on_register = _REGISTER.search(sentence.text)
            if subject == "dividend" and (on_register or "dividend" in subjects):
                yield from _dates_in(sentence, announced)
            elif subject is None and on_register:
                yield from (dated._replace(field=None) for dated in _dates_in(sentence, announced) if dated.field)
        text = "".join(sentence.text for sentence in sentences)
        if len(text) < 120 and not _DATE.search(text):
            heading = next(filter(None, subjects), heading) if not text.endswith((".", "。")) else heading
        elif not _REGISTER.search(text):
            heading = None


def _subject(sentence: Passage) -> str | None:
    return "dividend" if DIVIDEND.search(sentence.text) else "meeting" if _VOTING.search(sentence.text) else None


def _dates_in(sentence: Passage, announced: date) -> Iterator[Dated]:
    text, matches = sentence.text, list(_DATE.finditer(sentence.text))
    edges = [0, *(edge for match in matches for edge in match.span()), len(text)]
    gaps = list(pairwise(edges))[::2]
    closing = sentence.find(_CLOSING)
    for index, match in enumerate(matches):
        before, after = (sentence[start:stop] for start, stop in gaps[index : index + 2])
        words = sentence.group(match)
        cued = ((field, before.find(early) or after.find(late)) for field, early, late in _PATTERNS)
        field, label = next((pair for pair in cued if pair[1]), (None, NOTHING))
        moment = (
            before.find(_CLOCK_BEFORE) + words
            if _CLOCK_BEFORE.search(before.text)
            else words + after.find(_CLOCK_AFTER)
        )
        lodging = sentence.find(_LODGING)
        if closing and index + 1 < len(matches) and _RANGE.fullmatch(after.text):
            yield Dated("book_close_start", words, closing, sentence)
        elif closing and index and _RANGE.fullmatch(before.text):
            yield Dated("book_close_end", words, closing, sentence)
        elif (
            lodging
            and moment.text != words.text
            and (_LODGING.search(before.text) or _LODGING.search(after.text))
            and field != "record_date"
        ):
            yield Dated("lodge_deadline", moment, lodging, sentence)
        elif before.text.endswith("closed on") or after.text.startswith("暫停辦理"):
            yield from (Dated(f"book_close_{end}", words, closing, sentence) for end in ("start", "end"))
        elif field or (field is None and _is_ahead(words, announced)):
            yield Dated(field, words, label, sentence)


def _is_ahead(day: Passage, announced: date) -> bool:
    with suppress(ValueError):
        return kit.to_date(day.text) > announced
    return True
