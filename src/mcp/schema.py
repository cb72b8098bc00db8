"""The one tool that both catalogues have."""

from collections.abc import Callable

from ..batch import overview
from ..core.events import Row
from ..core.toolkit import Toolkit


def schema_tool(toolkit: Toolkit) -> Callable[..., Row]:
    def get_schema(type: str | None = None) -> Row:
        """The event types, filing types and tags. Given an event type, its columns."""
        return overview.schema(toolkit.event_types, type)

    return get_schema
