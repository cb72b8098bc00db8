"""Enters filings in the ledger's events, inside the transaction that publishes their unit."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..core.batching import chunks
from ..core.events import Row, changes
from ..core.reasons import Reason
from ..core.revisions import RULE, History, Link, Placement, Statement, relate
from ..core.toolkit import Toolkit
from ..ledger.receipts import Seal
from ..ledger.records import Attempt, Claim, Published, Revision
from ..ledger.store import Transaction, every, first, latest, newest
from ..sources.releases import release_of
from .filings import Filing

_EFFECTS = {"opens": "new event", "revises": "revision", "corroborates": "same as before", "history": "earlier version"}

Histories = dict[str, dict[str, History]]  # by bucket, then by event


class Desk:
    """Serves one chunk of filings, and reads what it needs for all of them at once."""

    def __init__(self, transaction: Transaction, toolkit: Toolkit, seal: Seal, filings: Sequence[Filing]) -> None:
        self._transaction, self._toolkit, self._seal = transaction, toolkit, seal
        self._written: list[Published] = []
        self._revisions: dict[str, Revision | None] = {}
        self._revised: set[str] = set()  # events of these buckets that the ledger has
        self._own: dict[str | None, list[Claim]] = defaultdict(list)
        for claim in transaction.find(latest(Claim, sha256={filing.sha256 or "" for filing in filings})):
            if claim.role != "retracted":
                self._own[claim.sha256].append(claim)
        unpublished = [filing for filing in filings if not filing.published]
        ids = {filing.attempt_id or "" for filing in unpublished}
        self._attempts = {attempt.attempt_id: attempt for attempt in transaction.find(every(Attempt, attempt_id=ids))}
        buckets = {self._bucket(filing, row) for filing in unpublished for row in filing.outlines}
        buckets |= {claim.bucket for filing in unpublished for claim in self._own[filing.sha256]}
        self._histories: Histories = {bucket: {} for bucket in buckets}
        for some in chunks(buckets):
            self._revised.update(claim.event_id for claim in transaction.find(every(Claim, bucket=some, role="opens")))
            for claim in transaction.find(latest(Claim, bucket=some)):
                if claim.role != "retracted":
                    known = self._histories[claim.bucket]
                    history = known.get(claim.event_id, History(claim.event_id, ()))
                    known[claim.event_id] = history.adding(self._statement(claim))

    def enter(self, filing: Filing, *, replaying: bool) -> None:
        """Enters all of a filing's events, or none and holds the filing."""
        own = self._own[filing.sha256]
        if filing.rejection and not (replaying and own):
            return
        rows = [] if filing.published or filing.rejection else self._attempts[filing.attempt_id or ""].events
        if filing.published or (own and _same_reading(own, rows)):
            filing.effect, filing.event_ids = "published before", [claim.event_id for claim in own]
            return
        if own and not replaying:
            message = "These bytes were published with other values. See the difference with `exdate replay`."
            filing.hold([Reason("reading_changed", message, rule=RULE)])
            return
        buckets = [self._bucket(filing, row) for row in rows]
        histories = {
            b: _without(self._histories[b], filing) if own else dict(self._histories[b])
            for b in {*buckets, *(c.bucket for c in own)}
        }
        links = self._links(filing, buckets, own)
        placements, objections = [], []
        for place, (row, bucket) in enumerate(zip(rows, buckets, strict=True), start=1):
            placed = self._place(filing, row, histories[bucket], links.get(place), own)
            if isinstance(placed, Reason):
                objections.append(placed)
            else:
                histories[bucket][placed.history.event_id] = placed.history
                placements.append(placed)
        if objections := objections or _changed_bytes(filing, placements):
            filing.hold(objections)
            return
        self._histories |= histories
        self._write(filing, placements, buckets, own)

    def close(self) -> None:
        self._seal.cover(self._written)
        self._transaction.append(self._written)

    def _links(self, filing: Filing, buckets: Sequence[str], own: Sequence[Claim]) -> dict[int, Link]:
        links = {1: Link(filing.target.event_id)} if filing.target.event_id and len(buckets) == 1 else {}
        if [claim.bucket for claim in own] == buckets:  # a replay leaves each event its id
            links |= {place: Link(claim.event_id) for place, claim in enumerate(own, start=1)}
        return links | filing.rulings.links

    def _place(
        self, filing: Filing, row: Row, known: dict[str, History], link: Link | None, own: Sequence[Claim]
    ) -> Placement | Reason:
        named = link and link.event_id
        if named and named not in known and all(c.event_id != named for c in own) and self._revision(named):
            message = f"{named} is an event of another type or issuer. Correct the list, or associate it anew."
            return Reason("event_id_taken", message, rule=RULE)
        rank = self._attempts[filing.attempt_id or ""].rank
        event_type = self._toolkit.event_types[row["type"]]
        statement = Statement(event_type, row, filing.sha256 or "", filing.target.source, rank, filing.release)
        return relate(statement, known, filing.security(row), link)

    def _write(self, filing: Filing, placements: Sequence[Placement], buckets: Sequence[str], own: list[Claim]) -> None:
        stamps: dict[str, Any] = {"at": self._seal.at, "receipt": self._seal.number}
        claims = []
        for place, ((history, role), bucket) in enumerate(zip(placements, buckets, strict=True), start=1):
            statement = history.statements[-1]
            claims.append(
                Claim(
                    **stamps,
                    **_searchable(statement.row, statement),
                    event_id=history.event_id,
                    security=filing.security(statement.row),
                    slot=f"{filing.sha256}:{place}",
                    sha256=statement.sha256,
                    attempt_id=filing.attempt_id or "",
                    bucket=bucket,
                    rank=statement.rank,
                    role=role,
                    follows=list(statement.follows),
                    precedes=list(statement.precedes),
                )
            )
        self._written += [*claims, *(replace(claim, role="retracted", **stamps) for claim in own[len(claims) :])]
        for claim in {claim.event_id: claim for claim in (*own, *claims)}.values():
            self._revise(claim, stamps)
        self._own[filing.sha256] = claims
        filing.event_ids = [claim.event_id for claim in claims]
        filing.effect = "corrected" if own else ", ".join(dict.fromkeys(_EFFECTS[role] for _, role in placements))
        if filing.replaces:
            filing.effect += " (the source's bytes have changed)"

    def _revise(self, claim: Claim, stamps: dict[str, Any]) -> None:
        """Appends a revision if the event's state has changed. An event that no document states is withdrawn."""
        before = self._revision(claim.event_id) if claim.event_id in self._revised else None
        history = self._histories[claim.bucket].get(claim.event_id)
        self._revised.add(claim.event_id)
        number = before.revision + 1 if before else 1
        if history:
            if before and not changes(before.row, history.row):
                return
            revision = Revision(
                **stamps,
                **_searchable(history.row, max(history.standing, key=lambda s: s.event.partial and s.day.toordinal())),
                event_id=claim.event_id,
                security=claim.security,
                revision=number,
                withdrawn=history.row["status"] == "withdrawal",
                final=history.event.final,
            )
        else:
            assert before is not None
            row = before.row | {"status": "withdrawal", "status_state": "reported"}
            revision = replace(before, **stamps, revision=number, withdrawn=True, row=row)
        self._revisions[claim.event_id] = revision
        self._written.append(revision)

    def _revision(self, event_id: str) -> Revision | None:
        if event_id not in self._revisions:
            self._revisions[event_id] = first(self._transaction, newest(Revision, event_id=event_id))
        return self._revisions[event_id]

    def _bucket(self, filing: Filing, row: Row) -> str:
        event_type = self._toolkit.event_types[row["type"]]
        fixed = [str(row.get(name)) for name in event_type.fixed] if event_type.key else [filing.sha256 or ""]
        return " ".join([row["type"], filing.security(row), *fixed])

    def _statement(self, claim: Claim) -> Statement:
        release = release_of(claim.source, claim.released_at)
        order = tuple(claim.follows), tuple(claim.precedes)
        return Statement(
            self._toolkit.event_types[claim.type], claim.row, claim.sha256, claim.source, claim.rank, release, *order
        )


