"""What a plugin declares to add a destination for `--to`."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from pkgutil import resolve_name
from typing import Any, NamedTuple

from .errors import ExdateError, UsageError


class SinkError(ExdateError):
    """One destination failed. The ledger and the other destinations are unharmed."""


class Digits(NamedTuple):
    """The most that a decimal type holds: in all, after the point, and before it."""

    total: int
    places: int
    whole: int

    def hold(self, number: Decimal) -> bool:
        whole, _, places = f"{number:f}".lstrip("-0").partition(".")
        places = places.rstrip("0")
        return len(whole) <= self.whole and len(places) <= self.places and len(whole + places) <= self.total


@dataclass(frozen=True, kw_only=True)
class Sink:
    name: str
    #: A callable, or its address as `module:name`, which is imported only when the sink is used.
    entry: str | Callable[..., Any]
    suffixes: tuple[str, ...] = ()
    extra: str | None = None  # of exdate, which installs what `entry` imports
    digits: Digits | None = None

    def load(self) -> Any:
        try:
            return resolve_name(self.entry) if isinstance(self.entry, str) else self.entry
        except ImportError as error:
            raise self.uninstalled(error) from None

    def uninstalled(self, error: ImportError) -> UsageError:
        advice = f"install exdate with the extra [{self.extra}]" if self.extra else "install it"
        return UsageError(f"The sink {self.name} needs {error.name or 'its driver'}: {advice}.")


@dataclass(frozen=True, kw_only=True)
class FileSink(Sink):
    """`entry` is a `sinks.files.Writer`."""

    folder: bool = False  # it fills a folder, and makes each file there atomic by itself
    history: bool = False  # it is given every revision


@dataclass(frozen=True, kw_only=True)
class DatabaseSink(Sink):
    """`entry` takes a URL and gives a `sinks.databases.Database`."""

    schemes: tuple[str, ...]
    atomic: bool = False  # a delivery shows whole or not at all
