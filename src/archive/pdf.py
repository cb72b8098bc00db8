"""A PDF's text, from the page model or else from pdfplumber."""

import io
import logging
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from ..core.blocks import PdfBlock
from ..core.document import Document
from ..core.errors import DocumentError
from ..core.page import Page
from ..formats_utils import Look, paragraphs, ruled_rows
from ..formats_utils.pdf_filter.text import runs
from .extracts import Extract, escaped


def pdf_text(document: Document) -> Extract:
    extract = Extract("pymupdf")
    for page in document:
        extract.add_page(_parts(page))
    return extract


def _parts(page: Page) -> Iterator[str | list[list[str]]]:
    if ruled_rows not in page.memo:
        page.memo[ruled_rows] = ruled_rows(page)
    rows = [block for block in page.memo[ruled_rows] if block.type in (Look.ROW, Look.HEADING)]
    ruled = {span.order for row in rows for cell in row.cells for span in cell.words.spans}
    rest = replace(page, spans=tuple(span for span in page.spans if span.order not in ruled)) if ruled else page
    blocks = sorted((*rows, *paragraphs(rest)), key=lambda block: block.box.y0)
    for look, group in groupby(blocks, lambda block: block.type):
        if look is Look.ROW:
            yield [line for row in group for line in _lines(row)]
        elif look is Look.LINE:
            yield [[run.raw for run in runs(line.content.spans, 1.0)] for line in group]
        else:
            yield from (("## " if _is_heading(block) else "") + escaped(block.content.raw) for block in group)
    yield escaped(" ".join(span.text for span in rest.spans if span.angle))  # such as a stamp along the edge


def _lines(row: PdfBlock) -> Iterator[list[str]]:
    """A tall label stands beside the first line of the cells that it spans."""
    label, *cells = row.cells
    first = label.words.raw
    for _, line in groupby(cells, lambda cell: cell.box.y0):
        yield [first, *(cell.words.raw for cell in line)]
        first = ""
    if first:
        yield [first]


def _is_heading(block: PdfBlock) -> bool:
    return block.type is Look.HEADING or (
        len(block.content.raw) < 150 and all(span.bold for span in block.content.spans)
    )


def plumbed_text(data: bytes, max_pages: int, first_failure: DocumentError) -> Extract:
    import pdfplumber  # slow to import, and seldom needed

    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    extract = Extract("pdfplumber")
    try:
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            if not 0 < len(pdf.pages) <= max_pages:
                raise first_failure
            for page in pdf.pages:
                tables = [[[cell or "" for cell in row] for row in table] for table in page.extract_tables()]
                extract.add_page([*map(escaped, page.extract_text().splitlines()), *tables])
                page.close()
    except MemoryError:
        raise
    except Exception:  # it raises many kinds, and the first library's word is the clearer
        raise first_failure from None
    return extract
