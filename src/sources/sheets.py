"""Tables as people save them: CSV with any separator, or a workbook, perhaps with a title above the header."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from ..core.errors import UsageError

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
MAX_BYTES = 200_000_000

Columns = Mapping[str, Sequence[str]]  # each column's name, and other names that people give it
Record = tuple[str, dict[str, str]]  # where it is, and its cells that are not empty


def read_text(path: Path) -> str:
    with _readable(path):
        return path.read_text("utf-8-sig")


def read_sheet(path: Path, columns: Columns) -> list[Record] | None:
    """The records under the header, which is the first row that names the first column. None if no row does."""
    first = next(iter(columns))
    for title, rows in _tables(path):
        for index, (_, header) in enumerate(rows[:50]):
            if any(column_named(cell, columns) == first for cell in header):
                names = column_names(header, columns, f"{path}, {title} {rows[index][0]}")
                return [
                    _record(f"{path}, {title} {number}", names, cells)
                    for number, cells in rows[index + 1 :]
                    if is_content(cells) and cells != header
                ]
    return None


def bare_rows(path: Path) -> list[tuple[str, list[str]]]:
    """The rows of a file that has no header."""
    tables = islice(_tables(path), None if path.suffix.lower() in WORKBOOKS else 1)
    return [(f"{path}, {title} {n}", cells) for title, rows in tables for n, cells in rows if is_content(cells)]


def column_named(heading: str, columns: Columns) -> str | None:
    plain = _plain(heading)
    return next((name for name, others in columns.items() if plain in map(_plain, (name, *others))), None)


def column_names(headings: Sequence[str], columns: Columns, place: str) -> list[str | None]:
    """Other columns are the user's own, unless one looks like a misspelling that would switch off a check."""
    names = [column_named(heading, columns) for heading in headings]
    for heading, name in zip(headings, names, strict=True):
        missing = [column for column in columns if column not in names]
        if not name and (meant := get_close_matches(_plain(heading), missing, 1, 0.8)):
            raise UsageError(f"{place}: the column {heading!r} is not known. Did you mean {meant[0]}?")
        if name and names.count(name) > 1:
            raise UsageError(f"{place}: two columns give {name}. Remove or rename one.")
    return names


def is_content(cells: Sequence[str]) -> bool:
    return any(cells) and not cells[0].startswith("#")


def _record(place: str, names: Sequence[str | None], cells: Sequence[str]) -> Record:
    if any(cells[len(names) :]):
        raise UsageError(f"{place}: the row has more cells than the header. Quote any cell with a separator in it.")
    return place, {name: cell for name, cell in zip(names, cells, strict=False) if name and cell}


def _tables(path: Path) -> Iterator[tuple[str, list[tuple[int, list[str]]]]]:
    """Each way to see the file as rows: its sheets, or its lines cut at each likely separator."""
    if path.suffix.lower() in WORKBOOKS:
        from python_calamine import CalamineError, CalamineWorkbook

        with _readable(path, CalamineError), CalamineWorkbook.from_path(path) as workbook:
            sheets = {
                name: workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
                for name in workbook.sheet_names
            }
        for name, rows in sheets.items():
            yield (f"sheet {name}, row", [(n, list(map(_cell_text, row))) for n, row in enumerate(rows, start=1)])
        return
    text = read_text(path)
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        with _readable(path, csv.Error):
            lines = [(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
        yield "line", lines


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return value.isoformat() if isinstance(value, date) else str(value).strip()


def _plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", heading.casefold())


@contextmanager
def _readable(path: Path, fault: type[Exception] = OSError) -> Iterator[None]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UsageError(f"{path} is over {MAX_BYTES // 10**6} MB. Split it.")
        yield
    except UnicodeDecodeError:
        raise UsageError(f"{path} is not UTF-8 text. Save it as UTF-8, or as an Excel workbook.") from None
    except (OSError, fault) as error:
        raise UsageError(f"{path} cannot be read: {getattr(error, 'strerror', None) or error}.") from None
