"""A holder's positions or trades."""

from collections.abc import Mapping

from ..answers.entitlements import Holding
from ..core.errors import UsageError
from ..core.events.types.withholding import HOLDER_CLASSES
from ..core.markets import stock_code
from ..core.times import to_day
from .numbers import to_number
from .prices import CODE_NAMES
from .sheets import Sheet, read_records, told_where

_COLUMNS = {
    "stock_code": CODE_NAMES,
    "quantity": ("shares", "qty", "position", "units"),
    "date": ("trade_date",),
    "side": ("buy/sell", "action"),
    "account": ("portfolio",),
    "holder_class": ("holder", "class"),
    "tax_rate": (),
}
_SIGNS = {"buy": 1, "b": 1, "bought": 1, "sell": -1, "s": -1, "sold": -1}


def read_holdings(sheet: Sheet, holder_class: str | None = None) -> list[Holding]:
    """`holder_class` serves the rows that have none."""
    holdings: list[Holding] = []
    kinds: dict[object, object] = {}
    for place, cells in read_records(sheet, _COLUMNS, needed=("stock_code", "quantity")):
        with told_where(place):
            one = _holding(({"holder_class": holder_class} if holder_class else {}) | cells)
            kind = one.day is None, one.holder_class, one.tax_rate
            if kinds.setdefault((one.account, one.stock_code), kind) != kind:
                raise ValueError("an account's rows for a stock must all have a date or none, and one class and rate")
            holdings.append(one)
    if not holdings:
        raise UsageError("There is no holding.")
    return holdings


def one_holding(stock: str, quantity: str, holder_class: str | None) -> Holding:
    with told_where("The holding"):
        return _holding({"stock_code": stock, "quantity": quantity, "holder_class": holder_class or ""})


def _holding(cells: Mapping[str, str]) -> Holding:
    quantity, side = to_number(cells["quantity"], count=True), cells.get("side", "").lower()
    if side and (side not in _SIGNS or quantity < 0 < _SIGNS[side]):
        raise ValueError("the side must be buy or sell, and a purchase cannot be less than none")
    holder = "_".join(cells.get("holder_class", "").lower().replace("-", " ").split()) or None
    if holder not in (None, *HOLDER_CLASSES):
        raise ValueError(f"the class of holder must be one of {', '.join(HOLDER_CLASSES)}")
    rate = to_number(cells["tax_rate"].removesuffix("%")) if "tax_rate" in cells else None
    if rate and not (1 <= rate <= 100 or (0 < rate < 1 and "%" in cells["tax_rate"])):
        raise ValueError("tax_rate is a percentage, such as 10")
    day = to_day(cells["date"]) if "date" in cells else None
    signed = abs(quantity) * _SIGNS[side] if side else quantity
    return Holding(stock_code(cells["stock_code"]), signed, day, cells.get("account"), holder, rate)
