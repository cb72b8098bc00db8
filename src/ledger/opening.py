"""Opens the store that a URL or a path names."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec

from ..core.errors import UsageError
from .store import Store


@contextmanager
def open_store(location: str, *, create: bool = False) -> Iterator[Store]:
    """Only a run may `create` a store, so that a mistyped name is never an empty answer."""
    with closing(connect(location, create)) as store:
        yield store


def connect(location: str, create: bool) -> Store:
    if location.startswith(("mongodb://", "mongodb+srv://")):
        if not find_spec("pymongo"):
            raise UsageError("MongoDB needs its driver: install exdate with the extra [mongodb].")
        from .mongo.store import MongoStore

        return MongoStore(location, create)
    from .sql.store import SqlStore  # SQLAlchemy is slow to import

    return SqlStore(location if "://" in location else f"sqlite:///{location}", create)
