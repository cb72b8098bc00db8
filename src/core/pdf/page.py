"""The page model: what is painted on one page, and in which order."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..text.normalising import normal
from .elements import Paint, Shape, Span, Widget
from .geometry import Box
from .svg import page_svg

if TYPE_CHECKING:
    from lxml.etree import _Element


@dataclass(frozen=True, repr=False, eq=False)
class Page:
    """What is painted on a page. It is turned so that most of its text is upright, whatever the PDF's rotation."""

    number: int  # from 1
    width: float
    height: float
    spans: tuple[Span, ...]
    shapes: tuple[Shape, ...] = ()
    widgets: tuple[Widget, ...] = ()
    turn: int = 0  # degrees clockwise that take it back to the way it is displayed
    legible: bool = True  # false if our OCR made little of it

    def __repr__(self) -> str:
        return f"<Page {self.number}: {len(self.spans)} spans, {len(self.shapes)} shapes>"

    def _repr_svg_(self) -> str:
        return page_svg(self.width, self.height, self.spans, self.shapes)

    def displayed(self, box: Box) -> Box:
        return box.turned(self.turn, self.width, self.height) if self.turn else box

    @cached_property
    def xml(self) -> "_Element":
        """For XPath: `page/line/span`, each span with its fields as attributes."""
        from .xml import page_xml  # lxml is slow to import

        return page_xml(self.number, self.width, self.height, self.spans)

    @cached_property
    def text(self) -> str:
        """Its words as painted, normalised: for a quick search, not for citing."""
        return normal(" ".join(span.text for span in self.spans))

    @cached_property
    def memo(self) -> dict[object, Any]:
        """Work on this page that several formats would otherwise repeat."""
        return {}

    @cached_property
    def painted(self) -> dict[int, Span]:
        return {span.order: span for span in self.spans}

    @property
    def is_scan(self) -> bool:
        """Whether pictures fill most of the page and hardly any text is on it."""
        return self.pictured > 0.5 and sum(len(s.text) for s in self.spans) < 50

    @cached_property
    def pictured(self) -> float:
        """The share of the page that pictures fill."""
        area = sum(s.box.width * s.box.height for s in self.shapes if s.paint is Paint.IMAGE)
        return area / max(self.width * self.height, 1)

    @property
    def is_recognised(self) -> bool:
        return any(span.ocr for span in self.spans)

    @property
    def is_unread(self) -> bool:
        """Whether it may show words that its text lacks: a scan under a typed signature, or letters drawn as paths."""
        if len(self.text) >= (250 if self.is_recognised else 400):  # a scanner may skip a whole table
            return False
        return self.pictured > 0.25 or sum(shape.paint is Paint.FIGURE for shape in self.shapes) > 200
