"""Copies a whole ledger to an empty store of any kind: a backup, a restore or a move."""

from collections.abc import Callable

from ..core.chunks import chunks
from ..core.errors import UsageError
from .kinds import KINDS
from .records import StoredRow
from .store import Store, every


def copy_ledger(source: Store, target: Store, progress: Callable[[str, int, int], None]) -> int:
    """Writers wait while the records are copied. Receipts come late, so a cut copy fails `exdate check`."""
    if any(target.count(every(kind)) for kind in KINDS):
        raise UsageError("The destination holds a ledger already. Give an empty one.")
    kinds = [kind for kind in KINDS if kind is not StoredRow]  # each record brings its own
    digests: set[str] = set()
    copied = 0
    with source.transaction() as frozen:
        total = sum(frozen.count(every(kind)) for kind in kinds)
        for records in (some for kind in kinds for some in chunks(frozen.find(every(kind)))):
            with target.transaction() as transaction:
                transaction.append(records)
            copied += len(records)
            digests.update(digest for record in records for digest in record.digests())
            progress("Copying records", copied, total)
    for number, some in enumerate(chunks(digests, 10), start=1):
        target.put_blobs(dict(source.blobs(some)))
        progress("Copying documents", min(number * 10, len(digests)), len(digests))
    return copied
