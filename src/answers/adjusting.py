"""Prices and volumes that run on across corporate actions."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from ..core.events.event import Row
from . import actions
from .answer import Answer, Problem, day_in, rounded
from .ex_dates import placed_on
from .factors import ADJUSTED_ALREADY, ONE, Factor, factors, is_adjusted_already
from .market_data import Bar, MarketData

_LONGEST_NOTICE = timedelta(days=365)
_LONGEST_CLOSURE = timedelta(days=45)  # from an ex-date to the record date


class Adjusted(NamedTuple):
    stock_code: str
    date: date
    close: Decimal  # as it was traded
    adj_open: Decimal | None = None
    adj_high: Decimal | None = None
    adj_low: Decimal | None = None
    adj_close: Decimal | None = None
    adj_volume: Decimal | None = None
    total_return: Decimal | None = None  # the worth of 1, with all that is distributed put back into the shares
    dividend: Decimal | None = None  # for one share of the last day
    price_factor: Decimal | None = None  # both are those of all later actions together
    share_factor: Decimal | None = None
    event_ids: Sequence[str] = ()


def adjust(
    rows: Iterable[Row], market: MarketData, codes: Iterable[str], held: Sequence[Problem] = ()
) -> Answer[Adjusted]:
    """To the last day of each series. Days before an event that cannot be priced have no adjusted figures."""
    stocks = actions.by_stock(row for row in rows if row["type"] in actions.ACTIONS)
    lines: list[Adjusted] = []
    problems: list[Problem] = []
    waiting = defaultdict(list)
    for problem in held:
        waiting[problem.stock_code].append(problem)
    for code in sorted(codes):
        bars = market.prices[code]
        first, last = bars[0].day, bars[-1].day
        found = factors((row for row in stocks.get(code, ()) if _may_fall_in(row, first, last)), market, last)
        own = [*found.problems, *_unmoved(found.lines, market)]
        own += [one for one in waiting[code] if not one.day or first < one.day <= last + _LONGEST_CLOSURE]
        sure_from = min(max((problem.day or first for problem in own), default=first), last)
        lines += [Adjusted(code, bar.day, bar.close) for bar in bars if bar.day < sure_from]
        lines += _series(code, [bar for bar in bars if bar.day >= sure_from], found.lines)
        problems += own
    return Answer(Adjusted, lines, problems)


def _may_fall_in(row: Row, first: date, last: date) -> bool:
    if ex_date := day_in(row, "ex_date"):
        return first < ex_date <= last
    announced, placed = day_in(row, "announcement_date"), placed_on(row)
    if placed:
        return first < placed <= last + _LONGEST_CLOSURE and (announced or first) <= last
    return announced is None or first - _LONGEST_NOTICE < announced <= last


def _unmoved(found: Iterable[Factor], market: MarketData) -> Iterator[Problem]:
    for one in found:
        if is_adjusted_already(one.stock_code, one.ex_date, one.share_factor, market):
            yield Problem(one.stock_code, one.ex_date, one.event_ids[0], ADJUSTED_ALREADY.format("this change"))


def _series(code: str, bars: Sequence[Bar], found: Sequence[Factor]) -> list[Adjusted]:
    ahead = [factor for factor in found if factor.ex_date > bars[0].day]
    lines, price, shares = [], ONE, ONE
    for bar, before in zip(reversed(bars), [*reversed(bars[:-1]), bars[0]], strict=True):
        passed = []
        while ahead and ahead[-1].ex_date > before.day:
            passed.append(ahead.pop())
        paid = [factor.dividend_restated for factor in passed if factor.dividend_restated]
        quotes = (quote and rounded(quote * price) for quote in (bar.open, bar.high, bar.low, bar.close))
        line = Adjusted(code, bar.day, bar.close, *quotes)._replace(  # type: ignore[arg-type]
            adj_volume=bar.volume and rounded(bar.volume * shares),
            dividend=sum(paid, Decimal(0)) or None,
            price_factor=rounded(price),
            share_factor=rounded(shares),
            event_ids=[event_id for factor in passed for event_id in factor.event_ids],
        )
        lines.append((line, bar.close * price))
        for factor in passed:
            price, shares = price * factor.price_factor, shares * factor.share_factor
    return [line._replace(total_return=rounded(worth / lines[-1][1])) for line, worth in reversed(lines)]
