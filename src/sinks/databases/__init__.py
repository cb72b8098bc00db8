"""All that a database must do to be a sink. What to send, and when, is decided for it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext

from ...core.events import Row
from ..tables import Table, Type

#: A graph store keeps these rows as edges from a company to a filing.
EDGES = Table("exdate_edges", {"edge_id": Type.KEY, "edge": Type.TEXT, "company": Type.KEY, "filing_id": Type.KEY})
EDGE_KINDS = ("has_filing", "references_filing")


class Database(ABC):
    @abstractmethod
    def prepare(self, table: Table) -> None:
        """Creates the table, or adds the columns that it lacks."""

    @abstractmethod
    def upsert(self, table: Table, rows: Sequence[Row]) -> None:
        """The rows have distinct keys and every column."""

    @abstractmethod
    def delete(self, table: Table, column: str, values: Sequence[str]) -> None: ...

    @abstractmethod
    def rows(self, table: Table) -> Iterator[Row]: ...

    @abstractmethod
    def close(self) -> None: ...

    def transaction(self) -> AbstractContextManager[object]:
        return nullcontext()
