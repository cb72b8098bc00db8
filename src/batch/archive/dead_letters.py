"""Failures of one stage for one filing. They stay listed until the stage succeeds."""

from collections.abc import Mapping
from dataclasses import replace

from ...core.chunks import chunks
from ...core.errors import DocumentError
from ...ledger import Store
from ...ledger.archive_records import DeadLetter
from ...ledger.records import stamp
from ...ledger.store import latest

#: A source's key, and its name with how the stage ended for it.
Results = Mapping[str, tuple[str, DocumentError | None]]


def post(store: Store, stage: str, results: Results, *, version: str = "", run_id: str | None = None) -> None:
    names = chunks(f"{stage}:{key}" for key in results)
    known = {one.letter_id: one for some in names for one in store.find(latest(DeadLetter, open=True, letter_id=some))}
    letters = []
    for key, (source, error) in results.items():
        name = f"{stage}:{key}"
        if error:
            cause = {"code": error.code, "message": error.message, "version": version}
            letters.append(
                DeadLetter(at=stamp(), letter_id=name, stage=stage, source=source, run_id=run_id, open=True, **cause)
            )
        elif name in known:
            letters.append(replace(known[name], at=stamp(), open=False))
    if letters:
        with store.transaction() as transaction:
            transaction.append(letters)


def given_up(store: Store, stage: str, version: str = "") -> set[str]:
    """The sources for which this version of the stage has failed."""
    letters = store.find(latest(DeadLetter, open=True, stage=stage, version=version))
    return {letter.letter_id.partition(":")[2] for letter in letters}
