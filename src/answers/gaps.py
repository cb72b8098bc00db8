"""Signs that a company's history is not whole."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise
from math import prod
from typing import NamedTuple

from ..core.events.event import Row
from . import actions
from .answer import day_in
from .ex_dates import SPLITS, placed_on

_MISSING = " A monthly return between them is missing."
_DAY = timedelta(days=1)
_OUTCOME_WITHIN = timedelta(days=7)
_LONGEST_WAIT = timedelta(days=240)  # for the dates of an action, once it is announced
_SLACK = Fraction(13, 10)  # a month's placings, buybacks and options
_LARGE = Fraction(19, 10)


class Gap(NamedTuple):
    stock_code: str
    gap: str
    start: date | None
    end: date | None
    message: str
    event_ids: Sequence[str] = ()


def gaps(code: str, rows: Sequence[Row], outcomes: Sequence[Row], today: date) -> Iterator[Gap]:
    """`rows` are one stock's events, and `outcomes` each filing's word that there is a dividend or none."""
    classes = defaultdict(list)
    for row in sorted((row for row in rows if row["type"] == "share_capital"), key=lambda row: row["as_of"]):
        classes[row["listed_code"] or row["class_number"]].append(row)
    for returns in classes.values():
        yield from _unjoined(code, returns)
    own = classes.get(code) or classes.get(1, [])
    yield from _unborne(code, [row for row in own if row["report"] == "monthly"], rows)
    yield from _without_outcome(code, rows, outcomes, today)
    for row in (row for row in rows if row["type"] in actions.ACTIONS and not row["ex_date"]):
        announced = day_in(row, "announcement_date")
        if announced and (placed_on(row) or announced + _LONGEST_WAIT) < today:
            message = f"The {row['type'].replace('_', ' ')} has no ex-date. A later notice may be missing."
            yield Gap(code, "no_ex_date", announced, placed_on(row), message, [row["event_id"]])


def unsearched(code: str, searched: Iterable[tuple[date, date]], start: date, end: date) -> Iterator[Gap]:
    for first, last in [*sorted(searched), (end + _DAY, end)]:
        if start < first and start <= end:
            message = "No discovery of every category covers these days."
            yield Gap(code, "not_searched", start, min(first - _DAY, end), message)
        start = max(start, last + _DAY)


def _as_of(row: Row) -> date:
    return date.fromisoformat(row["as_of"])


def _unjoined(code: str, returns: Sequence[Row]) -> Iterator[Gap]:
    """A monthly return follows the month before, and a next-day return whichever return was last."""
    monthly = [row for row in returns if row["report"] == "monthly"]
    next_day = [pair for pair in pairwise(returns) if pair[1]["report"] != "monthly"]
    for before, after in (*pairwise(monthly), *next_day):
        missing = after["report"] == "monthly" and (_as_of(after) - _as_of(before)).days > 45
        span, ids = (_as_of(before), _as_of(after)), [before["event_id"], after["event_id"]]
        if before["closing_shares"] != after["opening_shares"] and span[0] != span[1]:
            shares = f"{before['closing_shares']:,} shares, and the next opens with {after['opening_shares']:,}"
            yield Gap(code, "returns_disagree", *span, f"A return closes with {shares}." + _MISSING * missing, ids)
        elif missing:
            yield Gap(code, "return_missing", *span, _MISSING.strip(), ids)


def _unborne(code: str, monthly: Sequence[Row], rows: Sequence[Row]) -> Iterator[Gap]:
    """Holds each month's change in the shares against the actions around it."""
    issues = (*actions.SHARE_CHANGES, *actions.OFFERS)
    dated = [(day, r) for r in rows if r["type"] in issues and r["new_shares"] and (day := placed_on(r))]
    dated = [(day, row) for day, row in dated if row.get("old_shares") or row.get("held_shares")]
    for report in (row for row in monthly if row["opening_shares"] and row["closing_shares"]):
        end = _as_of(report)
        start = end.replace(day=1)
        splits = [row for day, row in dated if row["type"] in SPLITS and start <= day <= end]
        issued = [row for day, row in dated if row["type"] not in SPLITS and -90 < (day - end).days <= 0]
        least = Fraction(prod(map(actions.ratio, splits)))
        most = least * (1 + sum(map(actions.ratio, issued)))
        slack = _SLACK if splits else _LARGE
        if not least / slack < Fraction(report["closing_shares"], report["opening_shares"]) < most * slack:
            moved = f"The shares go from {report['opening_shares']:,} to {report['closing_shares']:,}"
            kind, why = ("split_not_borne_out", "the split does not") if splits else ("shares_jump", "no action")
            message = f"{moved}, which {why} explain{'' if splits else 's'}."
            yield Gap(code, kind, start, end, message, [row["event_id"] for row in (*splits, report)])


def _without_outcome(code: str, rows: Sequence[Row], outcomes: Sequence[Row], today: date) -> Iterator[Gap]:
    days = {day for row in outcomes if (day := day_in(row, "announcement_date"))}
    for row in (row for row in rows if row["type"] == "board_meeting" and row["considers_dividend"]):
        met = day_in(row, "meeting_date")
        if met and met + _DAY < today and not any(met <= day <= met + _OUTCOME_WITHIN for day in days):
            message = "The board was to consider a dividend, and no filing declares or denies one."
            yield Gap(code, "no_outcome", met, met + _OUTCOME_WITHIN, message, [row["event_id"]])
