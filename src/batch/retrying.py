"""Tries the dead letters again."""

from ..ledger import Store
from ..ledger.archive_records import DeadLetter
from ..ledger.store import latest
from . import archiving, running
from .crew import Crew


def retry_dead_letters(crew: Crew, store: Store) -> None:
    """A failure in a run is retried by resuming that run, so that it is still published with its unit."""
    letters = list(store.find(latest(DeadLetter, open=True)))
    for run_id in dict.fromkeys(letter.run_id for letter in letters if letter.run_id):
        list(running.resume(run_id, crew))
    if any(letter.stage == "download" and not letter.run_id for letter in letters):
        archiving.download(crew, store, retry=True)
    if any(letter.stage == "text" for letter in letters):
        archiving.text(crew, store, retry=True)
        archiving.tags(crew, store)
