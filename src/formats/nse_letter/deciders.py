"""Who decided on an event. It stands only if the letter plainly says that the issuer or its board did."""

import re
from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import Doubt, Passage, Regex
from .drafting import Terms, doubt
from .entitlement import CLOSURE, CUES, RECORD_DATE
from .letter import Letter
from .mentions import mentions

_VERB = Regex(r"\b(?:recommend|declar|approv|propos)(?:e?d|e?s)\b|\b(?:recommendation|declaration|approval|payment) of")
_BOARD = Regex(r"\bboard\b(?! of india)|\bdirectors\b")
_ISSUER = Regex(_BOARD.pattern, r"\b(?:the (?:company|bank|corporation)|we) ha(?:s|ve)\b")
_SOMEONE_ELSE = Regex(
    r"(?:holding|parent|investee|group|promoter) (?:company|entity)|\bcompany holds|\bmanagement\b|\brequest(?:ed|s)\b",
    r"\bto the board\b",
)
# Between the verb and its object there is only what says which one it is.
_WHICH = Regex(
    r"\W*(?:(?:an?|the|of|for|to|and|its|on|at|in|by|as|board|directors|company|meeting|held|today|inter|alia|also"
    r"|payment|pay|declaration|recommendation|approval|consideration|members|shareholders|ensuing|annual|general|AGM"
    r"|final|int?erim|special|normal|regular|ordinary|equity|cash|maiden|total|one|time|first|second|third|fourth"
    r"|declared|recommended|approved|\d\w*)\b\W*)*"
)
_UNDECIDED = Regex(
    r"(?:up ?to|at least|minimum of|not exceeding|maximum of) (?:R[se]\b|INR|₹|\d[\d.]* ?%)|\bintends?\b|\bfuture\b",
    r"(?:%|per ?cent) of (?:the |its )?(?:\w+ ){0,2}(?:profits?|PAT|earnings|cash)",
    r"\bwaive|\bforgo|public share ?holders",
    r"requisite majority|\bwas passed",
    r"\b(?:if|may be|to be|when) (?:\w+ )?(?:declared|approved|recommended|considered),? (?:by|at) the board",
)
_NOT_AN_ISSUE = Regex(r"\bto (?:the )?(?:eligible )?employees|\bstudy\b|feasibility|possibility")
_DONE = Regex(r"(?<!be )\ballotted\b|(?:trading|listing) approval|(?:approved|made) (?:the )?allotment")
_GENERAL_MEETING = Regex(r"general meeting|\b[AE]GM\b")


def deciders(letter: Letter, events: Sequence[Terms]) -> Iterator[Doubt]:
    for event_type in (one for one in CUES if any(terms.event_type is one for terms in events)):
        said = [s for s in mentions(letter, CUES[event_type]) if s in letter.cover]
        if event_type is kit.CashDividend:
            yield from _of_dividend(letter, said, events)
        elif words := kit.find_first(_NOT_AN_ISSUE, said):
            yield doubt("unclear_mention", words, f"may mean that no {event_type.type} is decided for the holders")
        elif words := kit.find_first(_DONE, said):
            yield doubt("unclear_mention", words, f"may only report that an earlier {event_type.type} is complete")


def _of_dividend(letter: Letter, said: Sequence[Passage], events: Sequence[Terms]) -> Iterator[Doubt]:
    if words := kit.find_first(_UNDECIDED, said):
        yield doubt("unclear_mention", words, "may mean that this amount is not announced here for every share")
    body = [s for s in said if s.text != letter.subject.text]
    if not body or any(s.ocr for s in body):  # OCR spoils the small words that this rests on
        return
    # A record date or a book closure is the issuer's to fix, and is news even for an older dividend.
    dated = any(terms.has("record_date") or terms.has("book_close_start") for terms in events)
    if dated and (RECORD_DATE.search(letter.subject.text) or CLOSURE.search(letter.subject.text)):
        return
    if _GENERAL_MEETING.search(letter.subject.text) and not _BOARD.search(letter.subject.text):
        yield doubt("unclear_mention", letter.subject, "heads a general meeting's letter, which may restate a dividend")
    elif not any(_is_decision(sentence, letter) for sentence in body):
        yield doubt("unclear_mention", body[0], "does not plainly say that the issuer's board decided on the dividend")


def _is_decision(sentence: Passage, letter: Letter) -> bool:
    text = sentence.text
    for cue in CUES[kit.CashDividend].finditer(text):
        verbs = [v for v in _VERB.finditer(text[: cue.start()]) if _WHICH.fullmatch(text[v.end() : cue.start()])]
        lead = text[: verbs[-1].start() if verbs else cue.start()]
        if _SOMEONE_ELSE.search(lead):
            continue
        # An item of a list has its subject in the sentence that opens the list.
        is_item = not re.search(r"(?i)\b(?:limited|ltd|committee)\b", lead)
        opened = any(_BOARD.search(s.text) for s in letter.cover[: letter.cover.index(sentence)])
        if verbs and (_ISSUER.search(lead) or (is_item and opened)):
            return True
        is_heading = len(lead) < 30 and is_item and opened  # "Final dividend of ... was recommended"
        if is_heading and not _VERB.search(lead):
            return True
    return False
