"""What a holder gets: cash before and after tax, new shares and rights."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction
from math import trunc
from typing import NamedTuple

from ..core.events.event import Row
from ..core.events.evidence import Absent
from ..core.events.types.withholding import Withholding
from . import actions
from .answer import Answer, Problem, Unanswerable, day_in, rounded
from .ex_dates import SPLITS, placed_on

_POSITIONS = (
    "A position with no date is taken as the quantity held on every ex-date. Give dated trades to follow splits."
)


class Holding(NamedTuple):
    """A trade, or with no day a position."""

    stock_code: str
    quantity: Decimal
    day: date | None = None
    account: str | None = None
    holder_class: str | None = None
    tax_rate: Decimal | None = None  # a percentage, for a holder who knows it


class Entitlement(NamedTuple):
    account: str | None
    stock_code: str
    type: str
    ex_date: date | None
    quantity: Decimal  # held before the ex-date
    event_id: str
    currency: str | None = None
    gross: Decimal | None = None
    tax_rate: Decimal | None = None
    tax: Decimal | None = None
    net: Decimal | None = None
    tax_rates: str | None = None  # all that the filing gives
    new_shares: int | None = None  # less than none after a consolidation
    rights: int | None = None
    subscription_cost: Decimal | None = None
    distributed: str | None = None
    record_date: date | None = None
    deadline: date | None = None  # to choose or to accept
    payment_date: date | None = None


def entitlements(rows: Iterable[Row], holdings: Sequence[Holding], start: date, end: date) -> Answer[Entitlement]:
    stocks = actions.by_stock(row for row in rows if row["type"] in actions.ACTIONS)
    accounts = defaultdict(list)
    for holding in holdings:
        accounts[holding.account or "", holding.stock_code].append(holding)
    found = [one for key, own in sorted(accounts.items()) for one in _followed(own, stocks.get(key[1], ()))]
    lines = [
        one for one in found if isinstance(one, Entitlement) and _within(one.ex_date or one.record_date, start, end)
    ]
    problems = [one for one in found if isinstance(one, Problem) and _within(one.day, start, end)]
    notes = [_POSITIONS] if any(holding.day is None for holding in holdings) else []
    return Answer(Entitlement, lines, list(dict.fromkeys(problems)), notes)


def _within(day: date | None, start: date, end: date) -> bool:
    return day is None or start <= day <= end


def _followed(holdings: Sequence[Holding], rows: Sequence[Row]) -> Iterator[Entitlement | Problem]:
    """A trade counts if it was made before the ex-date. New shares count from the ex-date that gave them."""
    holder, trades = holdings[0], sorted(holdings, key=lambda trade: trade.day or date.min, reverse=True)
    days = actions.by_ex_date(rows) + [(placed_on(row) or date.max, [row]) for row in rows if not row["ex_date"]]
    quantity, last_trade, lost_at = Decimal(0), date.min, None
    for day, some in sorted(days, key=lambda pair: pair[0]):
        while trades and (trades[-1].day or date.min) < day:
            quantity, last_trade = quantity + trades[-1].quantity, trades.pop().day or date.min
        gained = 0
        for row in some if quantity else ():
            try:
                if lost_at:
                    raise Unanswerable(f"the holding is not known after {lost_at}")
                if not row["ex_date"] and last_trade > (day_in(row, "announcement_date") or date.min):
                    raise Unanswerable("its ex-date is not known, and the holding has changed since it was announced")
                line = _entitlement(row, some, quantity, holder)
                gained += (line.new_shares or 0) if row["type"] in actions.SHARE_CHANGES else 0
                yield line
                if line.gross and holder.holder_class and line.tax_rate is None:
                    told = f"the filing gives {line.tax_rates}" if line.tax_rates else "no rates were read"
                    raise Unanswerable(f"the tax is not known, since {told}; give your own in a tax_rate column")
            except Unanswerable as error:
                yield Problem(holder.stock_code, None if day == date.max else day, row["event_id"], str(error))
                if holder.day and row["type"] in actions.SHARE_CHANGES:
                    lost_at = lost_at or row["event_id"]
        quantity += gained if holder.day else 0


def _entitlement(row: Row, same_day: Sequence[Row], quantity: Decimal, holder: Holding) -> Entitlement:
    """Fractions of a share are dropped."""
    split, _ = actions.split_and_bonus(same_day)
    actions.require_settled(row)
    actions.require_one_basis(row, split)
    line = Entitlement(
        holder.account, holder.stock_code, row["type"], day_in(row, "ex_date"), quantity, row["event_id"]
    )
    line = line._replace(
        record_date=day_in(row, "record_date"),
        deadline=day_in(row, "election_deadline", "acceptance_deadline"),
        payment_date=day_in(row, "payment_date", "dealing_start_date"),
    )
    if row["type"] == "cash_dividend":
        return _in_cash(line, row, holder)
    if row["type"] in SPLITS:
        return line._replace(new_shares=trunc(Fraction(quantity) * actions.ratio(row)) - trunc(quantity))
    count = trunc(Fraction(quantity) * split * actions.ratio(row))
    if row["type"] in actions.OFFERS:
        cost = count * Decimal(row["price"]) if row["price"] else None
        return line._replace(rights=count, currency=row["currency"], subscription_cost=cost)
    return line._replace(new_shares=count, distributed=row.get("distributed"))


def _in_cash(line: Entitlement, row: Row, holder: Holding) -> Entitlement:
    side = "payment" if row["payment_per_share"] and row["payment_currency"] else "declared"
    if not row[f"{side}_per_share"]:
        raise Unanswerable("its amount is not known")
    gross = line.quantity * Decimal(row[f"{side}_per_share"])
    table = [Withholding.model_validate(one, strict=False) for one in row["withholding"] or ()]
    told = ", ".join(f"{one.rate}% for {one.holder_class or one.holder}" for one in table)
    line = line._replace(currency=row[f"{side}_currency"], gross=rounded(gross), tax_rates=told or None)
    untaxed = row["withholding_state"] == Absent.NOT_APPLICABLE
    rate = Decimal(0) if untaxed else _rate_for(holder, table)
    if rate is None:
        return line
    return line._replace(tax_rate=rate, tax=rounded(gross * rate / 100), net=rounded(gross - gross * rate / 100))


def _rate_for(holder: Holding, table: Sequence[Withholding]) -> Decimal | None:
    """A line whose holders were not understood may be this holder's too."""
    if holder.tax_rate is not None:
        return holder.tax_rate
    own = [one for one in table if one.holder_class and one.holder_class in (holder.holder_class, "all")]
    rates = {one.rate for one in table if one in own or one.holder_class is None}
    return rates.pop() if own and len(rates) == 1 else None
