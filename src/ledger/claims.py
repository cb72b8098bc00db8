"""Stored claims as the statements that the rules of revision work on."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from ..core.events.event import Event
from ..core.revisions import Statement
from ..core.revisions.releases import release_of
from .records import Claim


def statement_of(claim: Claim, event_types: Mapping[str, type[Event]]) -> Statement:
    release, order = release_of(claim.source, claim.released_at), (tuple(claim.follows), tuple(claim.precedes))
    return Statement(event_types[claim.type], claim.row, claim.sha256, claim.source, claim.rank, release, *order)


def by_document(claims: Iterable[Claim]) -> dict[tuple[str, str], list[Claim]]:
    found = defaultdict(list)
    for claim in claims:
        found[claim.sha256, claim.bucket].append(claim)
    return found


def statements(
    claims: Iterable[Claim], documents: Mapping[tuple[str, str], list[Claim]], event_types: Mapping[str, type[Event]]
) -> Iterator[Statement]:
    """Each with the like events of its document beside it."""
    for claim in claims:
        beside = tuple(other.row for other in documents[claim.sha256, claim.bucket] if other.slot != claim.slot)
        yield replace(statement_of(claim, event_types), beside=beside)
