"""Tables that have no ruling lines."""

from collections.abc import Iterator, Mapping, Sequence

from ...core.layout.block_types import Look
from ...core.layout.lines import cut_at_gaps
from ...core.layout.ruled import row_block
from ...core.pdf.elements import Span
from ...core.pdf.page import Page
from ...core.pdf.passage import NOTHING, Passage, lines_of
from ...core.plugin.blocks import Blocks, Cell, PdfBlock
from ...core.plugin.format import PdfFilter
from ...core.text.wording import Phrases, Wording
from ..text_extract.tables import Entry

_HEADER_LINES = 4

Line = list[Sequence[Span]]  # its runs


def unruled_table(columns: Mapping[str, Phrases], gap: float = 0.8) -> PdfFilter:
    """The table under a header that has all the columns. A column whose header is "" takes text under none.

    A line with every column is a `ROW`, with its entries by column as `record` in the metadata, and takes in the
    lines that its cells wrap onto. Any other line under the header is a `LINE` whose content is its first run.
    """
    wordings = {name: Wording(phrases) for name, phrases in columns.items()}

    def pdf_filter(page: Page) -> list[PdfBlock]:
        lines = [cut_at_gaps(line, gap) for line in lines_of(page.spans)]
        for start in range(len(lines)):
            for stop in range(min(start + _HEADER_LINES, len(lines)), start, -1):
                if headers := _headers(lines[start:stop], wordings):
                    return Blocks(_body(lines[stop:], headers, page.number))
        return Blocks()

    return pdf_filter


def _headers(lines: Sequence[Line], wordings: Mapping[str, Wording]) -> dict[str, Passage] | None:
    """Each column's header, left to right. Columns that were not asked for get a number for a name."""
    if sum(map(len, lines)) < len(wordings) - 1 or not all(map(_is_close_under, lines[1:], lines)):
        return None
    stacks: list[list[Span]] = []
    for run in (run for line in lines for run in line):
        under = (s for s in stacks if any(a.box.x0 < run[-1].box.x1 and run[0].box.x0 < a.box.x1 for a in s))
        if stack := next(under, None):
            stack += run
        else:
            stacks.append(list(run))
    texts = [*sorted(map(Passage, stacks), key=lambda text: text.box.x0), NOTHING]
    headers = {next((n for n, w in wordings.items() if t.text in w), str(i)): t for i, t in enumerate(texts)}
    return headers if headers.keys() >= wordings.keys() else None


def _body(lines: Sequence[Line], headers: Mapping[str, Passage], page: int) -> Iterator[PdfBlock]:
    *titled, (untitled, _) = headers.items()
    edges = [(name, header.box) for name, header in titled]
    wanted = {name for name in headers if not name.isdigit()}
    groups: list[tuple[dict[str, list[Span]], Line]] = []
    for index, line in enumerate(lines):
        cells: dict[str, list[Span]] = {}
        for run in line:
            under = (name for name, box in edges if box.x0 < run[-1].box.x1 and run[0].box.x0 < box.x1)
            cells.setdefault(next(under, untitled), []).extend(run)
        above = groups[-1][0] if groups else {}
        if (
            above.keys() >= wanted - {untitled}
            and _wraps(cells, above, wanted)
            and _is_close_under(line, lines[index - 1])
        ):
            for name, spans in cells.items():
                above[name] += spans
        else:
            groups.append((cells, line))
    for cells, line in groups:
        if cells.keys() >= wanted:
            found = {name: _cell(spans, page) for name, spans in cells.items()}
            record = {name: Entry(headers[name], found[name].words, found[name]) for name in found if name in wanted}
            yield PdfBlock(Look.ROW, next(iter(found.values())).words, tuple(found.values()), {"record": record})
        else:
            yield row_block(Look.LINE, [_cell(run, page) for run in line])


def _wraps(cells: Mapping[str, list[Span]], above: Mapping[str, list[Span]], wanted: set[str]) -> bool:
    """A wrapped line has few cells, and each starts under the one above in the same font."""
    return len(cells.keys() & wanted) <= 1 and all(
        name in above and abs(above[name][0].box.x0 - spans[0].box.x0) < 12 and above[name][-1].font == spans[0].font
        for name, spans in cells.items()
    )


def _is_close_under(line: Line, above: Line) -> bool:
    return line[0][0].box.centre[1] - above[0][0].box.centre[1] < 1.6 * line[0][0].size


def _cell(spans: Sequence[Span], page: int) -> Cell:
    words = Passage(spans)
    return Cell(words, page, words.box)
