"""A format: the three stages that read one family of documents."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from .blocks import PdfBlock, TextBlock
from .findings import Finding
from .page import Page
from .wording import Wording


class Company(NamedTuple):
    """One of a run's targets: a company of interest, for documents that list many."""

    name: str
    aliases: tuple[str, ...] = ()


class PdfFilter(Protocol):
    """Picks blocks from one page by their look. It does not interpret variable text."""

    def __call__(self, page: Page, /) -> Iterable[PdfBlock]: ...


class TextExtract(Protocol):
    """Says what the words in one page's blocks are. It does not cast them."""

    def __call__(self, blocks: Sequence[PdfBlock], targets: Sequence[Company], /) -> Iterable[TextBlock]: ...


class Deserialize(Protocol):
    """Casts one block. It reaches other blocks only through promises."""

    def __call__(self, block: TextBlock, /) -> Iterable[Finding]: ...


#: Sees all of a document's blocks in order, to join what runs over a page break.
Join = Callable[[list[PdfBlock]], list[PdfBlock]]


@dataclass(frozen=True)
class Reader:
    pdf_filter: PdfFilter
    text_extract: TextExtract
    deserialize: Deserialize
    join: Join = list
    #: The labels that may name each field, and the words for each value of a choice.
    #: The verifier holds every citation against them.
    labels: Mapping[str, Wording] = field(default_factory=dict)
    choices: Mapping[str, Mapping[Any, Wording]] = field(default_factory=dict)


class Rank(IntEnum):
    """Decides between formats that claim one document, and between documents on one event."""

    PROSE = 1
    FORM = 2


@dataclass(frozen=True)
class Format:
    name: str
    claims: Callable[[Sequence[Page]], bool]  # given at most the first three pages
    readers: Sequence[Reader]
    description: str = ""
    languages: Sequence[str] = ("en",)
    version: int = 1
    rank: Rank = Rank.FORM
    numbered: bool = False  # every page must print its number and the total
    folder: Path | None = None  # where its files and samples are

    def names(self, label: str, field: str) -> bool:
        return any(label in reader.labels.get(field, ()) for reader in self.readers)

    def means(self, words: str, field: str, value: object) -> bool:
        return any(words in reader.choices.get(field, {}).get(value, ()) for reader in self.readers)
