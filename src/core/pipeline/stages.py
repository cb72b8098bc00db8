"""Runs a format's stages over a document."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple, cast

from ..pdf.page import Page
from ..plugin.blocks import PdfBlock, TextBlock
from ..plugin.findings import Doubt, Draft, Finding, Keep
from ..plugin.format import Company, Format, Reader
from ..plugin.promises import Mention, Promises

#: A reader's blocks, as far as they can be taken page by page.
Blocks = list[PdfBlock] | list[TextBlock]


class Resolved(NamedTuple):
    mentions: list[Mention]
    doubts: list[Doubt]


def page_by_page(format: Format, pages: Iterable[Page], targets: Sequence[Company]) -> list[Blocks]:
    """The work that needs one page only. That is `pdf_filter`, and also `text_extract` if nothing is to be joined."""
    found: list[list[Any]] = [[] for _ in format.readers]
    for page in pages:
        for blocks, reader in zip(found, format.readers, strict=True):
            picked = list(reader.pdf_filter(page))
            blocks += picked if reader.join or not picked else reader.text_extract(picked, targets)
    return list(found)


def interpret(
    format: Format, found: Sequence[Blocks], targets: Sequence[Company]
) -> list[tuple[Format, list[Finding]]]:
    """The findings of each of the formats that read the document."""
    rest = iter(found)
    return [(part, _findings(part, rest, targets)) for part in format.parts or [format]]


def _findings(format: Format, found: Iterator[Blocks], targets: Sequence[Company]) -> list[Finding]:
    findings: list[Finding] = []
    for reader, blocks in zip(format.readers, found, strict=False):
        if reader.join:
            blocks = extract(reader, reader.join(cast(list[PdfBlock], blocks)), targets)
        findings += reader.findings(cast(list[TextBlock], blocks))
    return findings


def extract(reader: Reader, blocks: Iterable[PdfBlock], targets: Sequence[Company]) -> list[TextBlock]:
    pages = (list(on_page) for _, on_page in groupby(blocks, lambda block: block.page))
    return [text_block for on_page in pages for text_block in reader.text_extract(on_page, targets)]


def resolve(findings: Sequence[Finding]) -> Resolved:
    promises = Promises(finding for finding in findings if isinstance(finding, Keep))
    drafts = (finding for finding in findings if isinstance(finding, Draft))
    mentions = [mention for mention in map(promises.resolve, drafts) if mention]
    doubts = [finding for finding in findings if isinstance(finding, Doubt)]
    # With no event at all every value is unused, and one reason says so.
    unused = promises.unused() if mentions else ()
    return Resolved(mentions, [*doubts, *promises.doubts, *unused])
