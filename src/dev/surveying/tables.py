"""Finds a table that no format has described yet, from its first row of figures."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ...core.layout.lines import LIST_MARK
from ...core.pdf.passage import Passage
from ...core.plugin.blocks import Cell, PdfBlock
from ...formats_utils.tables.columns import is_figure
from ...formats_utils.tables.ruled import is_ruled


class Found(NamedTuple):
    columns: list[tuple[Passage, Passage]]  # each header, with the first value under it
    rows: list[PdfBlock]


def first_table(lines: Sequence[PdfBlock]) -> Found | None:
    for index, line in enumerate(lines):
        if not _is_record(line):
            continue
        above = reversed(lines[max(index - 5, 0) : index])
        head = list(takewhile(lambda one: not any(_is_number(cell) for cell in one.cells) and not _is_text(one), above))
        while head and sum(bool(cell.words) for cell in head[0].cells) == 1:
            del head[0]  # it names a group of rows
        headers = [cell for one in reversed(head) for cell in one.cells if cell.words]
        columns: dict[Passage, Passage] = {}
        for cell in (cell for cell in line.cells if cell.words and cell.box.y0 < line.cells[0].box.y0 + 3):
            if header := _header_of(cell, headers, is_ruled(line)):
                known = next((one for one in columns if one.spans == header.spans), header)
                columns[known] = columns[known] + cell.words if known in columns else cell.words
        if len(columns) > 2 or (len(columns) == 2 and len(head) == 1):
            return Found(list(columns.items()), [one for one in lines[index:] if _is_record(one)])
    return None


def _header_of(cell: Cell, headers: Sequence[Cell], ruled: bool) -> Passage | None:
    over = [one for one in headers if one.box.x0 < cell.box.x1 - 3 and cell.box.x0 < one.box.x1 - 3]
    if ruled or not over:
        return max(over, key=lambda one: one.box.y0).words if over else None
    return Passage.joined([one.words for one in over if one.box.width < over[-1].box.width * 3])


def _is_record(line: PdfBlock) -> bool:
    return sum(bool(cell.words) for cell in line.cells) > 2 and any(map(_is_number, line.cells[1:]))


def _is_text(line: PdfBlock) -> bool:
    return len(line.cells) == 1 and (line.metadata.get("full") or line.content.text[-1] in ".:。")


def _is_number(cell: Cell) -> bool:
    """A header may be a month or a day."""
    return _has_figure(cell) and not re.search(r"[A-Za-z]{3}|月", cell.words.text)


def _has_figure(cell: Cell) -> bool:
    return bool(cell.words) and is_figure(cell.words) and not LIST_MARK.fullmatch(cell.words.text)
