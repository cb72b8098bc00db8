"""Price and share factors, for each security and ex-date."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from ..core.events.event import Row
from ..core.markets import trading_currency
from . import actions
from .answer import Answer, Problem, Unanswerable, rounded
from .market_data import MarketData

ONE, ZERO = Decimal(1), Decimal(0)
ADJUSTED_ALREADY = "the prices do not move at {}, so they seem to be adjusted already; give them as they were traded"
_PLAIN_JUMP = Decimal("1.5")  # a smaller one could be lost in a day's trading


class Factor(NamedTuple):
    stock_code: str
    ex_date: date
    price_factor: Decimal  # multiplies earlier prices
    share_factor: Decimal  # multiplies a holding; rights are not taken up
    dividend: Decimal | None
    dividend_restated: Decimal | None  # for one of today's shares
    currency: str
    close: Decimal | None  # the last before the ex-date, if the factor depends on it
    types: list[str]
    event_ids: list[str]


def factors(rows: Iterable[Row], market: MarketData, today: date) -> Answer[Factor]:
    """An ex-date with an event that cannot be priced has no row."""
    lines: list[Factor] = []
    problems: list[Problem] = []
    for code, own in actions.by_stock(row for row in rows if row["type"] in actions.ACTIONS).items():
        stock = _Stock(code, own, market)
        lines += stock.restated(today)
        problems += stock.problems
    return Answer(Factor, lines, problems)


def is_adjusted_already(code: str, day: date, shares: Decimal, market: MarketData) -> bool:
    """Whether the prices pass a large split almost unmoved, as Yahoo's do."""
    before, after = market.around(code, day)
    if not (before and after) or 1 / _PLAIN_JUMP < shares < _PLAIN_JUMP:
        return False
    return abs((after.close / before.close).ln()) < abs(shares.ln()) / 3


class _Stock:
    def __init__(self, code: str, rows: Sequence[Row], market: MarketData) -> None:
        self._code, self._market, self._currency = code, market, trading_currency(code)
        self.problems = list(actions.undated(rows))
        self._days = actions.by_ex_date(rows)
        self._shares = dict(self._share_factors())
        self._unknown_until = max(
            (
                problem.day or date.min
                for problem in actions.undated(row for row in rows if row["type"] in actions.SHARE_CHANGES)
            ),
            default=date.min,
        )
        flat = (
            day for day, shares in self._shares.items() if shares and is_adjusted_already(code, day, shares, market)
        )
        self._adjusted_at = max(flat, default=date.min)
        self._found: dict[date, Factor | None] = {}
        for day, some in self._days:
            try:
                self._found[day] = self._factor(day, some)
            except Unanswerable as error:
                self._found[day] = None
                self.problems += [Problem(code, day, row["event_id"], str(error)) for row in some]

    def restated(self, today: date) -> list[Factor]:
        """A dividend is restated only if every later change of the shares is known."""
        lines, later = [], ONE
        for day, factor in reversed(self._found.items()):
            later *= self._shares.get(day, ONE) if day <= today else ONE
            if factor and factor.dividend and later and day > self._unknown_until:
                factor = factor._replace(dividend_restated=rounded(factor.dividend / later))
            lines += [factor] if factor else []
        return lines[::-1]

    def _share_factors(self) -> Iterator[tuple[date, Decimal]]:
        """Zero where it is not known."""
        for day, rows in self._days:
            if changes := [row for row in rows if row["type"] in actions.SHARE_CHANGES]:
                try:
                    for row in changes:
                        actions.require_settled(row)
                    split, bonus = actions.split_and_bonus(changes)
                    yield day, actions.as_decimal(Fraction(split * bonus))
                except Unanswerable:
                    yield day, ZERO

    def _factor(self, day: date, rows: Sequence[Row]) -> Factor:
        """What is paid out leaves the price, what is subscribed joins it, and the rest is spread over more shares."""
        split, bonus = actions.split_and_bonus(rows)
        for row in rows:
            actions.require_settled(row)
            actions.require_one_basis(row, split)
        cash = sum((actions.cash_per_share(r, day, self._market) for r in rows if r["type"] == "cash_dividend"), ZERO)
        kind = sum((self._in_specie(row, day) for row in rows if row["type"] == "distribution_in_specie"), ZERO)
        offers = [self._offer(row, day) for row in rows if row["type"] in actions.OFFERS]
        shares, close = self._shares.get(day, ONE), None
        price = 1 / shares
        if cash or kind or offers:
            close = self._close(day)
            each, count = (actions.as_decimal(Fraction(one)) if one != 1 else ONE for one in (split, bonus))
            worth = close / each - cash - kind
            if worth <= 0:
                raise Unanswerable(f"it pays out {rounded(cash + kind):f}, and the last close is only {close:f}")
            taken = [(new, cost) for new, cost in offers if cost < worth / count]
            price = (worth + sum(new * cost for new, cost in taken)) / (count + sum(new for new, _ in taken)) / close
        return Factor(
            self._code,
            day,
            rounded(price),
            rounded(shares),
            rounded(cash) if cash else None,
            None,
            self._currency,
            close and rounded(close),
            [row["type"] for row in rows],
            [row["event_id"] for row in rows],
        )

    def _close(self, day: date) -> Decimal:
        """If the stock has not traded since an earlier action, its close is carried through that."""
        if day <= self._adjusted_at:
            raise Unanswerable(ADJUSTED_ALREADY.format(f"the split of {self._adjusted_at}"))
        bar = self._market.last_close(self._code, day)
        close = bar.close
        for earlier, factor in reversed(self._found.items()):
            if earlier <= bar.day:
                break
            if factor is None:
                raise Unanswerable(f"the last close is from before the action of {earlier}, which has no factor")
            close *= factor.price_factor
        return close

    def _offer(self, row: Row, day: date) -> tuple[Decimal, Decimal]:
        if not (row["price"] and row["currency"]):
            raise Unanswerable("its subscription price is not known")
        return actions.as_decimal(actions.ratio(row)), self._converted(Decimal(row["price"]), row["currency"], day)

    def _in_specie(self, row: Row, day: date) -> Decimal:
        count, code = actions.as_decimal(actions.ratio(row)), self._market.distributed.get(row["event_id"])
        if code is None:
            what = row["distributed"] or "what is distributed"
            raise Unanswerable(f"it needs the price of {what}; name its code with --distributed {row['event_id']}=CODE")
        return count * self._converted(self._market.last_close(code, day).close, trading_currency(code), day)

    def _converted(self, amount: Decimal, currency: str, day: date) -> Decimal:
        return amount if currency == self._currency else amount * self._market.rate(currency, self._currency, day)
