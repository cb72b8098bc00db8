"""A field's name and type, guessed from its label and one value."""

import re
from collections.abc import Callable, Container
from contextlib import suppress
from typing import Any, NamedTuple

from ...formats_utils.deserialize import amounts, dates
from ...formats_utils.deserialize.drafting import HONG_KONG
from ...formats_utils.spec_types import can_name_a_field

FILLERS = frozenset(re.findall(r"\w+", "a an and as at be by for from in is of on or the to up was were will with"))
_CASTS: dict[str, Callable[[str], object]] = {
    "date": dates.to_date,
    "time": lambda text: dates.to_moment(text, HONG_KONG),
    "rate": amounts.to_rate,
    "currency": amounts.to_currency,
    "count": lambda text: amounts.to_count(text if re.fullmatch(r"[1-9][\d,]*|0", text) else ""),
    "percent": lambda text: amounts.to_percent(text if text.endswith("%") else ""),
    "number": lambda text: amounts.to_number(text if "." in text else ""),
}


class Survey(NamedTuple):
    spec: dict[str, Any]  # for format.yaml
    printed: dict[str, str]  # each field's words in the sample
    language: str
    kind: str  # of document, in a few words


def field_name(label: str, taken: Container[str], kind: str = "field") -> str:
    """From the English words of its label. `kind` tells apart those that have none, or the same."""
    words = re.findall(r"[a-z][a-z0-9]*", label.lower())
    stem = "_".join(([word for word in words if word not in FILLERS] or words)[:5])
    numbered = (f"{stem or kind}_{number}" for number in range(1, 1000))
    return next(
        name for name in (stem, f"{stem}_{kind}".strip("_"), *numbered) if can_name_a_field(name) and name not in taken
    )


def typed(name: str, text: str) -> dict[str, Any]:
    """The field's `type`, and any `parts`, if the text is one value and no more."""
    for kind, cast in _CASTS.items():
        with suppress(ValueError):
            cast(text)
            return {"type": kind} | (with_parts(name, "base", "quote") if kind == "rate" else {})
    with suppress(ValueError):
        dates.to_period(text)
        return {"type": "date"} | with_parts(name, "end")
    with suppress(ValueError):
        if (price := amounts.to_price(text)).currency:
            return {"type": "money"} | (with_parts(name, "per") if (price.per or 1) != 1 else {})
    return {"type": "text"}


def with_parts(name: str, *parts: str) -> dict[str, Any]:
    return {"parts": {part: f"{name}_{part}" for part in parts}}


def value_of(text: str) -> object:
    """What twins have in common, however each prints it."""
    if day := re.search(dates.DATE, text):
        with suppress(ValueError):
            return dates.to_date(day[0])
    return re.sub(r"[^\d.]", "", text).strip(".") or text
