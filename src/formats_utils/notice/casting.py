"""A notice's third stage: the title or each record yields an event, and every other value keeps a promise."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from ...core.events.event import Event
from ...core.events.evidence import Absent, Cited
from ...core.events.fields import Kind, field_types
from ...core.layout.block_types import Role
from ...core.pdf.passage import NOTHING, Passage
from ...core.plugin.blocks import TextBlock
from ...core.plugin.findings import Doubt, Draft, Finding, Ignored, Keep, Promise, Tally
from ...core.text.normalising import language_of, quoted
from ...core.text.wording import Regex, Wording
from ..deserialize.drafting import keep_frame
from ..format_spec import FormatSpec
from ..tables.columns import Row
from ..tables.records import InTable
from ..text_extract.sayings import mention
from .binding import Binder
from .frame import framed
from .values import Cast, Place

#: A title with one of these is about an earlier notice.
_AMENDS = mention([
    "(revised|supplemental|supplementary|clarification|correction|cancellation|termination|lapse|withdrawal)",
    "(補充|澄清|更正|經修訂|註銷|取消|終止|失效|撤回|撤銷)",
])  # fmt: skip
_AND = Regex(r" and |[及和、]")
_SUMMED = (Kind.COUNT, Kind.MONEY, Kind.NUMBER)


class Caster:
    def __init__(self, spec: FormatSpec, event_type: type[Event], binder: Binder) -> None:
        self._spec, self._event_type, self._binder = spec, event_type, binder
        self._types, self._ignored, self._titles = field_types(event_type), Wording(spec.ignore), mention(spec.title)
        self.casts = {
            name: Cast(
                self._types[name].kind,
                tuple(field.parts),
                {self.typed(name, value): Wording(phrases) for value, phrases in field.choices.items()},
                spec.zone,
            )
            for name, field in spec.fields.items()
        }

    def typed(self, field: str, value: str) -> Any:
        return value == "true" if self._types[field].kind is Kind.FLAG else value

    def __call__(self, block: TextBlock) -> Iterator[Finding]:
        words, where = block.content, f"on page {block.source.page}"
        match block.type:
            case Role.TITLE:
                yield from self._title(words)
            case Role.FIELD if block.metadata.get("in_frame"):
                yield from keep_frame(block)
            case Role.FIELD:
                yield from self._field(block, block.metadata["field"])
            case InTable.RECORD:
                yield from self._record(block.source.metadata)
            case InTable.TOTAL:
                yield from self._total(block.source.metadata["row"], block.source.metadata["sums"])
            case InTable.NO_TERMS:
                yield Ignored(block.label + words)
            case InTable.UNUSED:
                yield Doubt("unused_row", f"The row {quoted(words.raw)} {where} gives no event. Check it.", words)
            case InTable.MISSING:
                message = f"There are rows of figures {where}, but no header that the format knows. Check the table."
                yield Doubt("unknown_table", message, block.source.words)
            case Role.UNKNOWN if "must_read" in block.metadata:
                yield Doubt("unread_sentence", f"{quoted(words.raw, 160)} {where} was not read. Check it.", words)
            case Role.UNKNOWN if block.label:
                message = f"The label {quoted(block.label.raw, 160)} {where} is not known. Check whether its row,"
                yield Doubt("unknown_label", f"{message} {quoted(words.raw)}, changes the terms.", block.label + words)
            case _:  # it counts only if nothing else gives the field
                field, scope = block.metadata["field"], block.metadata.get("scope")
                yield Keep(field, block.cite(Absent.AMBIGUOUS), scope, weak=True, spare=True)

    def _title(self, title: Passage) -> Iterator[Finding]:
        chosen = self._binder.chosen_by(title)
        for name, (value, words) in chosen.items():
            cited = Cited(self.typed(name, value), words or title, default=not words)
            yield Keep(name, cited, weak=not words, spare=True)
        if "status" not in self._spec.fields:
            yield Keep("status", Cited("new", title, default=True), spare=True)
        rest = self._titles.compiled.sub("", title.text)
        if (amends := _AMENDS.search(rest)) and chosen.get("status", ("new",))[0] == "new" and self._spec.frame:
            message = f"The title has {quoted(amends[0])}, so this may be about an earlier notice. Check it."
            yield Doubt("may_be_update", message, title)
        if not (self._spec.has_table or self._spec.event_for_each):
            yield Draft(self._event_type, **self._promises(title))

    def _promises(self, title: Passage, scope: Hashable = None) -> dict[str, Promise]:
        """For all that is printed outside the table. A withdrawal need not repeat the terms."""
        withdraws = self._binder.chosen_by(title).get("status", ("",))[0] == "withdrawal"
        promises = {name: Promise(name, optional=True) for name in ("language", "status")}
        if self._spec.frame:
            promises |= framed()
        for name, field in self._spec.fields.items():
            promises |= {part: Promise(part, scope, optional=True) for part in field.parts.values()}
            promises[name] = Promise(name, scope, optional=field.optional or withdraws)
        return promises

    def _field(self, block: TextBlock, field: str) -> Iterator[Finding]:
        """In a sentence that gives an event, a value is that event's alone."""
        scope = block.metadata.get("scope")
        values, doubts = self._values(block, field)
        yield from doubts
        if field == self._spec.event_for_each:
            yield Draft(self._event_type, **self._promises(block.source.metadata["title"], scope) | values)
        else:
            yield from (Keep(name, cited, scope, spare=True) for name, cited in values.items())
        yield from [Ignored(block.content)] if "years" in block.metadata else ()  # the rest of a labelled row
        if block.label:
            yield Keep("language", Cited(language_of(block.label.text), block.label), weak=True, spare=True)

    def _values(self, block: TextBlock, field: str) -> tuple[dict[str, Cited], list[Doubt]]:
        if "choice" in block.metadata:
            return {field: block.cite(self.typed(field, block.metadata["choice"]))}, []
        if block.metadata.get("one_of_two") or (field == self._spec.event_for_each and _AND.search(block.content.text)):
            message = f"{quoted(block.metadata['around'].raw)} on page {block.content.page} has two values for {field}."
            doubt = Doubt("unreadable_value", f"{message} Check which is meant.", block.content, field)
            return {field: block.cite(Absent.AMBIGUOUS)}, [doubt]
        near = {name: block.metadata[name] for name in ("around", "years", "after") if name in block.metadata}
        return self._cast(
            field, Place(block.content, block.label, NOTHING if "around" in near else block.label, **near)
        )

    def _record(self, record: Mapping[str, Any]) -> Iterator[Finding]:
        row: Row = record["row"]
        values, doubts = self._entries(row, record.get("text"))
        yield from doubts
        for name, field in self._spec.fields.items():
            if "number" in field.parts and (number := record["number"]):
                values[field.parts["number"]] = Cited(number.text.replace(" ", ""), number)
            elif "number" in field.parts and not record["is_alone"]:
                message = f"The row {quoted(row.words().raw)} on page {row.words().page} has no number. Check it."
                yield Doubt("unreadable_value", message, row.words(), field.parts["number"])
            if field.sum_of and _is_number(values.get(name)):
                yield self._sum(name, values)
        for column in (column for column in row.cells if not column.field):
            words = row.under(column)
            if column.header.text in self._ignored:
                yield Ignored(words)
            else:
                message = f"The column {quoted(column.header.raw)} is not known. Check whether it changes the terms."
                yield Doubt("unknown_column", message, column.header or words)
        yield Draft(self._event_type, **self._promises(record["title"]) | values)

    def _sum(self, total: str, values: Mapping[str, Cited]) -> Tally:
        """A column that is optional may be left out of it."""
        names = [name for name in self._spec.fields[total].sum_of if _is_number(values.get(name))]
        needed = [name for name in names if not self._spec.fields[name].optional]
        names = needed if sum(values[name].value for name in needed) == values[total].value else names
        return Tally(
            " and ".join(names), [values[name].value for name in names], values[total].value, values[total].words
        )

    def _total(self, total: Row, sums: Sequence[Sequence[Row]]) -> Iterator[Finding]:
        yield Ignored(total.words())
        above = [[self._entries(row)[0] for row in rows] for rows in sums]
        for name, cited in self._entries(total)[0].items():
            if name in self.casts and self.casts[name].kind in _SUMMED and _is_number(cited):
                since, every = ([one[name].value for one in some if _is_number(one.get(name))] for some in above)
                parts = since if sum(since) == cited.value else every
                yield Tally(f"The rows' {name}", parts, cited.value, cited.words)

    def _entries(self, row: Row, unnumbered: Passage | None = None) -> tuple[dict[str, Cited], list[Doubt]]:
        values: dict[str, Cited] = {}
        doubts: list[Doubt] = []
        for name, column in {column.field: column for column in row.cells if column.field}.items():
            words = unnumbered if unnumbered and "number" in self._spec.fields[name].parts else row.words(name)
            tiers = Passage.joined([one.tiers for one in row.cells if one.field == name])
            found, some = self._cast(name, Place(words, column.header, tiers))
            values |= found
            doubts += some
        return values, doubts

    def _cast(self, field: str, place: Place) -> tuple[dict[str, Cited], list[Doubt]]:
        names, (words, label, *_) = {"value": field} | self._spec.fields[field].parts, place
        try:
            return {names[part]: cited for part, cited in self.casts[field](place).items() if part in names}, []
        except ValueError as error:
            message = (
                f"{quoted(label.raw or field)} on page {(words or label).page} reads {quoted(words.raw)}, but {error}."
            )
            doubt = Doubt("unreadable_value", f"{message} Check the page.", words or label, field)
            return {field: Cited(Absent.AMBIGUOUS, words or label, label)}, [doubt]


def _is_number(cited: Cited | None) -> bool:
    return cited is not None and not isinstance(cited.value, Absent)
