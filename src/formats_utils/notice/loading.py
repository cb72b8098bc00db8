"""Builds a notice's format from its spec."""

from collections import defaultdict
from typing import Any

from ...core.events.event import Event
from ...core.events.fields import field_types
from ...core.plugin.format import Format, Rank, Reader
from ...core.text.normalising import language_of
from ...core.text.wording import Phrase, Phrases
from ..claims import Marked
from ..format_spec import FormatSpec
from ..prose.frames import HkexFrame
from ..tables.columns import TIER, ZERO, Wanted
from .binding import Binder
from .casting import Caster
from .frame import Titled
from .layout import Layout


def notice_format(name: str, spec: FormatSpec, event_type: type[Event]) -> Format:
    binder = Binder(spec, event_type)
    caster, layout = Caster(spec, event_type, binder), Layout(spec, _wanted(spec, event_type), binder.is_label)
    defaults = {name: [caster.typed(name, one.default)] for name, one in spec.fields.items() if one.default}
    reader = Reader(
        layout.pdf_filter,
        binder,
        caster,
        layout.join,
        _labels(spec, binder),
        _choices(binder, caster),
        {"status": ["new"]} | defaults,
    )
    return Format(
        name=name,
        claims=Titled(*spec.title, unless=spec.unless) if spec.frame else Marked(spec.marker),
        readers=[reader],
        description=spec.description,
        languages=sorted({language_of(phrase) for phrase in spec.title + spec.marker}),
        version=spec.version,
        rank=Rank.PROSE if spec.frame else Rank.FORM,
        prints_code=not spec.frame,  # a masthead may be a picture
        event_types=(spec.event,) if spec.frame else (),
    )


def _wanted(spec: FormatSpec, event_type: type[Event]) -> Wanted | None:
    headers = {name: field.column for name, field in spec.fields.items() if field.column}
    required = [name for name, one in spec.fields.items() if not (one.optional or one.labels or one.sayings)]
    kinds = {name: one.kind for name, one in field_types(event_type).items()}
    with_share = [name for name, field in spec.fields.items() if "percent" in field.parts]
    return Wanted(headers, required, kinds, with_share) if headers else None


def _labels(spec: FormatSpec, binder: Binder) -> dict[str, Phrases]:
    labels: dict[str, list[Phrase]] = defaultdict(list)
    for name, field in spec.fields.items():
        phrases: list[Phrase] = [*field.labels, *(header.rpartition(TIER)[2] for header in field.column)]
        phrases += binder.sayings[name].values()
        for target in (name, *field.parts.values()) if phrases else ():
            labels[target] += phrases
    return (HkexFrame.labels if spec.frame else {}) | dict(labels)


def _choices(binder: Binder, caster: Caster) -> dict[str, dict[Any, Phrases]]:
    choices: dict[str, dict[Any, Phrases]] = {name: {0: ZERO, **cast.choices} for name, cast in caster.casts.items()}
    for name, values in binder.searched.items():
        choices[name] = {caster.typed(name, value): words for value, words in values.items()}
    return choices
