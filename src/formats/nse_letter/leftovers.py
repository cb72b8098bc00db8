"""Figures in the covering letter that no event took. Each must have a known, harmless role, or the letter is held."""

from collections.abc import Iterator, Sequence
from datetime import date

from ... import formats_utils as kit
from ...formats_utils import Doubt, Passage, Regex
from .drafting import Terms, doubt
from .entitlement import CUES, OR_LATER
from .figures import MONTH, before, days_in, sums_in
from .heading import date_of
from .letter import Letter
from .mentions import DIVIDEND

_HARMLESS_DAY = Regex(
    r"(?:end(?:ed|ing)|held|convened)(?: on)?,? ?(?:\w+day,? )?(?:the )?$",
    r"(?:meeting|[AE]GM)\W*(?:(?:of|the|company|members|shareholders|is|has|been|scheduled|fixed|as|on|for)\W+)*"
    r"(?:\w+day,? )?(?:the )?$",
    r"date of allotment\W+(?:\w+\W+){0,8}$",
    # A limit is not the day itself.
    r"\b(?:before|after|by|than|within|latest|on (?:and|or) (?:from|about))\W+(?:i\.e\.\W*)?(?:\w+day,? )?(?:the )?$",
)
_OTHER_BUSINESS = Regex(
    r"appoint|resign|retire|cessation|auditor|tenure|voting|ballot|trading window|registered office",
    r"ceased|secretary|officer|(?:independent|managing|executive|additional|time) director",
    r"debenture|\bNCD|stock option|\bESO[PS]|conference call",
)
_ENTITLEMENT = Regex(DIVIDEND.pattern, r"\bbonus|\bpa(?:id|yable|yment)\b(?![ -]up)|register\b|\bbooks?\b")
_PAID_AT_MEETING = Regex(r"pa(?:id|yable) on the (?:same )?(?:day|date)")
_PART_OF_A_DAY = Regex(
    rf"\b\d\d?(?:st|nd|rd|th)? {MONTH}\b|\b(?-i:(?=[A-Z])){MONTH} \d\d?(?:st|nd|rd|th)?\b|\b\d\d?[./-]\d\d?[./-]\d\d\b"
)
_SHARE_TERMS = Regex(
    r"(?:per|each|every) (?:\w+ ){0,3}share\b|\bratio of|\d-for-\d|pay-?out|distribution of",
    r"(?:%|per ?cent) (?:\w+ ){0,5}(?:equity|stake|capital|shares|shareholding)\b|\btak(?:e|ing)[ -]?over\b",
    r"\b(?:buy|purchas|invest)\w* (?:\w+ ){0,4}(?:shares|stake|equity|business|undertaking)\b",
)
_NO_EVENT_OF_OURS = Regex(
    r"preferential|warrants|stock (?:option|appreciation)|\bESO[PS]|\bRSU|employee|authori[sz]ed|debenture|\bNCD",
    r"earnings? per|\bEPS\b|book value|placement|\bQIP\b|public (?:offer|issue)|paid[ -]*up (?:\w+ ){0,2}capital",
)
_FINANCING = Regex(
    r"borrow|\bloans?\b|guarantee|\brais(?:e|ing)\b|commercial paper|\bbonds?\b|related party|remuneration|reserves?\b",
    r"capex|capital expenditure|capacity|expansion|\bCSR\b|donation|outflow|outgo",
)
_OF_RESULTS = Regex(r"revenue|income|profit|\bloss|EBITDA|\bPAT\b|turnover|sales|margin")


def leftovers(letter: Letter, events: Sequence[Terms]) -> Iterator[Doubt]:
    cited = {one.value for terms in events for field in terms.fields.values() for one in field}
    cues = [CUES[terms.event_type] for terms in events if terms.event_type in CUES]
    today = date_of(letter)
    for sentence in letter.cover:
        if cues and today and (day := next(_stray_days(sentence, today.value, cited), None)):
            yield doubt("unread_date", day, "is a date that may be an event's and was not read")
    types = {terms.event_type for terms in events}
    if types & {kit.Acquisition, kit.InsiderTrade}:
        return  # their own terms are stakes and prices
    # The reader of an event answers for the sentences that name it.
    explained = [_NO_EVENT_OF_OURS, DIVIDEND, *cues, *([_OF_RESULTS] if kit.Earnings in types else [])]
    for sentence in (s for s in letter.cover if not any(cue.search(s.text) for cue in explained)):
        sums = sums_in(sentence)
        stray = [one for one in sums if one.value not in cited]
        if _SHARE_TERMS.search(sentence.text) and (stray or not sums):
            yield doubt("unread_mention", sentence, "gives terms for shares that belong to no event that was read")
        elif stray and types and kit.OrderWin not in types and not _FINANCING.search(sentence.text):
            yield doubt("unread_mention", stray[0].words, "is a sum that belongs to no event that was read")


def _is_part_of(text: str, day: date) -> bool:
    return f"{day:%b}".lower() in text.lower() and day.day == int("".join(filter(str.isdigit, text)))


def _stray_days(sentence: Passage, today: date, cited: set[object]) -> Iterator[Passage]:
    if _OTHER_BUSINESS.search(sentence.text) and not _ENTITLEMENT.search(sentence.text):
        return
    if _PAID_AT_MEETING.search(sentence.text):
        yield sentence
    days = days_in(sentence)
    places = [(day.start, day.end) for day in days if day.value > today and day.value not in cited]
    # OCR breaks whole dates into such parts.
    for match in () if sentence.ocr else _PART_OF_A_DAY.finditer(sentence.text):
        repeats = any(_is_part_of(match[0], day) for day in cited if isinstance(day, date))  # as in a table's cell
        if not (repeats or any(day.start < match.end() and match.start() < day.end for day in days)):
            places.append(match.span())
    for start, end in places:
        if not (before(sentence, start, _HARMLESS_DAY, 100) or OR_LATER.compiled.match(sentence.text, end)):
            yield sentence[start:end]
