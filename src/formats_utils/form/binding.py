"""The form's second stage: binds each row to a field, or reports it as unknown."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ...core.layout.block_types import Look, Role
from ...core.pdf.passage import Passage
from ...core.plugin.blocks import PdfBlock, TextBlock
from ...core.plugin.format import Company
from ...core.text import lexicon
from ...core.text.wording import Wording
from ..deserialize.folios import FOLIO
from ..format_spec import FormatSpec
from ..text_extract.tables import read_table

_VERSION = re.compile(r"(?i)v(?:ersion)? ?\d+(?:\.\d+)*")


class Binder:
    def __init__(self, spec: FormatSpec) -> None:
        self.marker = Wording(spec.marker)
        self.labels = {name: Wording(field.labels) for name, field in spec.fields.items()}
        self.columns = {
            name: {f"{name}.{inner}": Wording(headers) for inner, headers in field.columns.items()}
            for name, field in spec.fields.items()
            if field.columns
        }
        self._optional = {f"{name}.{one}" for name, field in spec.fields.items() for one in field.optional_columns}
        self._headings, self._ignored = Wording(spec.headings), Wording(spec.ignore)
        self._named = lru_cache(maxsize=1024)(self._fields_named)

    def __contains__(self, label: object) -> bool:
        """Whether the format has a use for this label, or ignores it by name."""
        return isinstance(label, str) and (bool(self._named(label)) or self._passes_over(label))

    def __call__(self, blocks: Sequence[PdfBlock], targets: Sequence[Company]) -> Iterator[TextBlock]:
        opening = blocks[0].page == 1  # the disclaimer and title above the first row vary, and state no term
        for block in blocks:
            opening = opening and block.type is not Look.ROW
            if block.type is Look.ROW:
                yield from self._row(block)
            elif block.content.text in self.marker:
                yield TextBlock(Role.TITLE, block.content, block)
            elif block.type is Look.LOOSE:
                yield from self._loose(block)
            elif not opening and block.content.text not in self._ignored:
                unread = block.cells[1:] if block.content.text in self._headings else block.cells
                if unread:
                    yield TextBlock(Role.UNKNOWN, Passage.joined([cell.words for cell in unread]), block)

    def _loose(self, block: PdfBlock) -> Iterator[TextBlock]:
        text = block.content.text
        if FOLIO.search(text):
            yield TextBlock(Role.FOLIO, block.content, block)
        rest = _VERSION.sub("", FOLIO.sub("", text)).strip()
        if rest and not self._passes_over(rest):
            yield TextBlock(Role.UNKNOWN, block.content, block)

    def _row(self, row: PdfBlock) -> Iterator[TextBlock]:
        label, cells = row.content, row.cells[1:]
        named = self._named(label.text)
        if not named and label.text in self._ignored:
            return
        value = Passage.joined([cell.words for cell in cells])
        if not named:
            yield TextBlock(Role.UNKNOWN, value, row, label)
        for field, item in named:
            if field in self.columns:
                yield from self._table(row, field, value)
            else:
                box = cells[0].box if cells else None
                yield TextBlock(Role.FIELD, value, row, label, {"field": field, "item": item}, box)

    def _table(self, row: PdfBlock, field: str, value: Passage) -> Iterator[TextBlock]:
        table = read_table(row.cells[1:], self.columns[field], self._optional)
        if table and table.records:
            for item, record in enumerate(table.records, start=1):
                for column in self.columns[field]:
                    if entry := record.get(column):
                        metadata = {"field": column, "item": item}
                        yield TextBlock(Role.FIELD, entry.words, row, entry.header, metadata, entry.cell.box)
                    elif column not in self._optional:
                        partial = Passage.joined([entry.words for entry in record.values()])
                        yield TextBlock(Role.UNKNOWN, partial, row)
        elif not table and len({cell.box.x0 // 20 for cell in row.cells[1:]}) > 1:
            yield TextBlock(Role.UNKNOWN, value, row)  # columns under headers that are not known
        else:
            yield TextBlock(Role.FIELD, value, row, row.content, {"field": field, "item": 0})

    def _fields_named(self, label: str) -> tuple[tuple[str, int], ...]:
        """Each field with this label, and the item that the label's `{n}` counts."""
        found = []
        for field, wording in self.labels.items():
            if label in wording:
                match = wording.match(label)
                count = match.groupdict().get("n") if match else None
                found.append((field, int(lexicon.number(count)) if count else 0))
        return tuple(found)

    def _passes_over(self, text: str) -> bool:
        return text in self._ignored or text in self._headings
