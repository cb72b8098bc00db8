"""Numbers as people type them into a table."""

import re
from decimal import Decimal

_PLAIN = re.compile(r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d\d?)?")
_GROUPED = re.compile(r"[-+]?\d{1,3}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?(?:\d+|\d{1,3}(?:\.\d{3})+),\d+")
_EITHER = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")


def to_number(text: str, *, count: bool = False) -> Decimal:
    """`1,000` is a thousand as a count and in doubt as a price, and `1.000` the other way round."""
    if (either := _EITHER.fullmatch(text)) and (either[1] == ".") == count:
        raise ValueError(f"{text!r} could have a decimal mark or a thousands separator; write it without the latter")
    if _GROUPED.fullmatch(text) and not text.lstrip("+-").startswith("0"):
        text = text.replace(",", "")
    elif _DECIMAL_COMMA.fullmatch(text):
        text = text.replace(".", "").replace(",", ".")
    if not _PLAIN.fullmatch(text):
        raise ValueError(f"{text!r} is not a number")
    return Decimal(text)
