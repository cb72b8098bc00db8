"""What a store holds, in sum: its counts and the shape of its events."""

from collections.abc import Mapping

from ...archive.taxonomy import taxonomy
from ...core.errors import NotFound
from ...core.events.event import Event, Row
from ...ledger import Store
from ...ledger.archive_records import ArchivedFiling, DeadLetter, Embedding, Text
from ...ledger.records import Revision
from ...ledger.status import status
from ...ledger.store import first, latest, newest
from .tables import event_tables


def statistics(store: Store, event_types: Mapping[str, type[Event]]) -> Row:
    state, embedded = status(store, last=1), first(store, newest(Embedding))
    events = {name: store.count(latest(Revision, withdrawn=False, type=name)) for name in event_types}
    return {name: getattr(state, name) for name in ("events", "held", "withheld_units", "settled", "fresh_at")} | {
        "events_by_type": {name: count for name, count in events.items() if count},
        "filings": store.count(latest(ArchivedFiling)),
        "texts": store.count(latest(Text)),
        "dead_letters": store.count(latest(DeadLetter, open=True)),
        "meaning_model": embedded.model if embedded else None,
    }


def schema(event_types: Mapping[str, type[Event]], name: str | None = None) -> Row:
    """The names that filters take, or one event type's columns."""
    tables = event_tables(event_types)
    if name is None:
        return {"event_types": list(tables), "filing_types": list(taxonomy().types), "tags": list(taxonomy().tags)}
    if name not in tables:
        raise NotFound(f"There is no event type {name}. The types are: {', '.join(tables)}.")
    columns = {column: type.name.lower() for column, type in tables[name].columns.items() if column != "printed"}
    return {"type": name, "description": event_types[name].__doc__, "columns": columns}
