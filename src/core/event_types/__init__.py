"""The event types that exdate ships."""

from .cash_dividend import CashDividend

BUILT_IN = (CashDividend,)

__all__ = ["BUILT_IN", "CashDividend"]
