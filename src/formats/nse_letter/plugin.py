"""Letters, statements of results and shareholding patterns that Indian companies send to NSE."""

from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import Cited, Doubt, Finding, PdfBlock, Regex, Role, TextBlock
from . import buybacks, deals, dividends, earnings, entitlement, holdings, insiders, share_issues, standing, wordings
from .deciders import deciders
from .drafting import Terms, doubt
from .heading import heading
from .kinds import Kind, claims, kind_of
from .leftovers import leftovers
from .letter import Letter, gathered, lines
from .mentions import ACQUISITION, BONUS, DIVIDEND, ORDER, RIGHTS, SPLIT, UNSUPPORTED, decisions, mentions
from .tagging import tags

_READERS = (
    dividends.dividends,
    share_issues.bonus_issues,
    share_issues.rights_issues,
    share_issues.splits,
    buybacks.buybacks,
    deals.orders,
    deals.acquisitions,
    earnings.earnings,
    insiders.insider_trades,
)
_BOUGHT_TODAY = Regex(r"board.{0,120}approved")


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    return (TextBlock(Role.RECORD, block.content, block, metadata=block.metadata) for block in blocks)


def _deserialize(block: TextBlock) -> Iterator[Finding]:
    letter: Letter = block.metadata["letter"]
    kind = kind_of(letter)
    found = list(_read(letter, kind))
    events = [one for one in found if isinstance(one, Terms)]
    yield from tags(letter, kind)
    yield from heading(letter, bool(events))
    yield from (one for one in found if isinstance(one, Doubt))
    for scope, terms in enumerate(events):
        yield from terms.findings(scope)
    denial = letter.subject if kind is Kind.NOTICE else kit.find_first(dividends.DENIAL, letter.cover)
    if denial and not events:
        yield from standing.of_no_event(letter)
        yield kit.Draft(kit.Denial, statement=Cited(denial.raw, denial))


def _read(letter: Letter, kind: Kind) -> Iterator[Terms | Doubt]:
    if kind is Kind.HOLDINGS:
        yield holdings.shareholding(letter)
    elif kind is Kind.BUYBACK_OFFER:
        yield buybacks.offer_document(letter)
    elif kind is Kind.NOTICE:
        yield from _more_than_a_notice(letter)
    elif kind in (Kind.OUTCOME, Kind.OTHER):
        found = [one for read in _READERS for one in read(letter)]
        events = [one for one in found if isinstance(one, Terms)]
        entitlement.add_dates(letter, events)
        yield from found
        types = {terms.event_type for terms in events}
        yield from _unread(letter, types)
        yield from standing.of_events(letter, types)
        yield from deciders(letter, events)
        yield from leftovers(letter, events)
    else:
        yield doubt("not_an_announcement", letter.subject, "heads a kind of filing from which no events are read")


def _more_than_a_notice(letter: Letter) -> Iterator[Doubt]:
    terms = Regex(
        entitlement.RECORD_DATE.pattern, entitlement.CLOSURE.pattern, r"per (?:equity )?share|for every|\d ?: ?\d\b"
    )
    if words := kit.find_first(terms, letter.sentences):
        yield doubt("unread_mention", words, "gives terms in a notice, which may announce an event")
    yield from standing.of_notice(letter)
    yield from (one for one in earnings.earnings(letter) if isinstance(one, Doubt))
    if any(isinstance(one, Terms) for one in earnings.earnings(letter)):
        yield doubt("unread_table", letter.subject, "heads a notice that has a statement of results")


def _unread(letter: Letter, read: set[type[kit.Event]]) -> Iterator[Doubt]:
    """Mentions of which no reader made a draft."""
    unread = [s for s in mentions(letter, UNSUPPORTED) if s in letter.cover]
    for event_type, cue in ((kit.BonusIssue, BONUS), (kit.RightsIssue, RIGHTS), (kit.ShareSubdivision, SPLIT)):
        unread += [] if event_type in read else decisions(letter, cue)
    if not read & {kit.Acquisition, kit.InsiderTrade}:
        unread += [s for s in mentions(letter, ACQUISITION) if s in letter.cover or _BOUGHT_TODAY.search(s.text)]
    if kit.OrderWin not in read and read:  # it was taken for a ruling
        unread += [s for s in mentions(letter, ORDER) if s in letter.cover and not deals.AUTHORITY.search(s.text)]
    if not read - {kit.Earnings}:
        unread += [s for s in mentions(letter, entitlement.RECORD_DATE) if not DIVIDEND.search(s.text)]
    for sentence in unread[:3]:
        yield doubt("unread_mention", sentence, "may announce an event that was not read")


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    reader = kit.Reader(lines, _extract, _deserialize, gathered, wordings.LABELS, wordings.CHOICES)
    about = "Letters, results and shareholding patterns filed with NSE"
    return [kit.Format("nse_letter", claims, [reader], about, rank=kit.Rank.PROSE, prints_code=False, reads_scans=True)]
