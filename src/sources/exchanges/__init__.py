"""Finding filings at an exchange."""

from .exchange import Exchange
from .hkex import Hkex
from .nse import Nse

EXCHANGES: dict[str, Exchange] = {exchange.name: exchange for exchange in (Hkex(), Nse())}
