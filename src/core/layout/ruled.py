"""Rows of ruled tables."""

from collections import defaultdict
from collections.abc import Sequence

from ..pdf.elements import Paint, Span
from ..pdf.geometry import Box
from ..pdf.page import Page
from ..pdf.passage import NOTHING, Passage
from ..plugin.blocks import Blocks, Cell, PdfBlock
from .block_types import Look
from .grid import Grid
from .lines import runs


def ruled_rows(page: Page) -> list[PdfBlock]:
    """Every word of the page, as table rows and loose text, from top to bottom.

    A row's first cell is the one at the table's left edge, even if it is empty. The rest are the
    cells with text that stand beside it, so a tall label has a whole inner table in its row.
    """
    if ruled_rows not in page.memo:  # the archive wants them too
        page.memo[ruled_rows] = _ruled_rows(page)
    return Blocks(page.memo[ruled_rows])


def _ruled_rows(page: Page) -> list[PdfBlock]:
    grid = Grid(page)
    cells: dict[Box | None, list[Span]] = defaultdict(list)
    for span in page.spans:
        x0, y0, x1, y1 = span.box
        cells[grid.cell_at(min(x0 + span.size / 2, (x0 + x1) / 2), (y0 + y1) / 2)].append(span)
    placed = [(run.box.y0, PdfBlock(Look.LOOSE, run)) for run in runs(cells.pop(None, []))]
    rows: dict[Box, list[Cell]] = {}
    for box in sorted(filter(None, cells), key=lambda box: (box.y0, box.x0)):
        first = grid.first_in_row(box)
        row = rows.setdefault(first, [Cell(NOTHING, page.number, first)])
        cell = Cell(Passage.of(cells[box]), page.number, box)
        if box == first:
            row[0] = cell
        else:
            row.append(cell)
    shading = [shape.box for shape in page.shapes if shape.paint is Paint.FILL and shape.colour != 0xFFFFFF]
    for first, row in rows.items():
        if len(row) > 1 or not grid.ends_row(first):
            look = Look.ROW
        elif any(box.holds(first) for box in shading):
            look = Look.HEADING
        else:
            look = Look.BAND
        placed.append((first.y0, row_block(look, row)))
    return [block for _, block in sorted(placed, key=lambda entry: entry[0])]


def row_block(look: Look, cells: Sequence[Cell]) -> PdfBlock:
    """A row. Its content is the text of its first cell, which is usually its label."""
    return PdfBlock(look, cells[0].words, tuple(cells))
