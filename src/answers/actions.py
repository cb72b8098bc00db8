"""The events that change what a share is worth, and what they give for one share."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from fractions import Fraction

from ..core.events.event import Row
from ..core.events.evidence import Absent
from ..core.markets import trading_currency
from .answer import Problem, Unanswerable, day_in
from .ex_dates import PLACING, SPLITS, placed_on
from .market_data import MarketData

OFFERS = ("rights_issue", "open_offer")
SHARE_CHANGES = (*SPLITS, "bonus_issue")
ACTIONS = ("cash_dividend", *SHARE_CHANGES, *OFFERS, "distribution_in_specie")
#: The columns that a factor or an entitlement can depend on. Many thousands of rows are held at once.
TERMS = (
    *("event_id", "type", "pending_review", "announcement_date", "ex_date_state", "payment_date", *PLACING),
    *("declared_per_share", "declared_currency", "payment_per_share", "payment_currency", "exchange_rate"),
    *("alternate_currencies", "withholding", "withholding_state", "election_deadline", "acceptance_deadline"),
    *("old_shares", "new_shares", "held_shares", "price", "currency", "distributed", "dealing_start_date"),
)


def by_stock(rows: Iterable[Row]) -> dict[str, list[Row]]:
    stocks = defaultdict(list)
    for row in rows:
        stocks[row["stock_code"]].append(row)
    return dict(sorted(stocks.items()))


def by_ex_date(rows: Iterable[Row]) -> list[tuple[date, list[Row]]]:
    """Oldest first, without those that have none."""
    days = defaultdict(list)
    for row in rows:
        if row["ex_date"]:
            days[row["ex_date"]].append(row)
    return [(date.fromisoformat(day), some) for day, some in sorted(days.items())]


def undated(rows: Iterable[Row]) -> Iterator[Problem]:
    """An ex-date that is still to be announced puts no past figure in doubt."""
    for row in (row for row in rows if not row["ex_date"]):
        coming = row["ex_date_state"] == Absent.TO_BE_ANNOUNCED
        day = placed_on(row) or (None if coming else day_in(row, "payment_date", "announcement_date"))
        why = "its ex-date is still to be announced" if coming else "no ex-date is printed, and none follows"
        yield Problem(row["stock_code"], day, row["event_id"], why)


def require_settled(row: Row) -> None:
    if row["pending_review"]:
        raise Unanswerable("a held filing may revise it; see `exdate review`")


def ratio(row: Row) -> Fraction:
    """New shares for each old one."""
    new, old = row["new_shares"], row["old_shares" if row["type"] in SPLITS else "held_shares"]
    if not (new and old):
        raise Unanswerable("its ratio is not known")
    return Fraction(new, old)


def as_decimal(fraction: Fraction) -> Decimal:
    return Decimal(fraction.numerator) / fraction.denominator


def split_and_bonus(rows: Sequence[Row]) -> tuple[Fraction | int, Fraction | int]:
    """What each multiplies a holding by. Bonus issues of one day add up, and their shares are split too."""
    split: Fraction | int = 1
    bonus: Fraction | int = 1
    for row in rows:
        if row["type"] in SPLITS:
            split *= ratio(row)
        elif row["type"] == "bonus_issue":
            bonus += ratio(row)
    return split, bonus


def require_one_basis(row: Row, split: Fraction | int) -> None:
    """In Hong Kong, an offer that goes with a consolidation is in the new shares."""
    if split != 1 and row["type"] not in (*SHARE_CHANGES, *(OFFERS if row["stock_code"].isdigit() else ())):
        raise Unanswerable("a split has the same ex-date, so it may be for each old share or each new one")


def cash_per_share(row: Row, day: date, market: MarketData) -> Decimal:
    """In the currency that the stock trades in. A printed equivalent comes before any rate."""
    currency = trading_currency(row["stock_code"])
    for side in ("payment", "declared"):
        if row[f"{side}_currency"] == currency and row[f"{side}_per_share"]:
            return Decimal(row[f"{side}_per_share"])
    for other in row["alternate_currencies"] or ():
        if other["currency"] == currency and other["amount"] and other["per"]:
            return Decimal(other["amount"]) / int(other["per"])
    if not (row["declared_per_share"] and row["declared_currency"]):
        raise Unanswerable("its amount is not known")
    printed = row["payment_currency"] == currency and row["exchange_rate"]
    rate = Decimal(printed) if printed else market.rate(row["declared_currency"], currency, day)
    return Decimal(row["declared_per_share"]) * rate
