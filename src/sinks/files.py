"""Events as a file, written whole or not at all."""

import csv
import io
import os
import re
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from pydantic_core import from_json, to_json

from ..core.errors import ExdateError, UsageError
from ..core.events import PUBLICATION_COLUMNS, Row

_FORMULA = re.compile(r"\s*(?:[=@]|[-+](?![\d.]+$))|[\t\r]")


def write_json_lines(rows: Iterable[Row], file: BinaryIO) -> None:
    for row in rows:
        file.write(to_json(row) + b"\n")


def write_csv(rows: Iterable[Row], file: BinaryIO) -> None:
    columns: dict[str, None] = {}
    with tempfile.TemporaryFile() as spool:  # the header depends on the types that turn up
        for row in rows:
            row = {name: value for name, value in row.items() if name != "evidence"}
            columns |= dict.fromkeys(row)
            spool.write(to_json(row) + b"\n")
        spool.seek(0)
        text = io.TextIOWrapper(file, "utf-8-sig", newline="")  # Excel needs the mark to read Chinese
        writer = csv.DictWriter(text, columns or (*PUBLICATION_COLUMNS, "type"))
        writer.writeheader()
        writer.writerows({name: _cell(value) for name, value in from_json(line).items()} for line in spool)
        text.detach()


def _cell(value: Any) -> str:
    text = value if isinstance(value, str) else "" if value is None else to_json(value).decode()
    return "'" + text if _FORMULA.match(text) else text


_WRITERS = {".jsonl": write_json_lines, ".ndjson": write_json_lines, ".csv": write_csv}


def file_writer(path: Path) -> Callable[[Iterable[Row]], None]:
    """Refuses a path that cannot be written, before any work."""
    if path.suffix.lower() not in _WRITERS:
        raise UsageError(f"The ending of {path} must be one of {', '.join(_WRITERS)}.")
    if not os.access(path.parent, os.W_OK):
        raise UsageError(f"The folder {path.parent} does not exist or cannot be written to.")

    def write(rows: Iterable[Row]) -> None:
        with replacing(path) as draft, draft.open("wb") as file:
            _WRITERS[path.suffix.lower()](rows, file)

    return write


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft beside `path`, which takes its place if the block succeeds."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        yield draft
        draft.replace(path)
    except OSError as error:
        raise ExdateError(f"{path} cannot be written: {error.strerror}.") from None
    finally:
        draft.unlink(missing_ok=True)
