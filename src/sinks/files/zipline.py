"""The tables that zipline's adjustment writer takes, with a symbol in place of its sid."""

from collections.abc import Iterator, Mapping
from datetime import date
from pathlib import Path

from ...answers import actions
from ...answers.answer import Problem, Unanswerable, rounded
from ...answers.factors import Factor, factors
from ...answers.market_data import MarketData
from ...core.events.event import Row, plain
from ...core.sinks import SinkError
from . import Parcel, replacing
from .text import save_csv

_HEADERS = {
    "dividends": ("symbol", "ex_date", "declared_date", "record_date", "pay_date", "amount"),
    "splits": ("symbol", "effective_date", "ratio"),
    "mergers": ("symbol", "effective_date", "ratio"),
    "refused": ("symbol", "event_id", "why"),
}
_Line = tuple[str, tuple[object, ...]]


def write_adjustments(parcel: Parcel, folder: Path) -> None:
    rows = [row | {"evidence": None} for row in parcel.rows if row["type"] in actions.ACTIONS]
    tables: dict[str, list[Row]] = {name: [] for name in _HEADERS}
    for name, values in _lines(rows, parcel.market):
        tables[name].append(dict(zip(_HEADERS[name], map(plain, values), strict=True)))
    for name, lines in tables.items():
        with replacing(folder / f"{name}.csv") as draft:
            save_csv(lines, draft, _HEADERS[name])
    if refused := tables["refused"]:
        raise SinkError(f"events left out of the tables: {len(refused)}. {folder / 'refused.csv'} says why.")


def _lines(rows: list[Row], market: MarketData) -> Iterator[_Line]:
    """zipline prices a dividend by itself. Its `mergers` change only prices, as rights and distributions do."""
    for own in actions.by_stock(rows).values():
        yield from map(_refused, actions.undated(own))
        for day, some in actions.by_ex_date(own):
            yield from (_dividend(row, some, day, market) for row in some if row["type"] == "cash_dividend")
    changes = factors((r for r in rows if r["type"] in actions.SHARE_CHANGES and r["ex_date"]), MarketData(), date.max)
    yield from (("splits", (one.stock_code, one.ex_date, one.price_factor)) for one in changes.lines)
    yield from map(_refused, changes.problems)
    others = {
        r["event_id"]: r for r in rows if r["type"] not in ("cash_dividend", *actions.SHARE_CHANGES) and r["ex_date"]
    }
    whole = factors(rows if others else (), market, date.max)
    yield from (line for one in whole.lines for line in _merger(one, others))
    yield from (_refused(problem) for problem in whole.problems if problem.event_id in others)


def _refused(problem: Problem) -> _Line:
    return "refused", (problem.stock_code, problem.event_id, problem.why)


def _dividend(row: Row, same_day: list[Row], day: date, market: MarketData) -> _Line:
    try:
        actions.require_settled(row)
        actions.require_one_basis(row, actions.split_and_bonus(same_day)[0])
        amount = actions.cash_per_share(row, day, market)
    except Unanswerable as error:
        return "refused", (row["stock_code"], row["event_id"], str(error))
    days = day, row["announcement_date"], row["record_date"], row["payment_date"]
    return "dividends", (row["stock_code"], *days, amount)


def _merger(factor: Factor, others: Mapping[str, Row]) -> Iterator[_Line]:
    """What is left of the day's factor once its dividends and splits are taken out."""
    if factor.close and not others.keys().isdisjoint(factor.event_ids):
        rest = factor.price_factor * factor.share_factor / (1 - (factor.dividend or 0) / factor.close)
        yield "mergers", (factor.stock_code, factor.ex_date, rounded(rest))