def _searchable(row: Row, statement: Statement) -> dict[str, Any]:
    released = statement.release.moment or statement.release.day
    return {name: row.get(name) for name in ("type", "stock_code", "ex_date")} | {
        "row": row,
        "source": statement.source,
        "released_at": released.isoformat() if released else None,
    }


def _same_reading(own: Sequence[Claim], rows: Sequence[Row]) -> bool:
    return len(own) == len(rows) and not any(changes(claim.row, row) for claim, row in zip(own, rows, strict=True))


def _without(known: dict[str, History], filing: Filing) -> dict[str, History]:
    rest = {name: tuple(s for s in history.statements if s.sha256 != filing.sha256) for name, history in known.items()}
    return {name: History(name, statements) for name, statements in rest.items() if statements}


def _changed_bytes(filing: Filing, placements: Sequence[Placement]) -> list[Reason]:
    earlier = filing.replaces
    repeated = [history.event_id for history, role in placements if role == "corroborates"]
    if not earlier or filing.target.sha256 or (repeated == earlier.event_ids and len(repeated) == len(placements)):
        return []
    message = (
        f"This source held other bytes when it was published ({earlier.summary}), and that event still stands."
        " Check that the new document is meant, and confirm it."
    )
    reason = Reason("changed_bytes", message, doubt=True, rule=RULE)
    return [] if filing.rulings.settles(reason) else [reason]
