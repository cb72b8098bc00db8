"""A whole announcement as one block, for formats whose meaning runs across its paragraphs."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from enum import Enum
from typing import Any, NamedTuple

from ... import formats_utils as kit
from ...formats_utils import Finding, Look, Passage, PdfBlock, Phrases, Role, TextBlock
from .masthead import dateline_of, day_of, title_of

# No pattern sees more than this at once, so the time to read grows only in step with the document.
_LONGEST_SENTENCE = 2000


class Paragraph(NamedTuple):
    look: Enum
    sentences: list[Passage]


class Announcement(NamedTuple):
    block: PdfBlock
    title: Passage
    day: date | None
    paragraphs: list[Paragraph]  # those under the title

    @property
    def sentences(self) -> list[Passage]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph.sentences]

    def field(self, name: str, words: Passage, label: Passage, scope: str | None = None) -> TextBlock:
        return kit.field_block(name, words, label, self.block, scope)

    def part(self, kind: Enum, words: Passage, /, **metadata: Any) -> TextBlock:
        return TextBlock(kind, words, self.block, metadata=metadata)

    def doubt(self, words: Passage, problem: str, code: str = "unread_words") -> TextBlock:
        return self.part(Role.UNKNOWN, words, problem=problem, code=code)


def prose_reader(
    extract: Callable[[Announcement], Iterable[TextBlock]],
    deserialize: kit.Deserialize,
    labels: Mapping[str, Phrases],
    choices: Mapping[str, Mapping[Any, Phrases]],
    pdf_filter: kit.PdfFilter = kit.paragraphs,
    join: Callable[[list[PdfBlock]], list[PdfBlock]] = kit.join_paragraphs,
) -> kit.Reader:
    """A reader whose second stage sees the whole announcement. It reports that stage's doubts itself."""

    def as_one(blocks: list[PdfBlock]) -> list[PdfBlock]:
        parts = join(blocks)
        title = title_of(parts)
        return [PdfBlock(Look.PARAGRAPH, title or parts[0].content, metadata={"parts": parts})] if parts else []

    def text_extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
        whole = _announcement(blocks[0])
        overlong = [sentence for sentence in whole.sentences if len(sentence.text) > _LONGEST_SENTENCE]
        for paragraph in whole.paragraphs if overlong else ():
            paragraph.sentences[:] = [s for s in paragraph.sentences if len(s.text) <= _LONGEST_SENTENCE]
        yield from (whole.doubt(sentence[:60], "starts a sentence that is too long to read") for sentence in overlong)
        yield from extract(whole)

    def with_doubts(block: TextBlock) -> Iterable[Finding]:
        if block.type is not Role.UNKNOWN:
            return deserialize(block)
        words, problem = block.content, block.metadata["problem"]
        return [kit.Doubt(block.metadata["code"], f"{kit.quoted(words.raw)} on page {words.page} {problem}.", words)]

    return kit.Reader(pdf_filter, text_extract, with_doubts, as_one, labels, choices)


def _announcement(block: PdfBlock) -> Announcement:
    parts: list[PdfBlock] = block.metadata["parts"]
    title = block.content[:_LONGEST_SENTENCE]
    end = Passage(title.spans[-1:]).place
    body = [Paragraph(part.type, list(kit.sentences(part.content))) for part in parts if part.content.place > end]
    try:
        day = kit.to_date(day_of(dateline_of(parts)).text)
    except ValueError:  # the masthead's reader reports it
        day = None
    return Announcement(block, title, day, body)
