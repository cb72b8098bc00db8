"""Reads a table by the words in its header."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from ...core import notebook
from ...core.pdf.passage import Passage
from ...core.plugin.blocks import Cell
from ...core.text.wording import Phrases, Wording


class Entry(NamedTuple):
    """The words of a cell, with those of its column's header."""

    header: Passage
    words: Passage
    cell: Cell


class Table(NamedTuple):
    records: list[dict[str, Entry]]
    outside: list[Cell]  # above the header, or wider than a column

    def _repr_html_(self) -> str:
        names = list(dict.fromkeys(name for record in self.records for name in record))
        rows = ([record[name].words.raw if name in record else "" for name in names] for record in self.records)
        return notebook.table(names or [""], rows if names else ())


def read_table(cells: Sequence[Cell], columns: Mapping[str, Phrases], optional: Collection[str] = ()) -> Table | None:
    """The records under the row that has the header of every column that is not optional, or None if no row does.

    A repeated header is skipped. A record that lacks a column and opens a page continues the one before.
    """
    wordings = {name: one if isinstance(one, Wording) else Wording(one) for name, one in columns.items()}
    header: dict[str, Cell] = {}
    table = Table([], [])
    page, needed = 0, columns.keys() - set(optional)
    for row in _rows(cells):
        named = {name: cell for cell in row for name, wording in wordings.items() if cell.words.text in wording}
        if needed <= named.keys():
            header = named
            continue
        record = {
            name: Entry(top.words, cell.words, cell)
            for cell in row
            for name, top in header.items()
            if abs(cell.box.x0 - top.box.x0) < 4 and abs(cell.box.x1 - top.box.x1) < 4
        }
        if table.records and row[0].page != page and _continues(table.records[-1], record, needed):
            previous = table.records[-1]
            for name, entry in record.items():
                earlier = previous.get(name)
                previous[name] = earlier._replace(words=earlier.words + entry.words) if earlier else entry
        elif record and (table.records or needed & record.keys()):  # otherwise it is the rest of a header
            table.records.append(record)
        else:
            table.outside.extend(row)
        page = row[0].page
    return table if header else None


def _continues(previous: Mapping[str, Entry], record: Mapping[str, Entry], needed: set[str]) -> bool:
    return bool(record) and not (needed <= record.keys() and needed <= previous.keys())


def _rows(cells: Sequence[Cell]) -> Iterator[list[Cell]]:
    return (list(row) for _, row in groupby(cells, lambda cell: (cell.page, cell.box.y0)))
