"""The event types that exdate ships."""

from .board_meeting import BoardMeeting
from .capital_changes import BonusIssue, RightsIssue, ShareConsolidation, ShareSubdivision
from .cash_dividend import CashDividend
from .disclosures import Acquisition, BuybackOffer, Earnings, InsiderTrade, OrderWin, Shareholding
from .returns import ShareCapital, ShareRepurchase

__all__ = [
    "Acquisition",
    "BoardMeeting",
    "BonusIssue",
    "BuybackOffer",
    "CashDividend",
    "Earnings",
    "InsiderTrade",
    "OrderWin",
    "RightsIssue",
    "ShareCapital",
    "ShareConsolidation",
    "ShareRepurchase",
    "ShareSubdivision",
    "Shareholding",
]
