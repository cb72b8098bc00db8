"""Prices and exchange rates, as people and their libraries write them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from datetime import date, datetime
from decimal import Decimal
from functools import lru_cache

from ..answers.market_data import Bar, MarketData
from ..core.errors import UsageError
from ..core.markets import stock_code
from ..core.times import EXCHANGE_TIME, to_time
from .numbers import to_number
from .sheets import Rows, Sheet, read_records, told_where

CODE_NAMES = ("code", "stock", "symbol", "ticker", "股票代码", "代码", "股份代號")
_DATE_NAMES = ("datetime", "day", "trade_date", "日期")
_PRICES = {
    "close": ("收盘", "收盘价", "close price", "closing price"),
    "date": _DATE_NAMES,
    "stock_code": CODE_NAMES,
    "open": ("开盘", "开盘价", "open price"),
    "high": ("最高", "最高价", "high price"),
    "low": ("最低", "最低价", "low price"),
    "volume": ("成交量",),
}
_RATES = {
    "rate": ("close", "fx", "fx_rate", "exchange_rate"),
    "date": _DATE_NAMES,
    "currency": ("from", "base", "from_currency", "pair", "ticker"),
    "to": ("quote", "to_currency"),
}
_NO_VALUE = ("nan", "null", "none", "n/a", "#n/a", "-")
_PAIR = re.compile(r"([A-Z]{3})[ /._-]?([A-Z]{3})?(?:=X)?")


def read_market(prices: "Sheet | None", fx: "Sheet | None", distributed: Mapping[str, str] | None = None) -> MarketData:
    with told_where("--distributed"):
        codes = {event_id: stock_code(str(code)) for event_id, code in (distributed or {}).items()}
    return MarketData({} if prices is None else _read_prices(prices), {} if fx is None else _read_rates(fx), codes)


def _read_prices(sheet: Sheet) -> dict[str, list[Bar]]:
    """Rows with no code are under "". A day with no close had no trading."""
    stocks: dict[str, dict[date, Bar]] = defaultdict(dict)
    records = read_records(sheet, _PRICES, needed=("date",), reshape=_unstacked)
    has_codes = any("stock_code" in cells for _, cells in records)
    for place, cells in records:
        with told_where(place):
            code, day = stock_code(cells.pop("stock_code", "")) if has_codes else "", _trading_day(cells.pop("date"))
            values = {name: to_number(cell) for name, cell in cells.items() if cell.lower() not in _NO_VALUE}
            if min(values.values(), default=0) < 0:
                raise ValueError("a price below zero is an adjusted one; give prices as they were traded")
            if values.get("close") and stocks[code].setdefault(day, bar := Bar(day, **values)) != bar:
                raise ValueError(f"{day} is there twice, with other figures")
    if not stocks:
        raise UsageError("The prices have no close.")
    return {code: sorted(bars.values(), key=lambda bar: bar.day) for code, bars in stocks.items()}


def _read_rates(sheet: Sheet) -> dict[tuple[str, str], list[tuple[date, Decimal]]]:
    """A rate with no second currency is in Hong Kong dollars."""
    rates = defaultdict(list)
    for place, cells in read_records(sheet, _RATES, needed=("date", "currency", "rate"), reshape=_unstacked):
        with told_where(place):
            pair = _PAIR.fullmatch(re.sub("RMB|CNH", "CNY", (cells["currency"] + cells.get("to", "")).upper()))
            if not pair or to_number(cells["rate"]) <= 0:
                raise ValueError("give a currency such as USD or USD/HKD, and a rate above zero")
            rates[pair[1], pair[2] or "HKD"].append((_trading_day(cells["date"]), to_number(cells["rate"])))
    return {pair: sorted(dated) for pair, dated in rates.items()}


@lru_cache(maxsize=20_000)
def _trading_day(text: str) -> date:
    """Midnight at either exchange is on the same day in Hong Kong, though not in UTC."""
    found = to_time(text)
    return found.astimezone(EXCHANGE_TIME).date() if isinstance(found, datetime) else found


def _unstacked(rows: Rows) -> Rows:
    """`yfinance.download` writes a line of fields and a line of tickers, with a column for each pair."""
    heads = {cells[0].lower(): cells for _, cells in rows[:2] if cells}
    if heads.keys() != {"price", "ticker"}:
        return rows
    fields, tickers = list(dict.fromkeys(heads["price"][1:])), dict.fromkeys(heads["ticker"][1:])
    places = {pair: at for at, pair in enumerate(zip(heads["ticker"], heads["price"], strict=False))}

    def long() -> Iterator[tuple[int, list[str]]]:
        for number, cells in (row for row in rows[2:] if any(row[1][1:])):
            named = dict(enumerate(cells))
            for ticker in tickers:
                yield number, [cells[0], ticker, *(named.get(places.get((ticker, one), -1), "") for one in fields)]

    return [(1, ["date", "ticker", *fields]), *long()]
