"""The dates of a dividend, told apart from those of the general meeting that stand beside them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from itertools import zip_longest

from ... import formats_utils as kit
from ...formats_utils import DAY, YEAR, Look, Passage, Regex, TextBlock
from ..hkex_common.announcement import Announcement, Paragraph
from .cues import ANOTHER, Dated, dates_in, promised_by
from .history import AHEAD
from .key_dates import KEY_DATE
from .names import DIVIDEND, SPECIAL

_VOTING = Regex(
    r"attend|\bvot(?:e|ing)|^\W{0,3}\w?\W{0,2}for the (?:annual general meeting|AGM)|出席|投票|參加[^,。]{0,12}大會"
)
_ENTITLED = Regex(
    r"(?:entitle|qualif|eligib|receiv)(?:(?!attend|vot).){0,80}(?:dividend|distribution)|\bpaid\b|payable",
    "(?:收取|享有|獲派|獲[得取發]|符合)[^,出]{0,30}(?:股[息利]|分派)|股息[^,]{0,8}(?:權利|資格)|派[付發]予",
)
_PAYMENT = Regex(r"\bpaid\b|payable|payment|cheques|派[付發]|支付")
_ORDINARY = Regex(r"(?<!special )(?:final|interim) (?:and|dividend)|(?<!特別)[末中]期")
_MEETING = Regex(r"general meeting|\b[AES]GM\b|股東.{0,4}大會")
_APPROVAL = Regex("approv|passing|批准|通過")
_TO_HOLDERS = Regex(r"holders [^.]{0,60}?register|cheques?\b|名冊|支票")
_MAINLAND, _LISTED_HERE = Regex(r"(?-i:\bA)[ -]share|domestic share|A股|內資股"), Regex(r"\bH[ -]share|H股")
_DAY, _YEAR = Regex(DAY), Regex(YEAR)


def dividend_dates(whole: Announcement, paragraphs: Sequence[Paragraph], *, several: bool) -> Iterator[TextBlock]:
    """With `several` dividends, a date that is given for only one of them is doubted."""
    found = [
        (sentence, dated if sure else dated._replace(field=None))
        for sentence, sure in _about_the_dividend(paragraphs)
        for dated in dates_in(sentence)
        if dated.field != ANOTHER
        and (sure or dated.field or _TO_HOLDERS.search(sentence.text))
        and _matters(dated, sentence, whole.day)
    ]
    known = {_day_of(dated) for _, dated in found if dated.field} - {None}
    fields = {dated.field for _, dated in found}
    for sentence, dated in found:
        if not dated.field:
            if _day_of(dated) not in known or promised_by(sentence) - fields:
                yield whole.doubt(dated.words, "is a date beside the dividend whose meaning was not understood")
        elif _may_be_anothers(dated, sentence.text):
            yield whole.doubt(dated.words, "may be a date of the general meeting or of another class of shares")
        elif several and bool(_ORDINARY.search(sentence.text)) != bool(SPECIAL.search(sentence.text)):
            yield whole.doubt(dated.words, "may be a date of only one of the two dividends")
        else:
            metadata = {"field": dated.field, "years": kit.find_all(_YEAR, dated.year_from)}
            yield TextBlock(kit.Role.FIELD, dated.words, whole.block, dated.label, metadata)


def _may_be_anothers(dated: Dated, text: str) -> bool:
    """A closure that names the meeting is the dividend's only if it also names the entitlement or the vote on it."""
    if _MAINLAND.search(text) and not _LISTED_HERE.search(text):
        return True
    for_dividend = _ENTITLED.search(text) or _APPROVAL.search(text)
    return dated.field != "payment_date" and bool(_MEETING.search(text)) and not for_dividend


def _about_the_dividend(paragraphs: Sequence[Paragraph]) -> Iterator[tuple[Passage, bool]]:
    """Sentences, and whether they surely are. One with no subject takes that of its neighbours or its heading."""
    heading, follows_dividend = None, False
    for paragraph in paragraphs:
        subjects = [_subject(sentence.text) for sentence in paragraph.sentences]
        for sentence, subject in zip(paragraph.sentences, _inherited(subjects, heading), strict=True):
            keyed, paying = KEY_DATE.search(sentence.text), _PAYMENT.search(sentence.text)
            if subject == "dividend" and (keyed or paying or any(subjects)):
                yield sentence, True
            elif subject is None and (keyed or (follows_dividend and (paying or _TO_HOLDERS.search(sentence.text)))):
                yield sentence, False
        heading, follows_dividend = _heading_after(paragraph, subjects, heading), "dividend" in subjects


def _inherited(subjects: list[str | None], heading: str | None) -> Iterator[str | None]:
    """A closure's purpose is usually in the next sentence, and failing that in an earlier one."""
    above, first = None, next(filter(None, subjects), heading)
    for own, following in zip_longest(subjects, subjects[1:]):
        above = own or above
        yield own or following or above or first


def _subject(text: str) -> str | None:
    """A meeting at which the dividend is to be voted on is still the meeting."""
    if DIVIDEND.search(text) and (not _VOTING.search(text) or _ENTITLED.search(text)):
        return "dividend"
    return "meeting" if _VOTING.search(text) else None


def _heading_after(paragraph: Paragraph, subjects: list[str | None], heading: str | None) -> str | None:
    text, own = "".join(s.text for s in paragraph.sentences), next(filter(None, reversed(subjects)), None)
    if paragraph.look is Look.ROW:
        return own or heading
    if text.endswith(":") or (len(text) < 160 and not text.endswith((".", "。")) and not _DAY.search(text)):
        starts_section = len(paragraph.sentences) == 1 and (text.isupper() or paragraph.sentences[0].spans[0].bold)
        return own or (None if starts_section else heading)
    if KEY_DATE.search(text) or _PAYMENT.search(text):
        return heading if own in (None, heading) else None
    return heading if own == heading or paragraph.look is Look.LINE else None


def _matters(dated: Dated, sentence: Passage, announced: date | None) -> bool:
    """A day that has passed is an earlier dividend's, unless it is said to be ahead, when it is a misprint."""
    day = _day_of(dated)
    if not day:
        return bool(dated.field or AHEAD.search(sentence.text))
    if not announced or day > announced:
        return True
    return bool(dated.field) and (
        day == announced or bool(AHEAD.search(sentence.text)) or not DIVIDEND.search(sentence.text)
    )


def _day_of(dated: Dated) -> date | None:
    with suppress(ValueError):
        day: date = kit.day_in(dated.words, dated.label, kit.find_all(_YEAR, dated.year_from)).value
        return day
    return None
