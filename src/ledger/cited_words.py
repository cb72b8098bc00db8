"""The printed words under a reading's citations, kept so that `check` needs neither the PDF library nor OCR."""

import gzip
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator

from pydantic_core import from_json, to_json

from ..core.events.evidence import Evidence
from ..core.pdf.document import Document
from ..core.pdf.geometry import Bands, Box

_MARGIN = 2  # points


def packed(document: Document, places: Iterable[Evidence]) -> bytes:
    """Gzipped JSON Lines, a line for each page that is cited."""
    boxes: dict[int, set[Box]] = defaultdict(set)
    for place in places:
        boxes[place.page].add(place.bbox)
    lines = []
    for page in map(document.page, sorted(boxes)):
        spans = [(span.text, page.displayed(span.box)) for span in page.spans]
        bands = Bands((box, box.grown(_MARGIN, 0)) for box in boxes[page.number])
        under = ((text, box) for text, box in spans if any(map(box.overlaps, bands.near(box))))
        rounded = [(text, [round(edge, 2) for edge in box]) for text, box in under]
        lines.append(to_json({"number": page.number, "turn": 0, "width": 0, "height": 0, "spans": rounded}) + b"\n")
    return zlib.compress(b"".join(lines), 3, wbits=31) if lines else b""


def unpacked(data: bytes) -> Iterator[tuple[int, str, Box]]:
    """Each span's page, text, and box as displayed."""
    for page in map(from_json, gzip.decompress(data).splitlines()):
        for text, box, *_ in page["spans"]:
            yield page["number"], text, Box(*box).turned(page["turn"], page["width"], page["height"])
