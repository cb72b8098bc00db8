"""Builds a form's format from its spec."""

from collections import defaultdict
from functools import partial

from ...core.events.event import Event
from ...core.layout.ruled import ruled_rows
from ...core.plugin.format import Format, Reader
from ...core.text.wording import Phrase, Wording
from ..claims import Marked
from ..format_spec import FormatSpec
from ..joining import join_rows
from ..pdf_filter.acroform import only_ticked
from ..pdf_filter.labelled import label_rows
from .binding import Binder
from .casting import Caster


def form_format(name: str, spec: FormatSpec, event_type: type[Event]) -> Format:
    binder, caster = Binder(spec), Caster(spec, event_type)
    reader = Reader(
        only_ticked(label_rows if spec.layout == "unruled" else ruled_rows),
        binder,
        caster,
        partial(join_rows, labels=binder),
        _labels(spec),
        caster.choices,
    )
    return Format(
        name=name,
        claims=Marked(spec.marker),
        readers=[reader],
        description=spec.description,
        languages=[code for code in ("en", "zh") if any(getattr(field, code) for field in spec.fields.values())],
        version=spec.version,
        numbered=spec.numbered,
        audited=True,
    )


def _labels(spec: FormatSpec) -> dict[str, Wording]:
    phrases: dict[str, list[Phrase]] = defaultdict(list)
    for name, field in spec.fields.items():
        for target in (name, *field.parts.values()):
            phrases[target] += ("",) if field.from_marker else field.labels
        for column, headers in field.columns.items():
            phrases[f"{name}.{column}"] += headers
    return {name: Wording(labels) for name, labels in phrases.items()}
