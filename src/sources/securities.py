"""HKEX's List of Securities, as a user has saved it."""

from pathlib import Path
from typing import NamedTuple

from ..core.markets import stock_code
from .sheets import read_records, told_where

_COLUMNS = {
    "stock_code": ("股份代號",),
    "name": ("name of securities", "股份名稱"),
    "category": ("分類",),
    "isin": ("國際證券號碼 (ISIN)",),
    "board_lot": ("買賣單位",),
}
_NOT_SHARES = ("warrant", "bull", "debt", "權證", "牛熊", "界內", "債券")


class Listed(NamedTuple):
    stock_code: str
    name: str
    isin: str | None
    board_lot: int | None


def read_securities(path: Path) -> list[Listed]:
    """Shares, trusts and funds."""
    found = []
    for place, cells in read_records(path, _COLUMNS, needed=("stock_code", "name")):
        if not any(word in cells.get("category", "").lower() for word in _NOT_SHARES):
            with told_where(place):
                lot = int(cells["board_lot"].replace(",", "")) if "board_lot" in cells else None
                found.append(Listed(stock_code(cells["stock_code"]), cells["name"], cells.get("isin"), lot))
    return found
