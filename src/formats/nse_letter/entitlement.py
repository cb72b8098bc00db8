"""Record dates, book closures and payment dates, each given to the event that its sentence names."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ... import formats_utils as kit
from ...formats_utils import Absent, Cited, Passage, Regex
from .drafting import Terms
from .figures import MONTH, Day, before, days_in
from .letter import Letter
from .mentions import BONUS, BUYBACK, DIVIDEND, RIGHTS, SPLIT, mentions

RECORD_DATE = Regex(r"record[ -]?date")
CLOSURE = Regex(
    r"book[ -]closure|closure of (?:the )?(?:register|(?:share )?transfer)",
    r"(?:register of members|transfer books?).{0,100}\bclosed",
)
PAID_ON = Regex(
    r"(?:(?:paid|payable|credited|made)(?: to (?:the )?(?:eligible )?\w+)? on"
    r"|(?:payment date|date of payment)(?: is|:)?) $"
)
EX_DATE = Regex(r"\bex[ -](?:dividend |bonus )?date(?: is| will be|:)? $")
LATER = Regex(
    r"in due course|later date|to be (?:fixed|decided|determined|announced|notified|intimated)",
    r"(?:will|shall|would) be (?:separately )?"
    r"(?:intimated|announced|informed|notified|communicated|decided|fixed|determined)",
    r"\b(?:may be|as) (?:fixed|decided|determined)|(?:intimate|inform|announce).{0,80}(?:separately|later)",
)
CUES: dict[type[kit.Event], Regex] = {
    kit.CashDividend: DIVIDEND,
    kit.BonusIssue: BONUS,
    kit.ShareSubdivision: SPLIT,
    kit.RightsIssue: RIGHTS,
    kit.BuybackOffer: BUYBACK,
}
_OTHER_DAY = Regex(
    r"(?:end(?:ed|ing)|dated|held|scheduled|convened|circulation|meeting"
    r"|[AE]GM\W{0,2}|today\W{0,3}(?:i\W{0,2}e\W{0,2})?)(?: on)?,? ?$",
    r"(?:before|after|by|than|within|on (?:and|or) (?:from|about)"
    r"|(?:capital|reserves|statements?) as (?:on|at)|date ?:) $",
)
_DAY_WITHOUT_YEAR = Regex(rf"\d\W{{0,2}}(?:st|nd|rd|th)? ?{MONTH}\b|\b{MONTH} \d")
_RECORD_DATE_UNNAMED = Regex(r"cut-off", rf"(?:members|holders) (?:as )?on \d*(?:{_DAY_WITHOUT_YEAR.pattern})")
_REFERS = Regex(r"(?:as (?:on|of|at)|on) the (?:\w+[ -]){0,2}\W?record date")
_FOLLOWS_UP = Regex(
    r"(?:will|shall) be (?:paid|payable) (?:on (?!or |and )|to )|names? (?:\w+ )?appear",
    r"payment (?:will|shall) be made on (?!or |and )|payment date|date of payment|determining.{0,80}\breceive",
    r"(?:members|holders) (?:on|in) the register",
)
OR_LATER = Regex(r"\W*(?:onwards?|or (?:there)?after|or later|or before|or earlier)")
_ENTITLES = Regex(r"determining|entitle|eligib|names? appear|with effect|effective|w\.e\.f|cut-off")
_NAMED_BEFORE = Regex(
    r"(?:\b(?:is|as|be|being|fixed(?: on)?|as (?:on|of|at)|hours on|business on|date)|i\.e\.?|viz\.?|[:-])[ ,]*$"
)
_NAMED_AFTER = Regex(
    r"\W*(?:(?:has been|is) fixed )?(?:as|being|(?:which )?is|(?:shall|will) be|i\.e\.)?(?: ?the)?\W*record date"
)
_OTHER_PURPOSE = Regex(r"voting|general meeting|\b[AE]GM\b|interest|redemption|debenture|\bNCD|preference|\bcall\b")


def add_dates(letter: Letter, events: Sequence[Terms]) -> None:
    entitling = [terms for terms in events if terms.event_type in CUES]
    cues = (RECORD_DATE, CLOSURE, _FOLLOWS_UP, *(CUES[terms.event_type] for terms in entitling))
    cue = Regex(*(one.pattern for one in cues))
    unsettled = []
    for sentence in mentions(letter, cue) if entitling else ():
        if sentence not in letter.cover and not any(
            one.search(sentence.text) for one in cues if one is not _FOLLOWS_UP
        ):
            continue
        owners = _owners(sentence, entitling)
        days = list(_days(sentence, owners))
        if CLOSURE.search(sentence.text):
            days = _closure(sentence, days, owners, entitling)
        if (label := sentence.find(RECORD_DATE)) and owners:
            later = sentence.find(LATER)
            shared = len({terms.event_type for terms in owners}) > 1
            if days and (later or shared or not all(_is_named(day, sentence) for day in days)):
                owners[0].doubt("unread_date", sentence, "does not plainly give one record date", "record_date")
            for terms in owners:
                terms.add("record_date", *(day.cited(label) for day in days))
                if later and not days:
                    terms.add("record_date", Cited(Absent.TO_BE_ANNOUNCED, later, label))
            if not days and (not _REFERS.search(sentence.text) or _DAY_WITHOUT_YEAR.search(sentence.text)):
                unsettled += [(terms, sentence) for terms in owners]
        elif label and "voting" not in sentence.text.lower():
            unsettled += [(terms, sentence) for terms in entitling]
        elif days and owners and (DIVIDEND.search(sentence.text) or _ENTITLES.search(sentence.text)):
            owners[0].doubt("unread_date", days[0].words, "is a date beside an event that was not understood")
        elif owners and _RECORD_DATE_UNNAMED.search(sentence.text) and DIVIDEND.search(sentence.text):
            unsettled += [(terms, sentence) for terms in owners]
        elif not owners and sentence in letter.cover and _FOLLOWS_UP.search(sentence.text) and days_in(sentence):
            entitling[0].doubt("unread_date", sentence, "has a date that was given to no event")
    for terms, sentence in unsettled:
        if not terms.has("record_date"):
            terms.doubt("unread_date", sentence, "names a record date that was not read", "record_date")
    for terms in entitling:
        _settle(terms, letter)


def _is_named(day: Day, sentence: Passage) -> bool:
    return bool(before(sentence, day.start, _NAMED_BEFORE) or _NAMED_AFTER.compiled.match(sentence.text, day.end))


def _owners(sentence: Passage, events: Sequence[Terms]) -> list[Terms]:
    if any(cue.search(sentence.text) for cue in CUES.values()):
        return [terms for terms in events if CUES[terms.event_type].search(sentence.text)]
    alone = len({terms.event_type for terms in events}) == 1
    return list(events) if alone and not _OTHER_PURPOSE.search(sentence.text) else []


def _days(sentence: Passage, owners: Sequence[Terms]) -> Iterator[Day]:
    """The dates that their own words do not explain."""
    for day in days_in(sentence):
        paid, ex = before(sentence, day.start, PAID_ON, 80), before(sentence, day.start, EX_DATE)
        for terms in owners:
            if ex:
                terms.add("ex_date", day.cited(ex))
            elif paid and terms.event_type is kit.CashDividend and not OR_LATER.compiled.match(sentence.text, day.end):
                terms.add("payment_date", day.cited(paid))
        if not (paid or ex or before(sentence, day.start, _OTHER_DAY)):
            yield day


def _closure(sentence: Passage, days: list[Day], owners: Sequence[Terms], events: Sequence[Terms]) -> list[Day]:
    """Returns the dates that are not the closure's."""
    label = sentence.find(CLOSURE)
    joined = [
        (first, last)
        for first, last in pairwise(days)
        if Regex(r"\W*(?:to|till|until|up ?to|-)\W*").fullmatch(sentence.text[first.end : last.start])
    ]
    for terms in (terms for terms in events if terms.event_type is kit.CashDividend):
        if len(joined) == 1 and terms in owners:
            terms.add("book_close_start", joined[0][0].cited(label))
            terms.add("book_close_end", joined[0][1].cited(label))
        elif days or _DAY_WITHOUT_YEAR.search(sentence.text):
            terms.doubt("unread_date", sentence, "gives a book closure that may be the dividend's", "book_close_start")
    return [day for day in days if not any(day in pair for pair in joined)]


def _settle(terms: Terms, letter: Letter) -> None:
    dated = [cited for cited in terms.fields["record_date"] if cited.value is not Absent.TO_BE_ANNOUNCED]
    terms.fields["record_date"] = dated or terms.fields["record_date"]
    closure = kit.find_first(CLOSURE, letter.cover)
    if closure and terms.event_type is kit.CashDividend and not (terms.has("book_close_start") or dated):
        terms.doubt("unread_date", closure, "names a book closure that was not read", "book_close_start")
