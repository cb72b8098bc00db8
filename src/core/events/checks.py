"""Checks of sense that event types share."""

from collections.abc import Iterator
from datetime import date, datetime
from decimal import Decimal
from itertools import pairwise

from ..reasons import Reason, fail
from .event import Event, plain

LOOK_FOR_CORRECTION = "Look for a corrected filing."


def in_order(event: Event, *fields: str) -> Iterator[Reason]:
    """Of these dates, those that are given never go back in time."""
    days = [(name, day_of(value)) for name in fields if (value := getattr(event, name))]
    for (first, earlier), (second, later) in pairwise(days):
        if later < earlier:
            yield fail("dates_out_of_order", f"{second} {later} is before {first} {earlier}. {LOOK_FOR_CORRECTION}")


def positive(event: Event, *fields: str) -> Iterator[Reason]:
    """These fields, where they are given, are above zero."""
    for name in fields:
        if (value := getattr(event, name)) is not None and value <= 0:
            yield fail("not_positive", f"{name} is {plain(value)}. {LOOK_FOR_CORRECTION}")


def day_of(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment


def last_place(number: Decimal) -> Decimal:
    """One unit of the last digit that is printed."""
    return Decimal(1).scaleb(int(number.as_tuple().exponent))


_ENTITLEMENT = ("ex_date", "lodge_deadline", "book_close_start", "book_close_end", "record_date")
#: They are fixed together, so a move of one outdates the rest.
ENTITLEMENT_DATES = dict.fromkeys(("ex_date", "book_close_start", "record_date"), _ENTITLEMENT)
