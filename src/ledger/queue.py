"""The filings that wait for a person, and what people have decided."""

from dataclasses import replace
from pathlib import PurePosixPath

from ..core.errors import NotFound, UsageError
from .records import Attempt, Consultation, Decision, FilingStatus
from .store import Between, Reader, every, first, latest, newest

HELD = ["review", "unsupported", "failed"]


def held(store: Reader) -> list[FilingStatus]:
    return list(store.find(latest(FilingStatus, open=True, outcome=HELD)))


def count_held(store: Reader) -> int:
    return store.count(latest(FilingStatus, open=True, outcome=HELD))


def reading_of(store: Reader, status: FilingStatus) -> Attempt | None:
    return first(store, newest(Attempt, attempt_id=status.attempt_id or ""))


def consultation(store: Reader, status: FilingStatus) -> Consultation | None:
    """The last call to a model about the filing as it is read now."""
    return first(store, newest(Consultation, attempt_id=status.attempt_id or ""))


def decisions_on(store: Reader, status: FilingStatus) -> list[Decision]:
    return list(store.find(every(Decision, filing=status.filing)))


def find_status(store: Reader, ref: str) -> FilingStatus:
    """Open or not."""
    found = (
        first(store, replace(latest(FilingStatus, sighted=Between(ref, ref + "~")), limit=1)) if len(ref) >= 6 else None
    )
    return found or find_open(store, ref)


def find_open(store: Reader, name: str) -> FilingStatus:
    """By its ref, its source, its file's name, or the start of its SHA-256."""

    def answers(status: FilingStatus) -> bool:
        by_digest = len(name) >= 6 and (status.sighted.startswith(name) or status.filing.startswith(name))
        return by_digest or name in (status.source, PurePosixPath(status.source).name)

    found = list(filter(answers, store.find(latest(FilingStatus, open=True))))
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(f"{name} could be any of {', '.join(status.ref for status in found)}. Give one of these.")
    raise NotFound(f"Nothing that is held goes by {name}. `exdate review` lists what is.")
