"""Timetables: events on the left and dates on the right, with dot leaders, plain columns or rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from ...core.blocks import Cell, PdfBlock
from ...core.page import Page
from ...core.passage import NOTHING, Passage, lines_of
from ...core.wording import Regex
from ..block_types import Look
from ..deserialize.dates import CLOCK, DAY, YEAR
from ..joining import without_repeats
from ..text_extract.prose import find_all
from .ruled import ruled_rows
from .text import cut_at_gaps

_LEADER = re.compile(r"(?:[.·…‧_] ?){4,}|…+")
_DATED = Regex(DAY)
_WHEN = Regex(rf"{DAY}|{CLOCK}|day\b|\b20\d\d\b|年")
_YEAR = Regex(YEAR)
_CLOSED = re.compile(r"(?<![ap]\.m)[.:。]$")
_DANGLING = Regex(
    r"(?:\b(?:the|of|in|for|and|to|on|an?|with|new|existing|consolidated|subdivided|adjusted)|\d|[的之及以])$",
    r"\([^()]*$",
)
_LONGEST_CELL = 600  # anything longer is running text


def timetable_lines(page: Page) -> Iterator[PdfBlock]:
    """Each line as a left and a right cell, either of which may be empty. A ruled row is one such line."""
    ruled = [row for row in ruled_rows(page) if row.type is Look.ROW] if len(page.shapes) > 5 else []
    ruled = ruled if any(_DATED.search(row.cells[-1].words.text) for row in ruled) else []
    found = [_line(page, row.content, Passage.joined([c.words for c in row.cells[1:]]), whole=True) for row in ruled]
    for spans in lines_of(span for span in page.spans if not any(row.box.holds(span.box) for row in ruled)):
        text, runs = Passage(spans), cut_at_gaps(spans, 1.2)
        if leader := _LEADER.search(text.text):
            found.append(_line(page, text[: leader.start()], text[leader.end() :], led=True))
            continue
        split = next((i for i, run in enumerate(runs) if run[0].box.x0 > page.width * 0.42), len(runs))
        found.append(
            _line(page, *(Passage(span for run in side for span in run) for side in (runs[:split], runs[split:])))
        )
    return iter(sorted(filter(None, found), key=lambda block: block.box.y0))


def _line(page: Page, left: Passage, right: Passage, **metadata: bool) -> PdfBlock | None:
    cells = tuple(Cell(words, page.number, (words or left or right).box) for words in (left, right) if left or right)
    return PdfBlock(Look.LINE, left, cells, metadata) if cells else None


@dataclass
class _Entry:
    last: PdfBlock
    years: tuple[Passage, ...]
    spaced: bool  # a gap parts it from the line above, so its own lines are the close ones
    label: Passage = NOTHING
    when: Passage = NOTHING
    led: bool = False

    def add(self, line: PdfBlock) -> None:
        self.label, self.when, self.last = self.label + line.content, self.when + line.cells[1].words, line
        self.led |= line.metadata.get("led", False)

    def row(self) -> PdfBlock:
        cells = tuple(Cell(words, words.page, words.box) for words in (self.label, self.when))
        return PdfBlock(Look.ROW, self.label, cells, {"years": self.years})


def join_timetable(lines: list[PdfBlock]) -> list[PdfBlock]:
    """A `ROW` for each event that has a day. `years` in its metadata has those last printed above it."""
    entries: list[_Entry] = []
    entry: _Entry | None = None
    years: tuple[Passage, ...] = ()
    lines = without_repeats(lines)
    for line, below in zip_longest(lines, lines[1:]):
        printed = _years_in(line)
        if printed and _is_header(line) and not (entry and _ends_date(entry, line)):
            entry, years = None, printed
            continue
        if not (entry and _continues(entry, line, below)):
            entry = _Entry(line, years, spaced=bool(entry and not _is_close(entry.last, line)))
            entries.append(entry)
        entry.add(line)
        years = printed[-1:] or years
    return [entry.row() for entry in entries if entry.label and _is_dated(entry.when)]


def _is_dated(when: Passage) -> bool:
    return len(when.text) < _LONGEST_CELL and bool(_DATED.search(when.text))


def _years_in(line: PdfBlock) -> tuple[Passage, ...]:
    label, when = (cell.words for cell in line.cells)
    return tuple(find_all(_YEAR, when or (label if len(label.text) < 12 else NOTHING)))


def _is_header(line: PdfBlock) -> bool:
    return len(line.content.text) < 20 and not _is_dated(line.cells[1].words)


def _ends_date(entry: _Entry, line: PdfBlock) -> bool:
    """Whether a year has only wrapped from the start of its date."""
    begun = _WHEN.search(entry.when.text) and not _YEAR.search(entry.when.text[-4:])
    return bool(begun) and _is_close(entry.last, line)


def _continues(entry: _Entry, line: PdfBlock, below: PdfBlock | None) -> bool:
    label, when = (cell.words for cell in line.cells)
    if line.metadata.get("whole") or entry.last.metadata.get("whole"):
        return False
    if max(len(words.text) for words in (entry.label, entry.when, label, when)) > _LONGEST_CELL:
        return False
    close = _is_close(entry.last, line)
    if not label:
        # A date that is taller than its label may start above it.
        leads = entry.when and below and _is_close(line, below) and (below.content or _is_second_day(entry.when, when))
        return close or (not leads and bool(_WHEN.search(when.text)))
    if not entry.label:
        return close
    hangs = label.box.x0 > entry.label.spans[0].box.x0 + 3 or label.text[0].islower()
    if not entry.when:
        return not _CLOSED.search(entry.label.text) and (hangs or close)
    if entry.led or line.metadata.get("led") or _is_second_day(entry.when, when):  # a leader ends its label
        return False
    return close and (hangs or entry.spaced or not label.text[0].isupper() or bool(_DANGLING.search(entry.label.text)))


def _is_second_day(above: Passage, when: Passage) -> bool:
    return _is_dated(above) and _is_dated(when) and not above.text.endswith(("to", "至", "-"))


def _is_close(above: PdfBlock, line: PdfBlock) -> bool:
    size = (line.content or line.cells[1].words).spans[0].size
    return above.page == line.page and line.box.centre[1] - above.box.centre[1] < 1.55 * size
