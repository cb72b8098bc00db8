"""Tells a file that exdate wrote, which may be renewed, from one of the user's own."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ...core.errors import UsageError
from ...core.events.event import PUBLICATION_COLUMNS

_FIRST = list(PUBLICATION_COLUMNS[:3])


def refuse_foreign(path: Path, sink: str) -> None:
    """What a plugin's sink writes cannot be recognised, so its file is always renewed."""
    if sink not in _IS_OWN or not path.is_file() or not path.stat().st_size:
        return
    with suppress(Exception):  # each reader has errors of its own for a file of another kind
        if _IS_OWN[sink](path):
            return
    raise UsageError(f"exdate did not write {path}. Name another file, or add --overwrite to replace it.")


def _start(path: Path) -> str:
    with path.open(encoding="utf-8-sig") as file:
        return file.read(500)


def _is_own_workbook(path: Path) -> bool:
    from python_calamine import CalamineWorkbook

    with CalamineWorkbook.from_path(path) as book:
        tops = (book.get_sheet_by_name(name).to_python(nrows=1) for name in book.sheet_names)
        return all(not top or top[0][: len(_FIRST)] == _FIRST for top in tops)


def _is_own_parquet(path: Path) -> bool:
    from pyarrow import parquet

    return bool(parquet.read_schema(path).names[: len(_FIRST)] == _FIRST)


_IS_OWN: dict[str, Callable[[Path], bool]] = {
    "csv": lambda path: _start(path).startswith(",".join(_FIRST)),
    "readings": lambda path: _start(path).startswith(("source,type,", ",".join(_FIRST))),
    "list": lambda path: _start(path).startswith("url,id,stock_code,released_at,required\n"),
    "jsonl": lambda path: _start(path).startswith('{"event_id":') and '"pending_review":' in _start(path),
    "excel": _is_own_workbook,
    "parquet": _is_own_parquet,
}
