"""Runs and where their targets stand."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..core.chunks import PackedList
from ..core.errors import NotFound
from .records import Ending, FilingStatus, Json, Receipt, Run
from .store import Between, Reader, every, first, latest
from .trouble import trouble

_SLICE = 2000
_SHOWN = ("source", "sha256", "unit", "outcome", "confidence", "reasons", "summary", "effect", "event_ids", "receipt")


@dataclass(frozen=True)
class RunReport:
    run_id: str
    targets: Sequence[FilingStatus]
    receipts: list[Receipt]
    withheld_elsewhere: int  # units of other runs that are still withheld, and not acknowledged

    @cached_property
    def withheld_units(self) -> list[str]:
        return list(dict.fromkeys(target.unit for target in self.targets if target.withheld))

    @property
    def published(self) -> bool:
        """Whether every unit was."""
        return not self.withheld_units

    @cached_property
    def held(self) -> list[FilingStatus]:
        """The filings that wait for review, though they withhold nothing else."""
        units = set(self.withheld_units)
        return [
            one for one in self.targets if one.open and one.outcome in ("review", "failed") and one.unit not in units
        ]

    @property
    def event_ids(self) -> list[str]:
        return list(dict.fromkeys(event_id for target in self.targets for event_id in target.event_ids))

    def row(self) -> Json:
        return {
            "run_id": self.run_id,
            "state": "withheld" if self.withheld_units else "published" if self.targets else "no_work",
            "events": len(self.event_ids),
            "new_revisions": sum(receipt.revisions for receipt in self.receipts),
            "withheld_units": self.withheld_units,
            "withheld_elsewhere": self.withheld_elsewhere,
            "receipts": [
                {name: getattr(receipt, name) for name in ("number", "at", "unit", "rejected", "digest")}
                for receipt in self.receipts
            ],
            "targets": [status_row(target) for target in self.targets],
        }


def status_row(status: FilingStatus) -> Json:
    return {"ref": status.ref, "run_id": status.run_id} | {name: getattr(status, name) for name in _SHOWN}


def report(store: Reader, run: Run) -> RunReport:
    statuses = (status for some in slices(run) for _, status in sorted(statuses_of(store, run, some).items()))
    targets = list(statuses) if run.size <= _SLICE else PackedList(statuses)
    elsewhere = sum(run_id != run.run_id for run_id, _ in trouble(store).withheld_units)
    receipts = list(store.find(every(Receipt, run_id=run.run_id)))
    return RunReport(run.run_id, targets, receipts, elsewhere)


def slices(run: Run) -> list[range]:
    """The positions of its targets, in as many as are worked on at once."""
    return [range(start, min(start + _SLICE, run.size + 1)) for start in range(1, run.size + 1, _SLICE)]


def statuses_of(store: Reader, run: Run, positions: range | None = None) -> dict[int, FilingStatus]:
    """Each target's last standing in this run, by position."""
    statuses: dict[int, FilingStatus] = {}
    among = Between(positions[0], positions[-1]) if positions else Between()
    for status in store.find(every(FilingStatus, run_id=run.run_id, position=among)):
        if status.outcome != "superseded" or statuses[status.position].sighted == status.sighted:
            statuses[status.position] = status
    return statuses


def withheld_units(store: Reader) -> set[tuple[str, str]]:
    return {(s.run_id, s.unit) for s in store.find(latest(FilingStatus, open=True, withheld=True))}


def unfinished_runs(store: Reader) -> list[Run]:
    ended = {ending.run_id for ending in store.find(every(Ending))}
    return [run for run in store.find(every(Run)) if run.run_id not in ended]


def unsettled_runs(store: Reader) -> list[Run]:
    """Runs that a resume could take further, oldest first."""
    statuses = store.find(latest(FilingStatus, open=True))
    waiting = {s.run_id for s in statuses if s.withheld or s.decisions or s.outcome == "failed"}
    waiting |= {run.run_id for run in unfinished_runs(store)}
    return [run for run in store.find(every(Run)) if run.run_id in waiting]


def find_run(store: Reader, run_id: str) -> Run:
    if run := first(store, every(Run, run_id=run_id)):
        return run
    raise NotFound(f"There is no run {run_id}. `exdate status` lists the latest.")
