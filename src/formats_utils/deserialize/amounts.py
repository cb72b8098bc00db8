"""Money, rates, percentages and counts. Each keeps its printed scale, and none passes through a float."""

import re
from decimal import Decimal
from typing import NamedTuple

from ...core.events.evidence import ABSENCE_WORDS, Absent
from ...core.text import lexicon
from ...core.text.lexicon import CURRENCIES, CURRENCY, DIGITS, NUMERAL
from ...core.text.wording import Regex, Wording


def _sum(suffix: str = "") -> str:
    """An amount with its currency before or after it."""
    return rf"(?P<before{suffix}>{CURRENCY})? ?(?P<amount{suffix}>{DIGITS}) ?(?P<after{suffix}>{CURRENCY}|元)?"


_BASES = {"share": "share", "unit": "unit", "股": "share", "單位": "unit"}
#: For a reader's `choices`, where a price's basis becomes a field.
BASIS_WORDS = {"share": Wording(re.compile("(?i)share|股")), "unit": Wording(re.compile("(?i)unit|單位"))}
_PRICES = [
    Regex(rf"{_sum()}(?: ?(?i:per) ?(?P<per>{DIGITS})? ?(?i:(?P<basis>share|unit)(?:s|\(s\))?))?"),
    Regex(rf"每(?P<per>{NUMERAL})?[個份]?(?:基金)?(?P<basis>股|單位){_sum()}"),
]
_LATER = "|".join(words.replace(" ", " ?") for words in ABSENCE_WORDS[Absent.TO_BE_ANNOUNCED])
_PENDING = Regex(rf"({CURRENCY}) ?,? ?(?i:(?:amount ?|金額)(?:{_LATER}))")
_RATE = Regex(rf"{_sum('1')} ?[:=] ?{_sum('2')}")
_SCALE = re.compile("|".join(lexicon.SCALES))
_NUMBER = Regex(rf"(?P<sign>[-+]) ?(?P<signed>{DIGITS})|\((?P<owed>{DIGITS})\)|(?P<plain>{NUMERAL})")


#: Finds a count in running text: `20`, `twenty`, `twenty (20)` or `十(10)`.
COUNT = rf"(?:{NUMERAL})(?: ?\([\d,]+\))?"
#: Finds an amount in running text, such as `HK3.6 cents`, `3港仙` or `US$0.23`. Cast it with `to_sum`.
SUM = (
    rf"(?-i:(?<![A-Za-z])(?:{CURRENCY}) ?(?:cents? ?)?{DIGITS}(?: ?(?:cents?|fen|[仙分元])(?![a-z]))?"
    rf"|(?<![\d.,]){DIGITS} ?(?:(?:{CURRENCY})(?: ?cents?)?|cents?|[仙分元]))"
)


class Price(NamedTuple):
    value: Decimal | Absent
    currency: str | None = None
    per: int | Absent | None = None
    basis: str | Absent | None = None


class ExchangeRate(NamedTuple):
    value: Decimal  # units of `quote` for one of `base`
    base: str
    quote: str


def to_price(text: str) -> Price:
    """`HKD 4.50`, `RMB 1.414 per 10 shares`, `每10股6 RMB` or `HKD amount to be announced`."""
    for pattern in _PRICES:
        if match := pattern.fullmatch(text):
            amount, currency = lexicon.number(match["amount"]), _currency(match["before"], match["after"])
            if not match["basis"]:
                return Price(amount, currency)
            return Price(amount, currency, to_count(match["per"] or "1"), _BASES[match["basis"].lower()])
    if match := _PENDING.fullmatch(text):
        later = Absent.TO_BE_ANNOUNCED
        return Price(later, to_currency(match[1]), later, later)
    raise ValueError("it is not an amount in a known currency")


def to_sum(text: str) -> Price:
    """A match of `SUM`. Cents become whole units by moving the point."""
    currencies = {CURRENCIES[name] for name in re.findall(CURRENCY, text)}
    numbers = re.findall(DIGITS, text)
    if len(numbers) != 1 or len(currencies) > 1:
        raise ValueError("it is not one amount in one currency")
    return Price(lexicon.scaled(lexicon.number(numbers[0]), scale_of(text)), next(iter(currencies), None))


def scale_of(text: str) -> int:
    """The power of ten that words such as `million` and `cents` give."""
    return sum(lexicon.SCALES[word] for word in set(_SCALE.findall(text.lower())))


def to_rate(text: str) -> ExchangeRate:
    """`RMB 1 : HKD 1.0955` or `1 RMB : 1.0955 HKD`."""
    match = _RATE.fullmatch(text)
    if match and lexicon.number(match["amount1"]) == 1:
        base, quote = (_currency(match[f"before{side}"], match[f"after{side}"]) for side in "12")
        if base and quote:
            return ExchangeRate(lexicon.number(match["amount2"]), base, quote)
    raise ValueError("it is not a rate for one unit of a known currency")


def to_number(text: str) -> Decimal:
    """Digits, English words or Chinese numerals. Brackets mean a negative number."""
    match = _NUMBER.fullmatch(text)
    if not match:
        raise ValueError("it is not a number")
    size = lexicon.number(match["signed"] or match["owed"] or match["plain"])
    return size.copy_negate() if size and (match["owed"] or match["sign"] == "-") else size


def to_count(text: str) -> int:
    """Also `twenty (20)`, if the words and the digits agree."""
    spelt, _, digits = text.removesuffix(")").partition("(")
    number = to_number(spelt.strip() if spelt and digits else text)
    if spelt and digits and number != to_number(digits):
        raise ValueError("its words and its digits differ")
    if number != int(number):
        raise ValueError("it is not a whole number")
    return int(number)


def to_percent(text: str) -> Decimal:
    """As printed: `10%` is 10."""
    return to_number(text.removesuffix("%").rstrip())


def to_currency(text: str) -> str:
    """The ISO 4217 code: `RMB` is `CNY`."""
    if text not in CURRENCIES:
        raise ValueError("it is not a known currency")
    return CURRENCIES[text]


def _currency(before: str | None, after: str | None) -> str | None:
    named = {to_currency(name) for name in (before, after) if name and name != "元"}
    if len(named) > 1:
        raise ValueError("it names two currencies")
    return named.pop() if named else None
