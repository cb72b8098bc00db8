"""How far each run got, and whether the data can be relied on."""

from dataclasses import replace
from typing import NamedTuple

from ..core.chunks import chunks
from .leases import is_held
from .queue import count_held
from .records import Attempt, Ending, Fetch, FilingStatus, Json, Revision, Run
from .runs import statuses_of, unfinished_runs, withheld_units
from .store import Reader, every, first, latest, newest
from .trouble import Trouble, trouble


class RunStatus(NamedTuple):
    run_id: str
    started_at: str
    state: str  # running, interrupted, withheld, published or superseded
    targets: int
    acquired: int
    parsed: int
    verified: int
    withheld: int
    published: int


class Status(NamedTuple):
    runs: list[RunStatus]  # the latest, and any that is not settled
    events: int
    held: int
    withheld_units: int
    fresh_at: str | None  # when a run last brought the data up to date
    trouble: Trouble

    @property
    def settled(self) -> bool:
        """Whether nothing calls for a person, beyond what one has acknowledged."""
        calling = self.trouble.new or self.trouble.known or self.trouble.withheld_units
        return not calling and all(run.state != "interrupted" for run in self.runs)

    def row(self) -> Json:
        refs = {name: [one.ref for one in getattr(self.trouble, name)] for name in ("new", "known", "acknowledged")}
        return self._asdict() | {"runs": [run._asdict() for run in self.runs], "trouble": refs}


def status(store: Reader, last: int = 10) -> Status:
    withheld = withheld_units(store)
    shown = {run_id for run_id, _ in withheld} | {run.run_id for run in unfinished_runs(store)}
    shown |= {run.run_id for run in store.find(replace(newest(Run), limit=last))}
    runs = [run_status(store, run) for run in store.find(every(Run)) if run.run_id in shown]
    fresh = first(store, newest(Ending, fresh=True))
    return Status(
        runs,
        events=store.count(latest(Revision, withdrawn=False)),
        held=count_held(store),
        withheld_units=len(withheld),
        fresh_at=fresh.at if fresh else None,
        trouble=trouble(store),
    )


def _unsettled(store: Reader, run: Run) -> str | None:
    if is_held(store, run.run_id):
        return "running"
    if first(store, replace(latest(FilingStatus, open=True, withheld=True, run_id=run.run_id), limit=1)):
        return "withheld"
    return None if first(store, newest(Ending, run_id=run.run_id)) else "interrupted"


def run_status(store: Reader, run: Run) -> RunStatus:
    acquired = {seen.position: seen.sha256 for seen in store.find(every(Fetch, run_id=run.run_id)) if seen.sha256}
    statuses = statuses_of(store, run)
    outcomes = {position: s.outcome for position, s in statuses.items() if s.attempt_id}
    # An interrupted run has readings that no standing names yet.
    for some in chunks(position for position in acquired if position not in statuses):
        read = {a.sha256: a.outcome for a in store.find(every(Attempt, sha256={acquired[n] for n in some}))}
        outcomes |= {position: read[acquired[position]] for position in some if acquired[position] in read}
    sound = {position for position, outcome in outcomes.items() if outcome in ("accepted", "no_event")}
    left = sum(filing_status.withheld for filing_status in statuses.values())
    passed_on = left or any(filing_status.outcome == "superseded" for filing_status in statuses.values())
    return RunStatus(
        run.run_id,
        run.at,
        _unsettled(store, run) or ("superseded" if passed_on else "published"),
        targets=run.size,
        acquired=len(acquired),
        parsed=sum(outcome != "failed" for outcome in outcomes.values()),
        verified=len(sound),
        withheld=left,
        published=sum(position in sound and s.receipt is not None for position, s in statuses.items()),
    )
