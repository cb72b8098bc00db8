"""Connects to MongoDB, refuses a server that cannot publish atomically, and words its failures."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import unquote

from pymongo import MongoClient, ReadPreference, WriteConcern
from pymongo.database import Database
from pymongo.errors import BulkWriteError, DocumentTooLarge, OperationFailure, PyMongoError
from pymongo.read_concern import ReadConcern

from ...core.errors import UsageError
from ..store import AFTER_FAILURE, StoreError

Document = dict[str, Any]

# A stray @ means that a password was cut in two, and that its pieces would pass for a host or a database.
_URL = re.compile(
    r"(?P<scheme>[^:]+)://(?:[^:@/?]*(?::(?P<password>[^@/?]*))?@)?"
    r"(?P<hosts>[^@/?]+)/?(?P<database>[^@/?]*)(?:\?(?P<options>[^@]*))?"
)
_INVALID = "--store is not a valid MongoDB URL. Check its options, and percent-encode any @, :, / or ? in its password."
_SNAPSHOT_READS = 13  # the wire version of MongoDB 5.0
_OBJECT_TOO_LARGE = 10334


class Server:
    def __init__(self, location: str) -> None:
        url = _URL.fullmatch(location)
        if not url:
            raise UsageError(_INVALID)
        if not url["database"]:
            raise UsageError(f"--store must name a database, as in {url['scheme']}://HOST/exdate.")
        self.name = f"{url['scheme']}://{url['hosts']}/{url['database']}"
        self._password = url["password"] or ""
        patient = "serverselectiontimeoutms=" in (url["options"] or "").lower()
        defaults: Document = {} if patient else {"serverSelectionTimeoutMS": 10_000}
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error", UserWarning)  # the driver would print a bad option's value, and go on
                client: MongoClient[Document] = MongoClient(location, connect=False, **defaults)
            # Whatever the URL asks for, a receipt must outlive a failover, and the next read must see it.
            self.database: Database[Document] = client.get_database(
                unquote(url["database"]),
                read_preference=ReadPreference.PRIMARY,
                read_concern=ReadConcern("majority"),
                write_concern=WriteConcern("majority"),
            )
        except OSError as error:
            raise UsageError(f"A file that --store names cannot be used: {error.strerror}.") from None
        except (PyMongoError, ValueError, TypeError, UserWarning):
            raise UsageError(_INVALID) from None

    def require_transactions(self) -> None:
        hello = self.database.command("hello")
        if "setName" not in hello and hello.get("msg") != "isdbgrid":
            raise UsageError(
                f"The server of {self.name} has no transactions, so it cannot publish a unit whole. Make it a replica"
                " set (one member is enough): start mongod with `--replSet rs0`, and run `rs.initiate()` once."
            )
        if hello["maxWireVersion"] < _SNAPSHOT_READS:
            raise UsageError(f"The server of {self.name} is too old. The ledger needs MongoDB 5.0 or later.")

    @contextmanager
    def explained(self, advice: str = AFTER_FAILURE) -> Iterator[None]:
        try:
            yield
        except (PyMongoError, DocumentTooLarge) as error:
            if isinstance(error, DocumentTooLarge) or code_of(error) == _OBJECT_TOO_LARGE:
                raise StoreError(
                    f"The store {self.name} cannot keep a record of over 16 MB. Use SQLite or PostgreSQL for this work."
                ) from None
            raise StoreError(f"The store {self.name} failed: {self.cause(error)}. {advice}") from None

    def cause(self, error: PyMongoError) -> str:
        """The driver's words, without its dumps of the reply and the topology."""
        words = re.split(r", full error:|, Timeout:| \(configured timeouts", str(_unwrapped(error)))[0]
        for secret in filter(None, (self._password, unquote(self._password))):
            words = words.replace(secret, "***")
        return " ".join(words.split()).rstrip(".")


def code_of(error: PyMongoError) -> int | None:
    failure = _unwrapped(error)
    return failure.code if isinstance(failure, OperationFailure) else None


def _unwrapped(error: PyMongoError) -> PyMongoError:
    """A bulk write's own error says only that one of its writes failed."""
    if not isinstance(error, BulkWriteError):
        return error
    failures = [*error.details["writeErrors"], *error.details["writeConcernErrors"]]
    return OperationFailure(failures[0]["errmsg"], failures[0]["code"]) if failures else error
