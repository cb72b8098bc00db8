"""The accepted events of documents that are only parsed, as one CSV file or one for each document."""

import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from pydantic_core import from_json

from ..core.errors import UsageError
from ..core.events import Row
from .files import file_writer, write_json_lines


@contextmanager
def collecting(destination: str | None) -> Iterator[Callable[[Row], None]]:
    """Yields a function to call with each reading's row."""
    if destination is None:
        yield lambda reading: None
    elif destination.lower().endswith(".csv"):
        write = file_writer(Path(destination))
        with tempfile.TemporaryFile() as spool:
            yield lambda reading: write_json_lines(_events(reading), spool)
            spool.seek(0)
            write(map(from_json, spool))
    elif Path(destination).suffix and not destination.endswith("/") and not Path(destination).is_dir():
        raise UsageError(f"--csv takes a .csv file or a folder/, not {destination}.")
    else:
        Path(destination).mkdir(parents=True, exist_ok=True)
        yield _writer_of_each(Path(destination))


def _writer_of_each(folder: Path) -> Callable[[Row], None]:
    taken: set[str] = set()

    def write(reading: Row) -> None:
        if reading["outcome"] in ("accepted", "no_event"):
            stem = re.sub(r"[^\w.-]", "_", Path(reading["source"].partition("?")[0]).stem)
            name = next(name for n in count(1) if (name := stem if n == 1 else f"{stem}-{n}") not in taken)
            taken.add(name)
            file_writer(folder / f"{name}.csv")(_events(reading))

    return write


def _events(reading: Row) -> list[Row]:
    return [{"source": reading["source"]} | event for event in reading["events"] if reading["outcome"] == "accepted"]
