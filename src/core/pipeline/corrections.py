"""A reviewer's correction: other words on the page give a field its value, and the verifier runs again."""

import re
from math import inf
from typing import NamedTuple

from ..errors import DocumentError
from ..events.entering import typed_value
from ..events.evidence import Cited
from ..events.fields import field_types
from ..pdf.document import Document
from ..pdf.passage import Passage, lines_of
from ..plugin.findings import Doubt
from ..plugin.format import Format
from ..plugin.promises import Mention, Slot
from ..text.normalising import normal, quoted

_NO_LABEL = "¤"  # a field that this would name takes any label
_REACH = 30.0  # how far above or below its words a label may stand


class Correction(NamedTuple):
    field: str
    value: str  # as in an exported row, or the name of an absence
    page: int
    text: str
    label: str
    event: int = 1  # its place among the document's events

    def apply(
        self, mention: Mention, doubts: list[Doubt], document: Document, format: Format, *, alone: bool
    ) -> list[Doubt]:
        """Sets the field, and returns the doubts that remain. The event may be `alone` in its document."""
        event_type, slots, _ = mention
        try:
            value = typed_value(event_type, self.field, self.value)
        except ValueError as error:
            raise refused(f"{error}.") from None
        words, label = self._locate(
            document, is_table=not mention.event_type.repeats and format.names(self.label, self.field)
        )
        types = field_types(event_type)
        rivals = (name for name in event_type.columns() if types[name].kind is types[self.field].kind)
        named = [name for name in rivals if format.names(label.text, name) and not format.names(_NO_LABEL, name)]
        if named and not format.names(label.text, self.field):
            raise refused(f"{quoted(label.raw)} is the label of {named[0]}, not of {self.field}.")
        slots[Slot(self.field)] = (Cited(value, words, label, vouched=True),)
        explained = {(span.page, span.order) for span in words.spans + label.spans}

        def remains(doubt: Doubt) -> bool:
            if doubt.field:
                return doubt.field != self.field or not alone
            return not doubt.words or not explained >= {(span.page, span.order) for span in doubt.words.spans}

        return list(filter(remains, doubts))

    def _locate(self, document: Document, *, is_table: bool) -> tuple[Passage, Passage]:
        """The printed words that stand nearest to the label. In a table it may be a header, far above them."""
        if not 1 <= self.page <= document.page_count:
            raise refused(f"The document has no page {self.page}.")
        spans = document.page(self.page).spans
        # A cell's wrapped lines follow each other as painted; a line's pieces do as read.
        readings = Passage(spans), Passage(span for line in lines_of(spans) for span in line)
        found = {text: [hit for page in readings for hit in _hits(page, text)] for text in (self.text, self.label)}
        for text, hits in found.items():
            if not hits:
                raise refused(f"{quoted(text)} is not printed on page {self.page}.")
        pairs = [(words, label) for words in found[self.text] for label in found[self.label]]
        if is_table and (under := [pair for pair in pairs if _is_under(*pair)]):
            return min(under, key=lambda pair: _distance(*pair))
        words, label = min(pairs, key=lambda pair: _distance(*pair))
        if _distance(words, label) > _REACH or _belongs_to_another_row(words, label, readings[1]):
            raise refused(f"{quoted(self.text)} does not stand beside {quoted(self.label)}.")
        return words, label


def _hits(page: Passage, text: str) -> list[Passage]:
    """A match may not begin or end inside a number."""
    letters = " ?".join(map(re.escape, normal(text).replace(" ", "")))
    start, end = r"(?<!\d)(?<!\d[.,])" * letters[:1].isdigit(), r"(?![.,]?\d)" * letters[-1:].isdigit()
    pattern = start + letters + end if letters else "(?!)"
    return [page.group(match) for match in re.finditer(pattern, page.text, re.IGNORECASE)]


def _distance(words: Passage, label: Passage) -> float:
    return max(words.box.y0 - label.box.y1, label.box.y0 - words.box.y1, 0.0)


def _is_under(words: Passage, header: Passage) -> bool:
    return words.box.overlaps(header.box._replace(y0=header.box.y1, y1=inf).grown(20, 0))


def _belongs_to_another_row(words: Passage, label: Passage, page: Passage) -> bool:
    """Whether the words are not level with the label, and something in the label's column is."""
    column = label.box._replace(y0=words.box.y0 + 2, y1=words.box.y1 - 2)
    apart = _distance(words, label) > 0 and words.box.x0 > label.box.x1
    return apart and any(span.box.overlaps(column) for span in page.spans)


def refused(message: str) -> DocumentError:
    return DocumentError("bad_correction", message if "_" in message.split()[0] else message[0].upper() + message[1:])
