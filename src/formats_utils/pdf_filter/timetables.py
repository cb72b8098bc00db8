"""Timetables: events on the left and dates on the right, with dot leaders, plain columns or rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from ...core.blocks import Cell, PdfBlock
from ...core.page import Page
from ...core.passage import NOTHING, Passage, lines_of
from ...core.wording import Regex
from ..block_types import Look
from ..deserialize.dates import CLOCK, DAY
from ..joining import without_repeats
from .ruled import ruled_rows
from .text import cut_at_gaps

_LEADER = re.compile(r"(?:[.·…‧_] ?){4,}|…+")
_DATED = Regex(DAY)
_WHEN = Regex(rf"{DAY}|{CLOCK}|day\b|\b20\d\d\b|年")
_YEARS = Regex(r"(?<![\d,])20\d\d(?![\d,])|二[零〇○][零〇○一二三四五六七八九]{2}(?=年)")
_CLOSED = re.compile(r"(?<![ap]\.m)[.:。]$")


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
    label: Passage
    when: Passage
    first: PdfBlock
    last: PdfBlock
    years: tuple[Passage, ...]
    led: bool = False


def join_timetable(lines: list[PdfBlock]) -> list[PdfBlock]:
    """A `ROW` for each event that has a day. `years` in its metadata has those last printed above it."""
    entries: list[_Entry] = []
    years: tuple[Passage, ...] = ()
    for line in without_repeats(lines):
        label, when = (cell.words for cell in line.cells)
        entry = entries[-1] if entries and _continues(entries[-1], line) else None
        printed = tuple(when.group(match) for match in _YEARS.finditer(when.text))
        alone = label if not when and len(label.text) < 12 else NOTHING
        printed = printed or tuple(alone.group(match) for match in _YEARS.finditer(alone.text))
        ends_date = (
            entry
            and _DATED.search(entry.when.text)
            and re.search(r"(?:\d|[a-z],?)$", entry.when.text)
            and when.text[:2] == "20"
            and _is_close(entry.last, line)
        )
        if printed and not _DATED.search(when.text) and not ends_date and (len(label.text) < 20 or not label):
            years = printed  # a header, or a year on a line of its own
            entries.append(_Entry(NOTHING, NOTHING, line, replace(line, metadata={"whole": True}), years))
            continue
        if entry:
            entry.label, entry.when, entry.last = entry.label + label, entry.when + when, line
        else:
            entries.append(entry := _Entry(label, when, line, line, years))
        entry.led |= line.metadata.get("led", False)
        years = printed[-1:] or years
    return [
        PdfBlock(Look.ROW, e.label, tuple(Cell(w, w.page, w.box) for w in (e.label, e.when)), {"years": e.years})
        for e in entries
        if e.label and _DATED.search(e.when.text)
    ]


def _continues(entry: _Entry, line: PdfBlock) -> bool:
    label, when = (cell.words for cell in line.cells)
    if line.metadata.get("whole") or entry.last.metadata.get("whole"):
        return False
    if not label:
        return bool(_WHEN.search(when.text)) or _is_close(entry.last, line)
    hangs = label.box.x0 > entry.first.box.x0 + 3 or label.text[0].islower()
    if not entry.when:
        return not _CLOSED.search(entry.label.text) and (hangs or _is_close(entry.last, line))
    if entry.led or line.metadata.get("led"):  # a leader ends its label
        return False
    second_day = (
        _DATED.search(when.text) and _DATED.search(entry.when.text) and not re.search("(?:to|至|-)$", entry.when.text)
    )
    return not second_day and _is_close(entry.last, line) and (hangs or not label.text[0].isupper())


def _is_close(above: PdfBlock, line: PdfBlock) -> bool:
    size = (line.content or line.cells[1].words).spans[0].size
    return above.page == line.page and line.box.centre[1] - above.box.centre[1] < 1.55 * size
