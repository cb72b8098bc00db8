"""Everything that a plugin can add. The built-in plugins use these hooks and no others."""

from collections.abc import Iterable

import pluggy

from .events.event import Event
from .plugin.format import Format
from .sinks import Sink
from .verifier import Rule

#: Marks a function of a plugin as one of the hooks.
hookimpl = pluggy.HookimplMarker("exdate")
_hookspec = pluggy.HookspecMarker("exdate")


@_hookspec
def exdate_event_types(event_types: dict[str, type[Event]]) -> Iterable[type[Event]]:
    """Kinds of event. A subclass of a known kind adds its fields to that. `event_types` has the known ones, by name."""
    raise NotImplementedError


@_hookspec
def exdate_formats(event_types: dict[str, type[Event]]) -> Iterable[Format]:
    """Families of documents. `event_types` has every plugin's types, by name."""
    raise NotImplementedError


@_hookspec
def exdate_rules() -> Iterable[Rule]:
    """Verifier rules. They run on every document, and none can be turned off."""
    raise NotImplementedError


@_hookspec
def exdate_sinks() -> Iterable[Sink]:
    """Files and databases that `--to` can name."""
    raise NotImplementedError
