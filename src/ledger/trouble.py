"""Which held filings are news, and which a person has said that they know of."""

import secrets
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.chunks import chunks
from ..core.digests import digest
from .queue import held
from .records import Decision, FilingStatus, Run, stamp
from .store import Reader, Store, every, first, latest, newest


class Trouble(NamedTuple):
    new: list[FilingStatus]  # since the latest run began
    known: list[FilingStatus]
    acknowledged: list[FilingStatus]
    withheld_units: set[tuple[str, str]]  # by run and unit, without those that only acknowledged filings withhold


def trouble(store: Reader) -> Trouble:
    last = first(store, newest(Run, kind="run"))
    fresh = {status.sighted for status in held_since(store, last.at if last else "")}
    new, known, acknowledged, _ = found = Trouble([], [], [], set())
    for some in chunks(held(store)):
        silenced = {one.filing for one in store.find(every(Decision, filing=set(map(_name, some))))}
        for status in some:
            (acknowledged if _name(status) in silenced else new if status.sighted in fresh else known).append(status)
    excused = _units(acknowledged) - _units([*new, *known])
    withheld = _units(list(store.find(latest(FilingStatus, open=True, withheld=True))))
    return found._replace(withheld_units=withheld - excused)


def held_since(store: Reader, start: str) -> Iterator[FilingStatus]:
    """Those that were not held before, or not for the same reasons."""
    for some in chunks(status for status in held(store) if status.at >= start):
        past = store.find(every(FilingStatus, sighted={status.sighted for status in some}))
        seen = {_name(status) for status in past if status.at < start}
        yield from (status for status in some if _name(status) not in seen)


def acknowledge(store: Store, statuses: Sequence[FilingStatus], author: str, why: str) -> None:
    """They stay held. One is news again once it has other bytes, or is held for another reason."""
    signed = {"at": stamp(), "action": "acknowledge", "author": author, "why": why}
    with store.transaction() as transaction:
        transaction.append(
            Decision(decision_id=secrets.token_hex(6), filing=_name(one), rules=[], details={"ref": one.ref}, **signed)
            for one in statuses
        )


def _name(status: FilingStatus) -> str:
    return digest(status.sighted, sorted({reason["code"] for reason in status.reasons}))


def _units(statuses: Sequence[FilingStatus]) -> set[tuple[str, str]]:
    return {(status.run_id, status.unit) for status in statuses}
