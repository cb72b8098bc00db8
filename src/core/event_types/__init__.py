"""The event types that exdate ships."""

from .board_meeting import BoardMeeting
from .capital_changes import BonusIssue, RightsIssue, ShareConsolidation, ShareSubdivision
from .cash_dividend import CashDividend
from .returns import ShareCapital, ShareRepurchase

__all__ = [
    "BoardMeeting",
    "BonusIssue",
    "CashDividend",
    "RightsIssue",
    "ShareCapital",
    "ShareConsolidation",
    "ShareRepurchase",
    "ShareSubdivision",
]
