"""The way of a frozen run, step by step. It is the same for a first try and for a resumption."""

from collections.abc import Iterable, Mapping
from contextlib import closing

from ...ledger import Store
from ...ledger.leases import holding
from ...ledger.records import Ending, FilingStatus, Run, stamp
from ...ledger.runs import RunReport, find_run, report, slices
from ...ledger.store import latest
from ..archive.stages import archive_run
from ..publish.filing import Filing
from ..publish.units import publish_units
from ..publish.worklist import Worklist
from ..workers.concurrency import Progress
from ..workers.resources import Resources
from .fetch import fetch_targets
from .freeze import frozen_options
from .propose import consult
from .read import read_targets

_AWAITING = {"predecessor_missing", "ocr_unconfirmed", "near_match", "order_unknown"}


def carry_out(
    run: Run, resources: Resources, store: Store, addresses: Mapping[str, str] | None = None, *, offline: bool = False
) -> RunReport:
    """`addresses` has, by source key, the URLs whose credentials the ledger does not keep."""
    with (
        holding(store, run.run_id, resources.settings.lease_seconds) as lease,
        closing(Worklist(frozen_options(run, resources))) as worklist,
    ):
        for positions in slices(run):
            own = resources.reporting_to(_within(positions, run.size, resources.progress))
            fetched = fetch_targets(run, positions, addresses, own, lease, offline=offline)
            worklist.add(read_targets(run, fetched, own, lease, worklist=worklist))
        units = publish_units(run, worklist, resources, lease)
        if run.kind == "run":
            archive_run(run, worklist, resources, store)
            consult(worklist, resources, store)
        fresh = run.kind == "run" and units.published > 0
        with lease.transaction() as transaction:
            transaction.append([Ending(at=stamp(), run_id=run.run_id, withheld_units=units.withheld, fresh=fresh)])
        waiting = _waiting_for(worklist, store) - {run.run_id} if fresh and not offline else ()
    for run_id in waiting:
        carry_out(find_run(store, run_id), resources, store, {}, offline=True)
    return report(store, run)


def _within(positions: range, size: int, progress: Progress) -> Progress:
    """Progress in one slice, as that of the whole run."""
    if len(positions) == size:
        return progress
    return lambda phase, done, total: progress(phase, positions.start - 1 + done * len(positions) // total, size)


def _waiting_for(filings: Iterable[Filing], store: Store) -> set[str]:
    """The runs that are held only for want of another filing, which these filings may have brought."""
    held = store.find(latest(FilingStatus, open=True))
    waiting = {(s.security, s.run_id) for s in held if s.reasons and {r["code"] for r in s.reasons} <= _AWAITING}
    wanted = {security for security, _ in waiting}
    brought = (f.security(row) for f in (filings if wanted else ()) if f.resolved for row in f.outlines)
    found = wanted.intersection(brought)
    return {run_id for security, run_id in waiting if security in found}
