"""What passes from one stage of a format to the next."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple

from .evidence import Cited
from .geometry import Box
from .passage import NOTHING, Passage


class Cell(NamedTuple):
    words: Passage
    page: int
    box: Box


@dataclass(frozen=True, slots=True)
class PdfBlock:
    """A piece of a page, picked out by its look. It may be a table row, with cells."""

    type: Enum
    content: Passage
    cells: tuple[Cell, ...] = ()
    metadata: Mapping[str, Any] = field(default_factory=dict)

    @property
    def page(self) -> int:
        return self.cells[0].page if self.cells else self.content.page

    @property
    def box(self) -> Box:
        """Its place on its first page. Words and cells from later pages keep their own."""
        if self.cells:
            return Box.around(cell.box for cell in self.cells if cell.page == self.page)
        return self.content.box


@dataclass(frozen=True, slots=True)
class TextBlock:
    """Words whose meaning is known and whose value is not yet cast."""

    type: Enum
    content: Passage
    source: PdfBlock
    label: Passage = NOTHING
    metadata: Mapping[str, Any] = field(default_factory=dict)
    cell: Box | None = None

    def cite(self, value: Any) -> Cited:
        return Cited(value, self.content, self.label, (), self.cell)
