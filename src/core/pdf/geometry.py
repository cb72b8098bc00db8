"""Rectangles, in points from the top left of the page as displayed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_BAND, _MOST_BANDS = 20, 500  # points; a box may lie far outside its page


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


class Bands(Generic[T]):
    """Things on a page, indexed by height, so that a box is compared only with its neighbours."""

    def __init__(self, placed: Iterable[tuple[Box, T]]) -> None:
        self._all: list[T] = []
        self._bands: dict[int, list[T]] = defaultdict(list)
        for box, thing in placed:
            self._all.append(thing)
            for band in range(max(int(box.y0 // _BAND) - 1, 0), min(int(box.y1 // _BAND) + 1, _MOST_BANDS)):
                self._bands[band].append(thing)

    def near(self, box: Box) -> Sequence[T]:
        """In their first order. They include all that overlap the box."""
        band = int(box.y0 // _BAND)
        return self._bands.get(band, ()) if 0 <= band < _MOST_BANDS and box.y1 - box.y0 <= _BAND else self._all
