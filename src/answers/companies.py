"""Finds a company by any of its names and codes."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..core.errors import UsageError
from ..core.text.normalising import folded

_SHORT_FORMS = {"ltd": "limited", "co": "company", "corp": "corporation", "hldgs": "holdings", "intl": "international"}
_MOST_NAMED = 8


class Company(NamedTuple):
    stock_code: str
    names: list[str]  # in either language, past and present
    other_codes: list[str]
    isin: str | None = None
    board_lot: int | None = None
    events: int = 0
    filings: int = 0
    last_released_at: str | None = None


class Directory:
    def __init__(self, companies: Iterable[Company]) -> None:
        self.companies = sorted(companies, key=lambda company: company.stock_code)
        self._by_key: dict[str, list[Company]] = defaultdict(list)
        for company in self.companies:
            for key in {company.stock_code, *company.other_codes, company.isin or "", *company.names} - {""}:
                self._by_key[_key(key)].append(company)

    def exactly(self, words: str) -> list[Company]:
        """Of a security's counters, those that have events."""
        return _with_events(list({one.stock_code: one for one in self._by_key.get(_key(words), ())}.values()))

    def search(self, words: str) -> list[Company]:
        """Those with the words in a name or a code. One that goes by just these words comes first."""
        wanted = _key(words)
        found = {company.stock_code for key, some in self._by_key.items() if wanted in key for company in some}
        exact = {company.stock_code for company in self._by_key.get(wanted, ())}
        return sorted(
            (one for one in self.companies if one.stock_code in found), key=lambda one: one.stock_code not in exact
        )

    def find(self, words: str, *, is_code: bool) -> Company | None:
        """Words that could be a symbol must be a whole word of the name."""
        whole = re.compile(rf"(?i)(?<!\w){re.escape(words)}(?!\w)")
        near = (one for one in self.search(words) if not is_code or any(map(whole.search, one.names)))
        found = self.exactly(words) or ([] if words.isdigit() else _with_events(list(near)))
        if len(found) > 1:
            named = ", ".join(f"{one.stock_code} ({next(iter(one.names), '?')})" for one in found[:_MOST_NAMED])
            raise UsageError(f"{words} could be any of {len(found)}: {named}. Give its code.")
        return found[0] if found else None


def _with_events(companies: list[Company]) -> list[Company]:
    counters = {code for one in companies if one.events for code in one.other_codes}
    return [one for one in companies if one.events or one.stock_code not in counters]


def _key(text: str) -> str:
    return folded("".join(_SHORT_FORMS.get(word, word) for word in re.findall(r"[\w&]+", text.casefold())))
