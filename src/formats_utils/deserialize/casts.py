"""Picks the cast from a field's type."""

import re
from collections.abc import Callable, Mapping
from datetime import tzinfo
from functools import partial
from typing import Any

from ...core.events.evidence import ABSENCE_WORDS, Absent
from ...core.events.fields import Kind
from ...core.markets import stock_code
from ...core.pdf.passage import Passage
from ...core.text.lexicon import CURRENCY
from ...core.text.normalising import as_written, folded
from ...core.text.wording import Wording
from . import amounts, dates

#: Gives the field's `value`, and any other parts that the same words state. Raises ValueError.
Cast = Callable[[Passage], Mapping[str, Any]]

#: The further parts that a kind of value can have.
PARTS = {
    Kind.MONEY: ("currency", "per", "basis"),
    Kind.RATE: ("base", "quote"),
    Kind.DATE: ("end",),
    Kind.CHOICE: ("detail",),
}

_ABSENCES = {folded(words): state for state, wordings in ABSENCE_WORDS.items() for words in wordings}
_COUNTER = re.compile(rf"(\d{{5}}) ?(?:{CURRENCY})?[ ,;]*")


def to_absence(text: str) -> Absent | None:
    return _ABSENCES.get(folded(text))


def to_stock_codes(text: str) -> tuple[str, ...]:
    """`80700 RMB`, or several such."""
    if _COUNTER.sub("", text):
        raise ValueError("it is not a list of stock codes")
    return tuple(_COUNTER.findall(text))


def to_choice(words: Passage, choices: Mapping[Any, Wording]) -> dict[str, Any]:
    """The value whose wording matches, with the `detail` that a closing `*` took."""
    for value, wording in choices.items():
        if words.text in wording:
            match = wording.match(words.text)
            tail = len(match.groupdict().get("rest") or "") if match else 0
            return {"value": value, "detail": _last_characters(words.text, tail) or None}
    raise ValueError("it is not among the known wordings")


def cast_for(kind: Kind, *, zone: tzinfo, choices: Mapping[Any, Wording], period: bool = False) -> Cast:
    if kind in (Kind.CHOICE, Kind.FLAG):
        return partial(to_choice, choices=choices)
    if kind in (Kind.TEXT, Kind.TARGET):
        return lambda words: {"value": as_written(words.raw)}
    if kind is Kind.MONEY:
        return lambda words: amounts.to_price(words.text)._asdict()
    if kind is Kind.RATE:
        return lambda words: amounts.to_rate(words.text)._asdict()
    if period:
        return lambda words: dict(zip(("value", "end"), dates.to_period(words.text), strict=True))
    single: dict[Kind, Callable[[str], Any]] = {
        Kind.DATE: dates.to_date,
        Kind.TIME: partial(dates.to_moment, zone=zone),
        Kind.COUNT: amounts.to_count,
        Kind.NUMBER: amounts.to_number,
        Kind.PERCENT: amounts.to_percent,
        Kind.CURRENCY: amounts.to_currency,
        Kind.STOCK_CODE: stock_code,
        Kind.STOCK_CODES: to_stock_codes,
        Kind.LIST: lambda _: Absent.AMBIGUOUS,  # prose where a table could be
    }
    cast = single[kind]
    return lambda words: {"value": cast(words.text)}


def _last_characters(text: str, count: int) -> str:
    inked = [index for index, char in enumerate(text) if char != " "]
    return text[inked[-count] :] if count else ""
