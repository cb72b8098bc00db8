"""Holdings in fund reports. Each folder here is one layout."""

from exdate.formats_utils import Event, hookimpl

from .events import BondHolding, EquityHolding


@hookimpl
def exdate_event_types() -> list[type[Event]]:
    return [EquityHolding, BondHolding]
