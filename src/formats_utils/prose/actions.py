"""What reading a document finds: actions with their values, denials, and problems."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import IntEnum
from typing import Any, NamedTuple

from ...core.events.event import Event
from ...core.events.evidence import Cited
from ...core.pdf.passage import Passage
from ...core.plugin.findings import Doubt
from ...core.text.normalising import quoted
from .clauses import Clause
from .figures import Figure
from .spec import EventSpec

LOCAL_CURRENCY = "HKD"


class Said(IntEnum):
    RECALLED = 0
    REVISED_EARLIER = 1
    STATED = 2
    REVISED = 3


class Rank(NamedTuple):
    """How well a clause gives a field, the weightiest first."""

    firm: float = 1  # less for "to be announced", for "that day", and for a role that is only a fallback
    said: int = Said.STATED
    named: int = 0  # its own clause names the action, or better still by its first name
    fitting: float = 0  # whatever else tells two such values apart


class Value(NamedTuple):
    """A field's value in one clause. Of several, those of the highest rank count, and must agree."""

    field: str
    cited: Cited
    clause: Clause
    figure: Figure | None = None
    rank: Rank = Rank()
    item: int = 0  # its place, if the field is a list

    @property
    def is_date(self) -> bool:
        return self.figure is not None and self.figure.family == "date"


@dataclass(eq=False)
class Action:
    event_type: type[Event]
    spec: EventSpec
    clause: Clause  # where it is declared, or else named
    words: Passage
    status: Cited
    scope: Hashable
    values: list[Value] = field(default_factory=list)
    expected: Sequence[str] = ()  # fields that the title promises

    def standing(self, name: str) -> list[Value]:
        found = [value for value in self.values if value.field == name]
        best = max((value.rank for value in found), default=None)
        return [value for value in found if value.rank == best]

    def get(self, name: str) -> Any:
        return next((value.cited.value for value in self.standing(name)), None)

    def owns(self, figure: Figure) -> bool:
        return not figure.subjects.isdisjoint(self.spec.subjects)

    @property
    def dates(self) -> list[Value]:
        return [value for value in self.values if value.is_date and value.field in self.spec.fields]

    def has_news(self, today: date) -> bool:
        """Whether the document itself gives it a date that is still to come."""
        return any(value.rank.firm and value.rank.said and not _is_before(value, today) for value in self.dates)


class Problem(NamedTuple):
    clause: Clause
    doubt: Doubt
    figure: Figure | None = None


class NoEvent(NamedTuple):
    """The document's word that there is none."""

    clause: Clause
    period_end: Cited | None = None


Found = Action | Problem | NoEvent


def problem(code: str, clause: Clause, about: Figure | Passage, what: str, field: str = "") -> Problem:
    words = about.words if isinstance(about, Figure) else about
    doubt = Doubt(code, f"{quoted(words.raw)} on page {words.page} {what}.", words, field)
    return Problem(clause, doubt, about if isinstance(about, Figure) else None)


def new(words: Passage) -> Cited:
    return Cited("new", words, default=True)


def _is_before(value: Value, day: date) -> bool:
    return value.figure is not None and value.figure.is_before(day)
