"""One line of a dividend's tax table."""

import re
from typing import Any, Literal

from pydantic import model_validator

from ..event import Item
from ..fields import Percent

#: Residence is in mainland China, so an investor through Stock Connect is resident.
HOLDER_CLASSES = ("non_resident_enterprise", "non_resident_individual", "resident_enterprise", "resident_individual")

_ALL = re.compile(r"(?i)all (?:share|unit)holders|(?:所有|全體)股東")
_ABROAD = re.compile(
    r"(?i)non\W*(?:PRC\W*)?resident|outside (?:the )?PRC|overseas|foreign|非居民|非中國內地|境外|非個人居民"
)
_AT_HOME = re.compile(r"(?i)resident|mainland|(?:stock|hong kong) connect|southbound|居民|內地|港股通")
_KINDS = {"enterprise": re.compile(r"(?i)enterprise|corporate|企業"), "individual": re.compile(r"(?i)individual|個人")}


class Withholding(Item):
    holder: str | None = None
    holder_class: (
        Literal[
            "non_resident_enterprise", "non_resident_individual", "resident_enterprise", "resident_individual", "all"
        ]
        | None
    ) = None
    rate: Percent | None = None
    condition: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _coded(cls, values: Any) -> Any:
        if isinstance(values, dict) and isinstance(values.get("holder"), str) and not values.get("holder_class"):
            return values | {"holder_class": _class_of(values["holder"])}
        return values


def _class_of(holder: str) -> str | None:
    """None unless the words give one kind of holder and one residence."""
    if _ALL.fullmatch(holder):
        return "all"
    kinds = [kind for kind, words in _KINDS.items() if words.search(holder)]
    residence = "non_resident" if _ABROAD.search(holder) else "resident" if _AT_HOME.search(holder) else None
    return f"{residence}_{kinds[0]}" if residence and len(kinds) == 1 else None
