"""Casts words into cited values by their field's type."""

from collections.abc import Iterator
from datetime import timedelta, timezone
from typing import NamedTuple

from ...core.events import Event
from ...core.evidence import Absent, Cited
from ...core.fields import field_types
from ...core.findings import Doubt, Draft, Finding, Promise
from ...core.passage import NOTHING, Passage
from ...core.text import quoted
from ..text_extract.tables import Entry
from .casts import cast_for, to_absence

HONG_KONG = timezone(timedelta(hours=8))


class Words(NamedTuple):
    """Words with their label, for `draft` to cast."""

    words: Passage
    label: Passage = NOTHING


def draft(
    event_type: type[Event], /, *, of_type: Promise | None = None, **fields: Entry | Words | Cited | Promise | None
) -> Iterator[Finding]:
    """An event whose table entries and `Words` are cast by their field's type. What will not cast becomes a doubt.

    If the type is promised `of_type`, then `event_type` only supplies the casts.
    """
    ready: dict[str, Cited | Promise | None] = {}
    for name, given in fields.items():
        if not isinstance(given, Entry | Words):
            ready[name] = given
            continue
        words, label = (given.words, given.header) if isinstance(given, Entry) else given
        if not words:
            continue
        try:
            cast = cast_for(field_types(event_type)[name].kind, zone=HONG_KONG, choices={})
            value = to_absence(words.text) or cast(words)["value"]
        except ValueError as error:
            value = Absent.AMBIGUOUS
            yield Doubt(
                "unreadable_value", f"{name} on page {words.page} reads {quoted(words.raw)}, but {error}.", words, name
            )
        ready[name] = Cited(value, words, label)
    yield Draft(of_type or event_type, **ready)
