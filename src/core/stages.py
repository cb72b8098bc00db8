"""Runs a format's stages over a document."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from .blocks import PdfBlock, TextBlock
from .findings import Doubt, Draft, Finding, Folio, Keep
from .format import Company, Format
from .page import Page
from .promises import Mention, Promises


class Trace(NamedTuple):
    """What each stage gave."""

    pdf_blocks: list[PdfBlock]
    text_blocks: list[TextBlock]
    findings: list[Finding]


class Resolved(NamedTuple):
    mentions: list[Mention]
    doubts: list[Doubt]
    folios: list[Folio]


def filter_pages(format: Format, pages: Iterable[Page]) -> list[list[PdfBlock]]:
    """Each reader's blocks. Every page is filtered on its own."""
    blocks: list[list[PdfBlock]] = [[] for _ in format.readers]
    for page in pages:
        for found, reader in zip(blocks, format.readers, strict=True):
            found += reader.pdf_filter(page)
    return blocks


def interpret(format: Format, blocks: Sequence[list[PdfBlock]], targets: Sequence[Company] = ()) -> Trace:
    trace = Trace([], [], [])
    for reader, found in zip(format.readers, blocks, strict=True):
        joined = reader.join(found)
        trace.pdf_blocks.extend(joined)
        for _, on_page in groupby(joined, lambda block: block.page):
            for text_block in reader.text_extract(list(on_page), targets):
                trace.text_blocks.append(text_block)
                trace.findings.extend(reader.deserialize(text_block))
    return trace


def resolve(findings: Sequence[Finding]) -> Resolved:
    if strays := [finding for finding in findings if not isinstance(finding, Finding)]:
        raise TypeError(f"deserialize gave {strays[0]!r}; it may give a Draft, Keep, Doubt or Folio")
    promises = Promises(finding for finding in findings if isinstance(finding, Keep))
    mentions = [promises.resolve(finding) for finding in findings if isinstance(finding, Draft)]
    doubts = [finding for finding in findings if isinstance(finding, Doubt)]
    # With no event at all every value is unused, and one reason says so.
    unused = promises.unused() if mentions else ()
    folios = [finding for finding in findings if isinstance(finding, Folio)]
    return Resolved(mentions, [*doubts, *promises.doubts, *unused], folios)
