from collections.abc import Iterator, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

from exdate.formats_utils import Currency, Derived, Event, Evidence, Percent, TargetName


class Holding(Event):
    essential = ("company", "subfund", "quantity", "market_value", "currency")

    company: TargetName | None = None
    subfund: str | None = None
    quantity: Decimal | None = None  # a bond's face value
    market_value: Decimal | None = None
    currency: Currency | None = None
    pct_net_assets: Percent | None = None
    page: int | None = None

    @classmethod
    def derive(cls, values: Mapping[str, Any], evidence: Mapping[str, tuple[Evidence, ...]]) -> Iterator[Derived]:
        yield "page", evidence["company"][0].page, ("company",)

    def summary(self) -> str:
        return f"{self.company} {self.currency} {self.market_value}"


class EquityHolding(Holding):
    type = "equity_holding"


class BondHolding(Holding):
    type = "bond_holding"

    interest_rate: Percent | None = None
    maturity: date | None = None
