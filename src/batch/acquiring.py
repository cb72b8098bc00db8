"""Fetches a run's targets and keeps their bytes."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from ..core.errors import DocumentError, UsageError
from ..core.reasons import fail
from ..ledger.leases import Tenure
from ..ledger.records import Run, Sighting, Target, stamp
from ..sources.addresses import is_url, source_key
from ..sources.fetching import Fetched
from ..sources.lists import read_list
from .concurrency import as_finished
from .crew import Crew
from .journal import Journal

_AT_ONCE = 4


def acquire(targets: Sequence[Target], addresses: Mapping[str, str], crew: Crew, tenure: Tenure) -> list[Sighting]:
    """`addresses` has, by source key, the URLs whose credentials the ledger does not keep."""

    def fetch(target: Target) -> Fetched | DocumentError:
        source = addresses.get(target.source_key, target.source)
        if source is target.source and _is_masked(source):
            message = "The URL's credentials are not stored, and its list no longer has it. Run the list again."
            return DocumentError("credentials_needed", message)
        return crew.fetcher.fetch(source)

    sightings = []
    with Journal(tenure.store, tenure) as journal:
        for target, fetched in as_finished(fetch, targets, _AT_ONCE):
            sightings.append(_sighting(target, fetched))
            journal.add(sightings[-1:], {fetched.sha256: fetched.data} if isinstance(fetched, Fetched) else {})
            if is_url(target.source):
                journal.flush()  # a download is never repeated, whatever happens next
            crew.progress("Fetching", len(sightings), len(targets))
    return sightings


def listed_addresses(run: Run, targets: Sequence[Target]) -> dict[str, str]:
    """Reads credentials again from the run's list, if any target needs them."""
    if run.list_path and any(_is_masked(target.source) for target in targets):
        with suppress(UsageError):  # each such target then says what is wrong
            return {source_key(entry.url): entry.url for entry in read_list(Path(run.list_path))}
    return {}


def _is_masked(source: str) -> bool:
    return is_url(source) and "***" in source


def _sighting(target: Target, fetched: Fetched | DocumentError) -> Sighting:
    sha256, reasons = None, []
    if isinstance(fetched, DocumentError):
        reasons.append(fail(fetched.code, fetched.message))
    else:
        sha256 = fetched.sha256
        if target.sha256 not in (None, sha256):
            message = f"The bytes have the SHA-256 {sha256}, not the list's. Check the URL and the list."
            reasons.append(fail("digest_mismatch", message))
    plain = [reason._asdict() for reason in reasons]
    return Sighting(at=stamp(), run_id=target.run_id, position=target.position, sha256=sha256, reasons=plain)
