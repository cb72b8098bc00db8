"""A PDF's text, from the page model."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from math import inf

from ..core.layout.block_types import Look
from ..core.layout.lines import paragraphs, runs
from ..core.layout.ruled import ruled_rows
from ..core.pdf.document import Document
from ..core.pdf.page import Page
from ..core.plugin.blocks import Cell, PdfBlock
from .extracts import Extract, escaped

_SLACK = 3  # points by which neighbouring cells may overlap
_WIDE = "[\u3001-\u9fff\uf900-\ufaff\uff01-\uff60]"
_LETTER_SPACED = re.compile(f" {_WIDE} {_WIDE} ")
_GAP = re.compile(f"(?<={_WIDE}) +(?={_WIDE})")


def pdf_text(document: Document) -> Extract:
    extract = Extract("pymupdf")
    for page in document:
        extract.add_page(_parts(page))
    return extract


def _parts(page: Page) -> Iterator[str | list[list[str]]]:
    rows = [block for block in ruled_rows(page) if block.type in (Look.ROW, Look.HEADING)]
    ruled = {span.order for row in rows for cell in row.cells for span in cell.words.spans}
    rest = replace(page, spans=tuple(span for span in page.spans if span.order not in ruled)) if ruled else page
    blocks = sorted((*rows, *paragraphs(rest)), key=lambda block: block.box.y0)
    for look, group in groupby(blocks, lambda block: block.type):
        if look is Look.ROW:
            yield list(_table(group))
        elif look is Look.LINE:
            yield [[_closed_up(run.raw) for run in runs(line.content.spans, 1.0)] for line in group]
        else:
            for block in group:
                yield ("## " if _is_heading(block) else "") + escaped(_closed_up(block.content.raw))
    yield escaped(" ".join(span.text for span in rest.spans if span.angle))  # such as a stamp along the edge


def _table(rows: Iterable[PdfBlock]) -> Iterator[list[str]]:
    """Cells are placed by position, so that an empty or merged one does not shift a value under another heading."""
    lines = [line for row in rows for line in _lines(row)]
    columns: dict[float, int] = {}
    column, edge = -1, -inf
    for left, right in sorted({(cell.box.x0, cell.box.x1) for line in lines for cell in line}):
        if left >= edge - _SLACK and left not in columns:
            column, edge = column + 1, right
        columns[left], edge = column, min(edge, right)
    for line in lines:
        texts = [""] * (column + 1)
        for cell in line:
            texts[columns[cell.box.x0]] += " " + _closed_up(cell.words.raw)
        yield [text.strip() for text in texts]


def _lines(row: PdfBlock) -> list[list[Cell]]:
    """A tall label stands beside the first line of the cells that it spans."""
    label, *cells = row.cells
    first, *rest = [list(line) for _, line in groupby(cells, lambda cell: cell.box.y0)] or [[]]
    return [[label, *first], *rest]


def _closed_up(text: str) -> str:
    """Justified Chinese is often set with a space after every character. A lone space, as between names, stays."""
    return _GAP.sub("", text) if not text.isascii() and _LETTER_SPACED.search(text) else text


def _is_heading(block: PdfBlock) -> bool:
    return block.type is Look.HEADING or (
        len(block.content.raw) < 150 and all(span.bold for span in block.content.spans)
    )
