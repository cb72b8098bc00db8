"""A ruled form of headings, labels and values, whose cells may run over a page break."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from .paper import Paper, wrapped

LEFT, MIDDLE, RIGHT, TOP, BOTTOM = 38.0, 202.0, 559.0, 38.0, 775.0
_LEADING, _PADDING = 11.0, 5.0


class Heading(NamedTuple):
    text: str


#: A heading, text across the form, or a label with its value. A value may be a table, whose first rows are prose.
Row = Heading | str | tuple[str, str | Sequence[Sequence[str]]]


def ruled_form(code: str, rows: Sequence[Row], language: str = "en", top: float = TOP) -> bytes:
    """A larger `top` moves the first page break."""
    paper, y = Paper(), top
    for row in rows:
        if isinstance(row, Heading | str):
            y = _draw(paper, y, None, [[row.text if isinstance(row, Heading) else row]], isinstance(row, Heading))
        else:
            label, value = row
            y = _draw(paper, y, label, [[value]] if isinstance(value, str) else value)
    for page in range(1, paper.page_count + 1):
        folio = "Page {} of {}" if language == "en" else "第 {} 頁 共 {} 頁"
        paper.text(525, 28, code, page=page)
        paper.text(266, 798, folio.format(page, paper.page_count), page=page)
        paper.text(498, 798, "v 1.1.1", page=page)
    return paper.pdf()


def _draw(paper: Paper, y: float, label: str | None, table: Sequence[Sequence[str]], heading: bool = False) -> float:
    left = LEFT if label is None else MIDDLE
    label_lines = wrapped(label, MIDDLE - LEFT - 7) if label else []
    if y + _height(max(len(label_lines), 1)) > BOTTOM:
        paper.new_page()
        y = TOP
    start = y

    def close_label() -> None:
        if label is not None:
            paper.box(LEFT, start, MIDDLE, y)
            _write(paper, LEFT, start, label_lines)
            label_lines.clear()

    for cells in table:
        edges = [left + (RIGHT - left) * index / len(cells) for index in range(len(cells) + 1)]
        columns = [wrapped(cell, edges[1] - edges[0] - 8, bold=heading) for cell in cells]
        while any(columns):
            room = int((BOTTOM - y - 2 * _PADDING) // _LEADING)
            if room < 1:
                close_label()
                paper.new_page()
                start = y = TOP
                continue
            lines = max(min(room, max(map(len, columns))), len(label_lines) if y == start else 0)
            for (x0, x1), column in zip(pairwise(edges), columns, strict=True):
                paper.box(x0, y, x1, y + _height(lines), shaded=heading)
                _write(paper, x0, y, column[:lines], heading)
                del column[:lines]
            y += _height(lines)
    close_label()
    return y


def _height(lines: int) -> float:
    return lines * _LEADING + 2 * _PADDING


def _write(paper: Paper, x: float, y: float, lines: Sequence[str], bold: bool = False) -> None:
    for index, line in enumerate(lines, start=1):
        paper.text(x + 4, y + _PADDING + index * _LEADING - 2.5, line, bold=bold)
