"""Reading one document, in this process."""

from collections.abc import Iterator

from exdate.batch.plugins import load_toolkit
from exdate.core.document import Document
from exdate.core.parsing import read
from exdate.core.reading import Question, Reading

from .measuring import Figure, cpu_each, floor, sound_forms


def parse(pdf: bytes) -> Reading:
    return read(Document(pdf), load_toolkit(), Question())


def form() -> Iterator[Figure]:
    bare, ours = cpu_each([floor, parse], sound_forms())
    result = f"{ours / bare:.2f} x the floor ({ours * 1000:.1f} ms against {bare * 1000:.1f} ms)"
    yield Figure("Parse and verify a dividend form, CPU", result, "1.8 x", ours <= 1.8 * bare)
