"""Fixes a run's list, units and settings before any work."""

import secrets
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from ..core.codes import Listing, security_of
from ..core.errors import UsageError
from ..core.reading import Question
from ..ledger.records import Run, Target, stamp
from ..sources.addresses import redacted, source_key
from ..sources.lists import Entry, is_discovered
from ..sources.releases import release_of
from .crew import Crew


def freeze(
    entries: Sequence[Entry], list_path: Path | None, crew: Crew, batch_by: str | None = None
) -> tuple[Run, list[Target]]:
    """Raises `UsageError` for a list that cannot be run."""
    settings, question = crew.settings, crew.question
    batch_by = batch_by or settings.batch_by or ("issuer" if is_discovered(entries) else "run")
    frozen = settings.model_dump(mode="json", exclude={"store", "model_url"}) | {"batch_by": batch_by}
    run = Run(
        at=stamp(),
        run_id=new_run_id(),
        kind="run",
        list_path=str(list_path.resolve()) if list_path else None,
        size=len(entries),
        settings=frozen | {"question": to_jsonable_python(question)},
    )
    targets = []
    for position, entry in enumerate(entries, start=1):
        columns = entry._asdict()
        source = columns.pop("url")
        if entry.format:
            crew.toolkit.format(entry.format)
        unit = _unit(batch_by, position, entry, question.listings)
        columns |= {"source": redacted(source), "source_key": source_key(source)}
        targets.append(Target(at=run.at, run_id=run.run_id, position=position, unit=unit, **columns))
    return run, targets


def new_run_id() -> str:
    return f"{datetime.now(UTC):%Y%m%d}-{secrets.token_hex(3)}"


def frozen_question(run: Run, crew: Crew) -> Question:
    """The run's own question. Only the page limit is today's, so that it can be raised for a resume."""
    return replace(_QUESTION.validate_python(run.settings["question"]), max_pages=crew.settings.max_pages)


_QUESTION = TypeAdapter(Question)


def _unit(batch_by: str, position: int, entry: Entry, listings: Sequence[Listing]) -> str:
    if batch_by == "run":
        return "all"
    if batch_by == "document":
        return f"document {position}"
    if entry.stock_code is None:
        raise UsageError(f"--batch-by issuer needs a stock_code in every row, and {redacted(entry.url)} has none.")
    day = release_of(entry.url, entry.released_at).day or datetime.now(UTC).date()
    return f"issuer {security_of(entry.stock_code, day, listings)}"
