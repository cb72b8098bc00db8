"""Fillable fields and check boxes."""

import re
from collections.abc import Iterator
from math import inf

from ...core.layout.block_types import Look
from ...core.layout.lines import cut_at_gaps, runs
from ...core.pdf.elements import Span
from ...core.pdf.page import Page
from ...core.pdf.passage import Passage, lines_of
from ...core.plugin.blocks import Cell, PdfBlock
from .selecting import selector

_BOX = re.compile("[☐□☑☒■✓✔]")
_EMPTY = "☐□"


def form_fields(page: Page) -> Iterator[PdfBlock]:
    """A row for each filled text field, of the words to its left and what it shows. `name` is in the metadata."""
    printed = [span for span in page.spans if not any(widget.box.holds(span.box) for widget in page.widgets)]
    for name, box, value, ticked in page.widgets:
        if value and ticked is None:
            beside = [span for span in printed if box._replace(x0=-inf, x1=box.x0).holds(span.box)]
            label = [Passage(), *runs(beside)][-1]
            shown = Passage.of([span for span in page.spans if box.holds(span.box)])
            cells = Cell(label, page.number, label.box if label else box), Cell(shown, page.number, box)
            yield PdfBlock(Look.ROW, label, cells, {"name": name})


def _ticked(page: Page) -> Iterator[Span] | tuple[Span, ...]:
    boxes = [widget for widget in page.widgets if widget.ticked is not None]
    if not boxes and not _BOX.search("".join(span.text for span in page.spans)):
        return page.spans
    marks = [
        Span("☑" if widget.ticked else "☐", widget.box, page.number, -1, widget.box.height, "", False, 0, 255, 0)
        for widget in boxes
    ]
    printed = [span for span in page.spans if not any(widget.box.holds(span.box) for widget in boxes)]
    found = (Passage(run) for line in lines_of(printed + marks) for run in cut_at_gaps(line, 2.0))
    return (span for run in found for option in _options(run) for span in option.spans)


def _options(run: Passage) -> Iterator[Passage]:
    start, chosen = 0, True
    for box in _BOX.finditer(run.text):
        if chosen:
            yield run[start : box.start()]
        start, chosen = box.end(), box[0] not in _EMPTY
    if chosen:
        yield run[start:]


#: Leaves out check boxes, printed or fillable, and the words that follow an empty one.
#: A selector that leaves out the text beside a box that is not ticked.
only_ticked = selector(_ticked)
