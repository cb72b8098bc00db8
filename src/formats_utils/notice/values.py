"""The value in a cell or after a label, which may have more words than the value itself."""

import re
from collections.abc import Mapping, Sequence
from datetime import tzinfo
from decimal import Decimal
from typing import Any, NamedTuple

from ...core.events.evidence import Cited
from ...core.events.fields import Kind
from ...core.pdf.passage import NOTHING, Passage
from ...core.text import lexicon
from ...core.text.lexicon import CURRENCY, DIGITS
from ...core.text.normalising import quoted
from ...core.text.wording import Regex, Wording
from ..deserialize import amounts
from ..deserialize.casts import cast_for, to_absence
from ..deserialize.days import day_in
from ..tables.columns import ZERO
from ..text_extract.prose import find_all
from ..text_extract.sayings import FIGURES, PER, PERIOD

_BEFORE = Regex(
    r"(?:on(?: or about)?|from|at|(?:up to|an? (?:total|aggregate|maximum) of)(?: an? \w+ of)?|approximately"
    r"|[於由自約]|合共|最多|總[數共計]|每[^\d]{0,8}?|每\d+股|[\d:.]+ ?[ap]\.?m\.?,?(?: on)?|[ ,])*"
)
_EXPLAINS = Regex(r"^[^\d]{0,40}?(?:\(|[,.。] ?(?:being|which|representing|of which|the |即|相當於|為|乃|其中|該|此))")
_CHANGES = Regex(
    r"^[ (,]*(?:\w+ ){0,2}(?:decrease|decline|drop|fall|lower|less|fewer|down|loss|deficit|or (?:more|above|below|later"
    r"|earlier))\b|^[(,]?[^,。\d]{0,2}?(?:下[降跌]|減[少幅]|跌幅|虧損|或以[上下前後])"
)
_CLOSING = re.compile(r" ?\)%?")
_DIGIT = re.compile(r"\d")
_PERCENTAGE = Regex(rf"(?:votes|shares|[股票])? ?\(? ?(?P<percent>{DIGITS} ?%?) ?\)?%?")
_UNITS = Regex(r"'000|thousand|million|billion|百萬|[千萬億]|cents|仙")
_CURRENCY = Regex(rf"(?-i:(?<![A-Za-z])(?:{CURRENCY})(?![A-Za-z]))")
_PATTERNS = {kind: Regex(pattern) for kind, pattern in FIGURES.items()}
_BARE, _PERIOD = Regex(FIGURES[Kind.NUMBER]), Regex(PERIOD)


class Place(NamedTuple):
    """Words that should be one field's value, and what stands around them."""

    words: Passage
    label: Passage
    units: Passage = NOTHING  # a label or the tiers of a header, which may give a currency or a scale
    around: Passage = NOTHING  # in a sentence, where an amount may be for several shares
    years: Sequence[Passage] = ()
    after: Passage = NOTHING  # in a sentence, the words after a phrase that ends with its value


