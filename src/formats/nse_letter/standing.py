"""Whether a letter whose terms were read announces them: they may be another company's, undecided or old."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Doubt, Regex
from .drafting import doubt
from .figures import MONTH, sums_in
from .letter import Letter
from .mentions import ACQUISITION, BONUS, BUYBACK, DIVIDEND, ORDER, RIGHTS, SPLIT, UNSUPPORTED, mentions

_CAPITAL_CHANGES: dict[type[kit.Event], Regex] = {
    kit.BonusIssue: BONUS,
    kit.ShareSubdivision: SPLIT,
    kit.RightsIssue: RIGHTS,
    kit.BuybackOffer: BUYBACK,
}
_DECIDES = Regex(r"approv|recommend|declar|allot|record date|\bfixed|resol|decided|consent")
_FOLLOWS_ON = Regex(
    r"\b(?:noted|took note of|reviewed|discussed|evaluate|explore)\b(?!.*\b(?:approved|recommended))",
    r"(?:first|second|final) call|call money|adjustment (?:of|to|in)|(?:increase|revision) (?:in|of) the.{0,20}price",
    r"\bbought (?:back )?\d",
)
_RELATED = r"(?:subsidiar|associate|joint venture)"
_ABOUT_ANOTHER = Regex(rf"(?:meeting|results|dividend) (?:of|by|from)\b.{{0,80}}{_RELATED}")
_BOARD_OF = Regex(
    r"board (?:of directors )?of (?:M/s\.? )?(?-i:(?P<name>[A-Z][\w&.-]* [A-Z][\w&.-]*)[\w&. -]{0,50}?) L(?:imi)?t"
)
_OTHER_TERMS = Regex(rf"per (?:equity )?share|for every|\d ?%(?! ?(?:of )?{MONTH})")  # OCR reads "st" as "%"
_ANY_EVENT = Regex(*(cue.pattern for cue in (*_CAPITAL_CHANGES.values(), DIVIDEND, ACQUISITION, UNSUPPORTED)))
_AGENDA = Regex(r"consider|proposal|agenda|\b(?:will|shall|to) be held|scheduled|convened|\bif any|trading window")
_OPENS_A_LIST = Regex(r"following|:\W*$")


def of_events(letter: Letter, read: set[type[kit.Event]]) -> Iterator[Doubt]:
    # A subsidiary's order or purchase is the group's. Its dividend, shares and results are not.
    if read - {kit.OrderWin, kit.Acquisition, kit.InsiderTrade, kit.Shareholding}:
        yield from _of_another_company(letter)
    for event_type, cue in _CAPITAL_CHANGES.items():
        said = [s for s in mentions(letter, cue) if s in letter.cover] if event_type in read else []
        if follows := kit.find_first(_FOLLOWS_ON, said):
            yield doubt("unclear_mention", follows, f"may mean that no {event_type.type} is announced here")
        elif said and not kit.find_first(_DECIDES, letter.cover):
            yield doubt("unclear_mention", said[0], f"does not say that the {event_type.type} is decided")


def of_no_event(letter: Letter) -> Iterator[Doubt]:
    """A notice, or a refusal to pay a dividend, says nothing of the rest of its letter."""
    for sentence in letter.cover:
        if sums_in(sentence) or _OTHER_TERMS.search(sentence.text) or ORDER.search(sentence.text):
            yield doubt("unread_mention", sentence, "may announce an event that was not read")
            return


def of_notice(letter: Letter) -> Iterator[Doubt]:
    """A notice may name an event only as business to come: in its agenda, or in a list that the agenda opens."""
    in_list = False
    for sentence in letter.cover:
        if sentence.text == letter.subject.text or sentence.ocr:
            continue
        if _AGENDA.search(sentence.text):
            in_list = in_list or bool(_OPENS_A_LIST.search(sentence.text))
        elif not in_list and sentence in mentions(letter, _ANY_EVENT):
            yield doubt("unread_mention", sentence, "names an event outside the agenda")


def _of_another_company(letter: Letter) -> Iterator[Doubt]:
    if _ABOUT_ANOTHER.search(letter.subject.text):
        yield doubt("unclear_mention", letter.subject, "may head another company's announcement")
    for sentence in (s for s in letter.cover if not s.ocr):  # OCR spells one name in several ways
        if match := _BOARD_OF.search(sentence.text):
            # The issuer's own name is also in the letterhead or by the signature.
            name = match["name"].removesuffix(" Limited").casefold()
            if not any(name in s.text.casefold() for s in letter.sentences if s.page <= 4 and s not in letter.cover):
                yield doubt("unclear_mention", sentence.group(match), "may be another company's board")
