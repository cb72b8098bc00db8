"""Values that carry the words they were read from."""

from collections.abc import Iterator
from enum import StrEnum
from typing import TYPE_CHECKING, Any, NamedTuple

from ..pdf.geometry import Box
from ..pdf.passage import NOTHING, Passage

if TYPE_CHECKING:
    from ..pdf.document import Document


class Absent(StrEnum):
    """Why a field has no value. None of these means zero."""

    NOT_REPORTED = "not_reported"  # the document does not print it
    NOT_READ = "not_read"  # the format never looks for it
    TO_BE_ANNOUNCED = "to_be_announced"
    NOT_APPLICABLE = "not_applicable"
    AMBIGUOUS = "ambiguous"


DEFAULT = "(default)"  # the label of a value that a format assumes
ENTERED = "(entered)"  # the label of a place where a reviewer read a value; it quotes no words
#: The states of a field on which a reading says nothing.
SILENT = (Absent.NOT_REPORTED, Absent.NOT_READ)
ABSENCE_WORDS = {
    Absent.TO_BE_ANNOUNCED: ("To be announced", "To be confirmed", "有待公佈", "有待公布", "有待公告"),
    Absent.NOT_APPLICABLE: ("Not applicable", "N/A", "不適用"),
}


class Evidence(NamedTuple):
    """Where a value is printed."""

    snapshot: str  # SHA-256 of the document
    page: int
    bbox: Box
    label: str
    text: str
    ocr: bool = False  # the text was recognised in a picture


class Cited(NamedTuple):
    """A value or an absence, with its words and the label that says what they are."""

    value: Any
    words: Passage
    label: Passage = NOTHING
    context: tuple[Passage, ...] = ()  # further words it depends on, such as a year in a column's head
    cell: Box | None = None
    vouched: bool = False  # a reviewer, not the format, says that the label names the field
    default: bool = False  # the words say nothing else, so the format's default holds

    @property
    def passages(self) -> tuple[Passage, ...]:
        return self.words, self.label, *self.context

    def evidence(self, document: "Document") -> Iterator[Evidence]:
        label = DEFAULT if self.default else self.label.raw
        for passage in (self.words, *self.context):
            for part in passage.by_page():
                first = part.spans[0]
                box = document.page(first.page).displayed(part.box)
                ocr = first.ocr if len(part.spans) == 1 else part.ocr
                yield Evidence(document.sha256, first.page, box.rounded(), label, part.raw, ocr)
