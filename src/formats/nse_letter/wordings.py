"""The labels and choices against which the verifier holds every citation."""

from typing import Any

from ...formats_utils import Absent, Phrases, Regex
from . import buybacks, deals, dividends, earnings, entitlement, holdings, insiders, share_issues
from .figures import RUPEE
from .heading import SYMBOL_LABEL
from .mentions import ACQUISITION, BONUS, DIVIDEND, ORDER, RIGHTS, SPLIT

_ANY = Regex(".")
_DATE = Regex(r"\d")  # its place names it: the head of a letter or of a column
_RUPEES = Regex(RUPEE, "la[ck]|cr")
_FORM = Regex("form|regulation 7")
_RATIO = [share_issues.FOR_EVERY, BONUS, RIGHTS, SPLIT]
_LATER = {Absent.TO_BE_ANNOUNCED: entitlement.LATER}

LABELS: dict[str, Phrases] = {
    "stock_code": SYMBOL_LABEL,
    "language": _ANY,
    **dict.fromkeys(("announcement_date", "period_end"), _DATE),
    **dict.fromkeys(("currency", "declared_currency"), _RUPEES),
    **dict.fromkeys(("declared_amount", "declared_percent", "declared_per", "face_value"), DIVIDEND),
    "financial_year_end": Regex("year end"),
    "record_date": entitlement.RECORD_DATE,
    "ex_date": Regex(r"\bex\b"),
    "payment_date": Regex("pa[iy]|credited|made"),
    **dict.fromkeys(("book_close_start", "book_close_end"), entitlement.CLOSURE),
    **dict.fromkeys(("new_shares", "held_shares"), _RATIO),
    **dict.fromkeys(("old_shares", "face_value_before", "face_value_after"), SPLIT),
    "price": [Regex(r"price|\bat\b"), RIGHTS],
    "premium": Regex("premium"),
    "max_price": Regex("price"),
    "max_amount": Regex("amount|consideration|sum|size|aggregating"),
    "max_shares": buybacks.SHARES,
    "value": [deals.ORDER_SIZE, deals.COST, ORDER, ACQUISITION, _FORM],
    "client": [deals.CLIENT, deals.FROM],
    "target": deals.TARGET,
    "revenue": earnings.REVENUE,
    "net_profit": earnings.PROFIT,
    "eps": earnings.BASIC,
    "as_of": holdings.AS_OF,
    **dict.fromkeys(("promoter_pct", "pledged_pct"), holdings.PROMOTERS),
    "public_pct": holdings.PUBLIC,
    "fii_pct": holdings.FOREIGNERS,
    "shares": _FORM,
}
CHOICES: dict[str, dict[Any, Phrases]] = {
    "status": {"new": _ANY, "update": _ANY},
    **{field: {"INR": _RUPEES} for field in ("currency", "declared_currency")},
    "declared_per": {1: [dividends.PER_SHARE, Regex("%|per ?cent")]},
    "basis": {"share": dividends.PER_SHARE},
    "dividend_type": {**dividends.TYPES},
    "dividend_nature": {"special": dividends.SPECIAL, "ordinary": DIVIDEND},
    "proposed": {True: dividends.VOTE, False: dividends.DECLARED},
    "consolidated": {**earnings.BASES},
    "side": {**insiders.SIDES},
    **{field: {**_LATER} for field in ("record_date", "new_shares", "held_shares", "price")},
}
