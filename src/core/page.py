"""The page model: what is painted on one page, and in which order."""

import zlib
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from pydantic_core import to_json

from .geometry import Box


class Span(NamedTuple):
    """A run of characters in one font on one line."""

    text: str
    box: Box
    page: int
    order: int  # its turn among the page's spans, as painted
    size: float
    font: str
    bold: bool
    colour: int  # 0xRRGGBB
    alpha: int  # 0 is invisible, 255 opaque
    angle: int  # degrees clockwise from upright


class Paint(StrEnum):
    RULE = "rule"  # a thin straight line
    FRAME = "frame"  # the outline of a rectangle
    FILL = "fill"  # a solid rectangle
    FIGURE = "figure"  # any other path, of which only the bounds are known
    IMAGE = "image"


class Shape(NamedTuple):
    paint: Paint
    box: Box
    order: int  # it lies over every span of a lower order
    colour: int = 0
    alpha: int = 255


class Widget(NamedTuple):
    """An AcroForm field."""

    name: str
    box: Box
    ticked: bool | None  # None unless it is a check box or a radio button


@dataclass(frozen=True)
class Page:
    number: int  # from 1
    width: float
    height: float
    spans: tuple[Span, ...]
    shapes: tuple[Shape, ...] = ()
    widgets: tuple[Widget, ...] = ()

    @cached_property
    def painted(self) -> dict[int, Span]:
        return {span.order: span for span in self.spans}

    @property
    def is_scan(self) -> bool:
        """Whether pictures fill most of the page and hardly any text is on it."""
        pictured = sum(s.box.width * s.box.height for s in self.shapes if s.paint is Paint.IMAGE)
        return pictured > self.width * self.height / 2 and sum(len(s.text) for s in self.spans) < 50

    def packed(self) -> bytes:
        """The page as gzipped JSON. Packed pages laid end to end unzip to JSON Lines."""
        fields = ("number", "width", "height", "spans", "shapes", "widgets")
        return zlib.compress(to_json({name: getattr(self, name) for name in fields}) + b"\n", 1, wbits=31)
