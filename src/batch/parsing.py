"""Reads and verifies documents, and stores nothing."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..core.errors import DocumentError
from ..core.reading import Reading
from ..sources.addresses import redacted
from .concurrency import in_order
from .crew import Crew
from .tasks import Job, Kept

V = TypeVar("V")


def parse_all(sources: Sequence[str], crew: Crew, shape: Callable[[Reading], V]) -> Iterator[V]:
    """One result for each source, in order. `shape` runs in the worker."""
    question = crew.question

    def parse(source: str) -> V:
        shown = redacted(source)
        wrap = partial(_named, shown, shape)
        fetched = crew.fetcher.fetch(source)
        if isinstance(fetched, DocumentError):
            return wrap(Reading.failure(fetched), Kept())
        return crew.read(Job(fetched.data, replace(question, proposed_format=crew.toolkit.proposed_for(shown)), wrap))

    for done, result in enumerate(in_order(parse, sources, crew.width), start=1):
        crew.progress("Reading", done, len(sources))
        yield result


def whole(reading: Reading) -> Reading:
    return reading


def _named(source: str, shape: Callable[[Reading], V], reading: Reading, _: Kept) -> V:
    return shape(replace(reading, source=source))
