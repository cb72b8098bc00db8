"""The filings that wait for a person, and what people have decided."""

from pathlib import PurePosixPath

from ..core.errors import NotFound, UsageError
from .records import Attempt, Consultation, Standing
from .store import Reader, first, latest, newest

HELD = ["review", "unsupported", "failed"]


def held(store: Reader) -> list[Standing]:
    return list(store.find(latest(Standing, open=True, outcome=HELD)))


def count_held(store: Reader) -> int:
    return store.count(latest(Standing, open=True, outcome=HELD))


def reading_of(store: Reader, standing: Standing) -> Attempt | None:
    return first(store, newest(Attempt, attempt_id=standing.attempt_id or ""))


def consultation(store: Reader, standing: Standing) -> Consultation | None:
    """The last call to a model about the filing as it is read now."""
    return first(store, newest(Consultation, attempt_id=standing.attempt_id or ""))


def find_open(store: Reader, name: str) -> Standing:
    """By its ref, its source, its file's name, or the start of its SHA-256."""

    def answers(standing: Standing) -> bool:
        by_digest = len(name) >= 6 and (standing.sighted.startswith(name) or standing.filing.startswith(name))
        return by_digest or name in (standing.source, PurePosixPath(standing.source).name)

    found = list(filter(answers, store.find(latest(Standing, open=True))))
    if len(found) == 1:
        return found[0]
    if found:
        raise UsageError(f"{name} could be any of {', '.join(standing.ref for standing in found)}. Give one of these.")
    raise NotFound(f"Nothing that is held goes by {name}. `exdate review` lists what is.")
