"""Opens the store that a URL or a path names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from .store import Store


@contextmanager
def open_store(location: str, *, create: bool = False) -> Iterator[Store]:
    """Only a run may `create` a store, so that a mistyped name is never an empty answer."""
    with closing(connect(location, create)) as store:
        yield store


def connect(location: str, create: bool) -> Store:
    from .sql.store import SqlStore  # SQLAlchemy is slow to import

    return SqlStore(location if "://" in location else f"sqlite:///{location}", create)
