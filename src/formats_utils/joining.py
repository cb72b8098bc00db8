"""Joins table rows that a page break or a heading's border has cut."""

from collections.abc import Container

from ..core.blocks import PdfBlock
from .block_types import Look
from .pdf_filter.ruled import row_block


def join_rows(blocks: list[PdfBlock], labels: Container[str] = ()) -> list[PdfBlock]:
    """Joins a page's first row to the last one before it, if it has no label of its own.

    Knowing the `labels` also mends one that is itself cut. Text across the table joins the heading above.
    """
    joined: list[PdfBlock] = []
    last: int | None = None  # the latest row, past any footer and header
    for block in blocks:
        if block.cells and last is not None and (whole := _joined(joined[last], block, labels)):
            joined[last] = whole
            continue
        if block.cells:
            last = len(joined)
        joined.append(block)
    return joined


def _joined(before: PdfBlock, after: PdfBlock, labels: Container[str]) -> PdfBlock | None:
    if before.type is Look.HEADING and after.type is Look.BAND and after.content.text not in labels:
        return row_block(Look.HEADING, before.cells + after.cells)
    if before.type is not Look.ROW or after.type is not Look.ROW or before.cells[-1].page == after.page:
        return None
    label = before.content if before.content.text == after.content.text else before.content + after.content
    if before.content and after.content and label.text not in labels:
        return None
    return row_block(Look.ROW, (before.cells[0]._replace(words=label), *before.cells[1:], *after.cells[1:]))
