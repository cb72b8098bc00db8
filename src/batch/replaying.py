"""Reads retained bytes again with today's formats, offline, and shows what would change."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from ..core.batching import chunks
from ..core.events import Row, changes
from ..ledger import Store, open_store
from ..ledger.leases import holding
from ..ledger.records import Attempt, Claim, Run, Sighting, Standing, Target, stamp
from ..ledger.runs import RunReport, find_run
from ..ledger.store import Between, every, latest
from .assessing import filings_of, read_filings
from .crew import Crew
from .filings import Filing
from .freezing import new_run_id
from .publishing import REPLAYED
from .running import carry_out


class Difference(NamedTuple):
    source: str
    sha256: str | None
    published: bool
    changes: list[str]


class Replay(NamedTuple):
    documents: int
    differences: list[Difference]
    runs: list[RunReport]  # those that published the differences, if that was asked for


def replay(run_id: str | None, crew: Crew, *, publish: bool) -> Replay:
    with open_store(crew.settings.store) as store:
        documents, differences, reports = 0, [], []
        for run, standings in _retained(store, run_id):
            filings = _reread(run, standings, crew, store)
            changed = list(_compare(filings, standings, store))
            documents += len(filings)
            differences += [difference for _, difference in changed]
            if publish and (corrected := [filing for filing, difference in changed if difference.published]):
                reports.append(carry_out(_freeze(run, corrected, store), crew, store, offline=True))
            if publish and not all(difference.published for _, difference in changed):
                reports.append(carry_out(run, crew, store, offline=True))  # a held filing goes out with its unit
        return Replay(documents, differences, reports)


def _retained(store: Store, run_id: str | None) -> Iterator[tuple[Run, dict[int, Standing]]]:
    """Each document's last standing, by run and position."""
    current = latest(Standing, sha256=Between(), outcome=["accepted", "no_event", "review", "unsupported", "failed"])
    by_bytes: dict[str | None, Standing] = {}
    for standing in store.find(current):
        known = by_bytes.get(standing.sha256)
        if not (known and known.receipt) or standing.receipt:  # a published reading is the one to compare
            by_bytes[standing.sha256] = standing
    if run_id:
        own = {seen.sha256 for seen in store.find(every(Sighting, run_id=find_run(store, run_id).run_id))}
        by_bytes = {sha256: standing for sha256, standing in by_bytes.items() if sha256 in own}
    by_run: dict[str, dict[int, Standing]] = defaultdict(dict)
    for standing in by_bytes.values():
        by_run[standing.run_id][standing.position] = standing
    for name, standings in by_run.items():
        yield find_run(store, name), standings


def _reread(run: Run, standings: dict[int, Standing], crew: Crew, store: Store) -> list[Filing]:
    targets = [target for target in store.find(every(Target, run_id=run.run_id)) if target.position in standings]
    sightings = {sighting.position: sighting for sighting in store.find(every(Sighting, run_id=run.run_id))}
    filings = filings_of(run, targets, sightings, crew, store)
    with holding(store, run.run_id, crew.settings.lease_seconds) as tenure:
        read_filings(filings, crew, tenure)
    return filings


def _compare(
    filings: Sequence[Filing], standings: dict[int, Standing], store: Store
) -> Iterator[tuple[Filing, Difference]]:
    for some in chunks(filings):
        pairs = [(filing, standings[filing.target.position]) for filing in some]
        slots = {f"{filing.sha256}:1" for filing in some}
        retracted = {claim.sha256 for claim in store.find(latest(Claim, slot=slots, role="retracted"))}
        pairs = [(f, standing) for f, standing in pairs if f.attempt_id != standing.attempt_id or f.sha256 in retracted]
        ids = {either.attempt_id or "" for pair in pairs for either in pair}
        attempts = {attempt.attempt_id: attempt for attempt in store.find(every(Attempt, attempt_id=ids))}
        for filing, standing in pairs:
            before, after = attempts.get(standing.attempt_id or ""), attempts[filing.attempt_id or ""]
            found = list(_event_changes(before.events if before else [], after.events))
            was = standing.outcome if standing.receipt or not before else before.outcome
            now = filing.outcome.value if standing.receipt else after.outcome
            if filing.sha256 in retracted:  # nothing stands, so only a reading that could be published is news
                found = ["retracted → accepted"] if now == "accepted" else []
            elif was != now:
                found.insert(0, " ".join([f"{was} → {now}", *(reason.message for reason in filing.reasons)]))
            if found:
                yield (filing, Difference(standing.source, standing.sha256, standing.receipt is not None, found))


def _event_changes(before: Sequence[Row], after: Sequence[Row]) -> Iterator[str]:
    for place, (old, new) in enumerate(zip_longest(before, after), start=1):
        which = f"event {place}: " if max(len(before), len(after)) > 1 else ""
        if old and new:
            yield from (f"{which}{name}: {was} → {now}" for name, (was, now) in changes(old, new).items())
        else:
            yield f"{which}{(old or new)['type']} is {'no longer' if old else 'now'} read"


def _freeze(origin: Run, filings: Sequence[Filing], store: Store) -> Run:
    """Each corrected document is a unit of its own. Its bytes are the retained ones."""
    run = replace(origin, at=stamp(), run_id=new_run_id(), kind="replay", list_path=None, size=len(filings))
    with store.transaction() as transaction:
        transaction.append([run])
        for position, filing in enumerate(filings, start=1):
            unit = f"document {position}"
            place = {"at": run.at, "run_id": run.run_id}
            transaction.append(
                [
                    replace(filing.target, **place, position=position, unit=unit, source_key=REPLAYED, required=True),
                    Sighting(**place, position=position, sha256=filing.sha256, reasons=[]),
                ]
            )
    return run
