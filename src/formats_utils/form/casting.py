"""The form's third stage: the marker yields the event, and each row keeps a promise."""

from collections.abc import Iterator
from typing import Any

from ...core.events.event import Event
from ...core.events.evidence import Absent, Cited
from ...core.events.fields import Kind, field_types
from ...core.layout.block_types import Role
from ...core.plugin.blocks import TextBlock
from ...core.plugin.findings import Doubt, Draft, Finding, Keep, Promise
from ...core.text.normalising import language_of, likeness, quoted
from ...core.text.wording import Wording
from ..deserialize.amounts import BASIS_WORDS
from ..deserialize.casts import cast_for, to_absence
from ..deserialize.folios import to_folio
from ..format_spec import FormatSpec


class Caster:
    def __init__(self, spec: FormatSpec, event_type: type[Event]) -> None:
        self._spec, self._event_type = spec, event_type
        types = field_types(event_type)
        self.choices: dict[str, dict[Any, Wording]] = {
            name: {
                value == "true" if types[name].kind is Kind.FLAG else value: Wording(phrases)
                for value, phrases in field.choices.items()
            }
            for name, field in spec.fields.items()
        }
        self.choices |= {f.parts["basis"]: BASIS_WORDS for f in spec.fields.values() if "basis" in f.parts}
        self._parts = {name: field.parts for name, field in spec.fields.items()}
        self._parts |= {f"{name}.{column}": {} for name, field in spec.fields.items() for column in field.columns}
        self._casts = {
            name: cast_for(types[name].kind, zone=spec.zone, choices=self.choices.get(name, {}), period="end" in parts)
            for name, parts in self._parts.items()
        }
        required = {name for name, field in spec.fields.items() if not field.optional}
        stated = {*self._parts, *(part for parts in self._parts.values() for part in parts.values()), "language"}
        self._promises = {
            name: Promise(name, optional=name not in required)
            for name in event_type.columns()
            if any(path.partition(".")[0] == name for path in stated)
        }
        self._first_field = next(name for name, field in spec.fields.items() if not field.from_marker)

    def __call__(self, block: TextBlock) -> Iterator[Finding]:
        if block.type is Role.FIELD:
            field = block.metadata["field"]
            yield from self._field(block, field, block.metadata["item"])
            if field == self._first_field:
                yield Keep("language", Cited(language_of(block.label.text), block.label), weak=True)
        elif block.type is Role.TITLE:
            if block.content.page == 1:
                yield Draft(self._event_type, **self._promises)
            for name, spec in self._spec.fields.items():
                if spec.from_marker:
                    yield from self._field(block, name, 0)
        elif folio := block.type is Role.FOLIO and to_folio(block.content):
            yield folio
        else:
            yield self._unknown(block)

    def _field(self, block: TextBlock, field: str, item: int) -> Iterator[Finding]:
        targets = self._parts[field]
        absence = to_absence(block.content.text)
        try:
            parts = dict.fromkeys(("value", *targets), absence) if absence else self._cast(block, field)
        except ValueError as error:
            problem = f"reads {quoted(block.content.raw)}, but {error}" if block.content else "is empty"
            message = f"{quoted(block.label.raw or field)} on page {block.source.page} {problem}. Check the page."
            yield Doubt("unreadable_value", message, block.content, field)
            parts = dict.fromkeys(("value", *targets), Absent.AMBIGUOUS)
        yield Keep(field, block.cite(parts["value"]), item=item)
        for part, target in targets.items():
            if (value := parts[part]) is not None:
                # "To be announced" for a rate says nothing against a currency that another row gives.
                yield Keep(target, block.cite(value), item=item, weak=isinstance(value, Absent))

    def _cast(self, block: TextBlock, field: str) -> dict[str, object]:
        if not block.content:
            raise ValueError("empty")
        parts = dict(self._casts[field](block.content))
        if isinstance(per := parts.get("per"), int) and per != 1 and "per" not in self._parts[field]:
            raise ValueError("the format has no field for the number of shares that it is paid on")
        if parts.get("currency") and "currency" not in self._parts[field]:
            raise ValueError("the format has no field for its currency")
        return parts

    def _unknown(self, block: TextBlock) -> Doubt:
        where = f"on page {block.source.page}"
        if not block.label:
            message = f"The text {quoted(block.content.raw)} {where} is not known to the format."
            return Doubt("unknown_text", f"{message} Check whether it changes the terms.", block.content)
        known = [label for field in self._spec.fields.values() for label in field.labels]
        score, label = max((likeness(block.label.text[:200], label), label) for label in known)
        nearest = f" (the nearest is {quoted(label)})" if score > 0.7 else ""
        return Doubt(
            "unknown_label",
            f"The label {quoted(block.label.raw, 160)} {where} is not known{nearest}. Check whether its row,"
            f" {quoted(block.content.raw)}, changes the terms.",
            block.label + block.content,
        )
