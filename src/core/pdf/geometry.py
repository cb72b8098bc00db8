"""Rectangles, in points from the top left of the page as displayed."""

from collections.abc import Iterable
from typing import NamedTuple


class Box(NamedTuple):
    """A rectangle, in points from the page's top left."""

    x0: float
    y0: float
    x1: float
    y1: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.x1 - self.x0

    @property
    def height(self) -> float:
        return self.y1 - self.y0

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.y0 + self.y1) / 2

    def holds(self, other: "Box") -> bool:
        """Whether the centre of `other` lies in this box."""
        x, y = other.centre
        return self.x0 <= x <= self.x1 and self.y0 <= y <= self.y1

    def overlaps(self, other: "Box") -> bool:
        return self.y0 < other.y1 and other.y0 < self.y1 and self.x0 < other.x1 and other.x0 < self.x1

    def grown(self, x: float, y: float) -> "Box":
        return Box(self.x0 - x, self.y0 - y, self.x1 + x, self.y1 + y)

    def turned(self, degrees: int, width: float, height: float) -> "Box":
        """Where it is once its page, of this size, is turned clockwise by a multiple of 90 degrees."""
        x0, y0, x1, y1 = self
        for _ in range(degrees // 90 % 4):
            x0, y0, x1, y1, width, height = height - y1, x0, height - y0, x1, height, width
        return Box(x0, y0, x1, y1)

    def rounded(self) -> "Box":
        return Box(round(self.x0, 1), round(self.y0, 1), round(self.x1, 1), round(self.y1, 1))