class Cast(NamedTuple):
    kind: Kind
    parts: Sequence[str]
    choices: Mapping[Any, Wording]
    zone: tzinfo

    def __call__(self, place: Place) -> dict[str, Cited]:
        """The `value`, and its other parts. Raises ValueError."""
        words, label = place.words, place.label
        if not words:
            raise ValueError("it is empty")
        if absence := to_absence(words.text.rstrip(".。")):
            return {"value": Cited(absence, words, label)}
        if self.kind in FIGURES:
            return self._figure(place)
        parts = cast_for(self.kind, zone=self.zone, choices=self.choices)(words)
        return {part: Cited(value, words, label) for part, value in parts.items() if value is not None}

    def _figure(self, place: Place) -> dict[str, Cited]:
        figure, rest = self._leading(place.words)
        label = place.label
        may_have_share = "percent" in self.parts or (self.kind is Kind.COUNT and "%" in rest.text)
        percent = _PERCENTAGE.fullmatch(rest.text) if may_have_share else None
        if _DIGIT.search(PER.compiled.sub("", rest.text)) and not (percent or _EXPLAINS.search(rest.text)):
            raise ValueError("it has more figures than one")
        if change := _CHANGES.search((rest + place.after).text):
            raise ValueError(f"the words after it, {quoted(change[0])}, may change its meaning")
        if self.kind is Kind.DATE and "end" not in self.parts:
            return {"value": day_in(figure, label, place.years)}
        if self.kind not in (Kind.MONEY, Kind.COUNT, Kind.NUMBER, Kind.PERCENT):
            parts = cast_for(self.kind, zone=self.zone, choices={}, period="end" in self.parts)(figure)
            return {part: Cited(value, figure, label) for part, value in parts.items()}
        found = {"value": self._number(figure, place)}
        if percent:
            share = rest.group(percent, "percent")
            found["percent"] = Cited(amounts.to_percent(share.text), share, label)
            if found["percent"].value > 100:
                raise ValueError("it has more figures than one")
        return found | (self._of_money(figure, place) if self.kind is Kind.MONEY else {})

    def _leading(self, words: Passage) -> tuple[Passage, Passage]:
        """The figure with which the words start, and what follows it."""
        is_number = self.kind in (Kind.MONEY, Kind.COUNT, Kind.NUMBER, Kind.PERCENT)
        if is_number and (zero := words.find(r"^[^(\d]+(?=$|\()")).text in ZERO:
            return zero, words[len(zero.text) :]
        patterns = [_PERIOD if "end" in self.parts else _PATTERNS[self.kind], *([_BARE] if is_number else [])]
        for match in filter(None, (pattern.search(words.text) for pattern in patterns)):
            before, closing = words.text[: match.start()], _CLOSING.match(words.text, match.end())
            if is_number and before == "(" and closing:  # as accounts print a negative number
                return words[: closing.end()], words[closing.end() :]
            if _BEFORE.fullmatch(before):
                return words.group(match), words[match.end() :]
        raise ValueError(
            f"it does not start with {'an amount' if self.kind is Kind.MONEY else 'a ' + self.kind.name.lower()}"
        )

    def _number(self, figure: Passage, place: Place) -> Cited:
        digits = re.search(DIGITS, figure.text)
        if figure.text in ZERO or not digits or (self.kind is Kind.COUNT and figure.text[0].isalpha()):
            count = 0 if figure.text in ZERO else amounts.to_count(figure.text)  # "Nil", or "twenty (20)"
            return Cited(count if self.kind is Kind.COUNT else Decimal(count), figure, place.label)
        power = 0 if self.kind is Kind.PERCENT else amounts.scale_of(figure.text)
        units = () if power or self.kind is Kind.PERCENT else tuple(find_all(_UNITS, place.units)[-1:])
        if units and not (power := amounts.scale_of(units[0].text)):
            raise ValueError(f"its unit, {units[0].text}, is not known")
        size = lexicon.scaled(lexicon.number(digits[0]), power)
        size = size.copy_negate() if size and re.search(r"[-(]", figure.text[: digits.start()]) else size
        if self.kind is Kind.COUNT and size != int(size):
            raise ValueError("it is not a whole number")
        return Cited(int(size) if self.kind is Kind.COUNT else size, figure, place.label, units)

    def _of_money(self, figure: Passage, place: Place) -> dict[str, Cited]:
        found = {}
        if named := figure.find(_CURRENCY) or figure.find(CURRENCY) or place.units.find(_CURRENCY):
            found["currency"] = Cited(amounts.to_currency(named.text), named)
        elif "currency" in self.parts and figure.text not in ZERO:
            raise ValueError("it names no currency")
        if per := next(filter(None, (one.find(PER, 1) for one in (place.words, place.around, place.units))), None):
            found["per"] = Cited(amounts.to_count(per.text), per, place.label)
            if "per" not in self.parts and found["per"].value != 1:
                raise ValueError("the format has no field for the number of shares that it is for")
        elif "per" in self.parts and (
            each := (place.words + place.around + place.units).find(r"(?i)\b(?:per|each)\b|每")
        ):
            found["per"] = Cited(1, each, place.label)
        return found
