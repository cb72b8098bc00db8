"""Rupees, counts and dates, as Indian letters print them and as OCR leaves them."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from decimal import Decimal
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import DIGITS, NOTHING, Cited, Passage, Regex

_POWERS = {**kit.SCALE_PATTERNS, "thousands?": 3, "millions?": 6, "billions?": 9}
SCALE = rf"(?<![a-z])(?:{'|'.join(_POWERS)})\b"
RUPEE = r"(?:(?<![a-z])(?:R[se]|INR|Rupees?)(?![a-z])|[₹`])"  # old rupee fonts leave a backtick
FOREIGN = Regex(r"\b(?:USD|US ?\$|EUR|Euros?|GBP|AED|SGD|JPY|SAR|AUD|CHF|dollars?)(?![a-z])|[$€£]")
_END = r"(?![.,]?\d)"
_SUM = Regex(
    rf"(?P<sign>{RUPEE})[.,:]? ?(?:₹ ?)?(?P<figure>(?P<digits>{DIGITS}){_END}(?: ?/ ?-)?(?: ?(?P<scale>{SCALE}))?)"
    r"(?:[ ./-]{0,3}\((?:Indian )?(?:Rupees?|Rs\.?|INR)? ?(?P<spelt>[a-z ,-]{3,160})\))?"
)
_GOES_ON = Regex(rf" ?(?:to|-) ?\d| \d[\d,.]* ?{SCALE}|\W*in {SCALE}")
_UNITS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBERS = {word: n for n, word in enumerate(f"{_UNITS} eighteen nineteen".split(), 1)} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), 2)
}
_WORD = rf"(?:{'|'.join(_NUMBERS)})\b"
_SPELT = rf"\b{_WORD}(?:[ -](?:{_WORD}|hundred\b))*"
#: A small count: `2`, `two`, `2 (Two)` or `two (2)`.
COUNT = rf"(?:(?<![\d.,/])\d{{1,4}}{_END}(?: ?\({_SPELT}(?: only)?\))?|{_SPELT}(?: ?\(\d{{1,4}}\))?)"

MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_ORDINAL = r"(?: ?(?:st|nd|rd|th)|['\"*%°™®~?!]{1,3})?"  # OCR makes marks of a raised "th"
_DATE = Regex(
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day,? ?(?:the )?)?(?<![\da-z])(?:"
    rf"(?P<day>\d\d?){_ORDINAL}[ -]?(?:day of |of )?(?P<month>{MONTH})(?:[.,]? ?-?(?P<year>20\d\d)|-(?P<short>\d\d))"
    rf"|(?P<month2>{MONTH})\.? ?(?P<day2>\d\d?){_ORDINAL}(?: ?[,.] ?| )(?P<year2>20\d\d)"
    r"|(?P<day3>\d\d?)[./-](?P<month3>\d\d?)[./-](?P<year3>20\d\d))(?!\d)"
)


class Sum(NamedTuple):
    value: Decimal
    words: Passage  # the figure, with its scale
    sign: Passage
    spelt: Decimal | None  # its repetition in words
    step: Decimal  # one unit of its last digit
    start: int
    end: int

    def cited(self, label: Passage) -> Cited:
        return Cited(self.value, self.words, label)

    def currency(self) -> Cited:
        return Cited("INR", self.sign, self.sign)

    def tally(self) -> Iterator[kit.Tally]:
        if self.spelt is not None:
            yield kit.Tally("The words beside an amount", [self.spelt], self.value, self.words)


class Day(NamedTuple):
    value: date
    words: Passage
    start: int
    end: int

    def cited(self, label: Passage) -> Cited:
        # The witness reads a day beside its month, so it is spared the "day of" between them.
        match = re.search(r"(?i)(?:day )?of ", self.words.text)
        words = self.words[: match.start()] + self.words[match.end() :] if match else self.words
        return Cited(self.value, words, label)


def sums_in(words: Passage) -> list[Sum]:
    found = []
    for match in _SUM.finditer(words.text):
        digits, (start, stop) = match["digits"], match.span("figure")
        figure = words[start:stop]
        if figure.ocr and len(digits) > 1 and words.text.startswith("1-", stop - 1):
            digits, figure = digits[:-1].rstrip(".,"), words[start : stop - 1]  # "10/-" was read as "101-"
        number, scale = Decimal(digits.replace(",", "")), match["scale"] or ""
        step = scaled(Decimal(1).scaleb(int(number.as_tuple().exponent)), scale)
        spelt = spelt_amount(match["spelt"] or "")
        found.append(Sum(scaled(number, scale), figure, words.group(match, "sign"), spelt, step, *match.span()))
    return found


def goes_on(one: Sum, words: Passage) -> bool:
    """It begins a range, or more of it follows, as in `Rs. 45 crore 20 lakh` or `Rs. 450 (in lakhs)`."""
    return bool(_GOES_ON.compiled.match(words.text, one.end))


def scaled(number: Decimal, scale: str) -> Decimal:
    """Exact: only the point moves."""
    power = next((n for word, n in _POWERS.items() if re.fullmatch(word, scale, re.IGNORECASE)), 0)
    if not power:
        return number
    moved = number.scaleb(power)
    return Decimal(int(moved)) if moved == int(moved) else moved


def spelt_amount(text: str) -> Decimal | None:
    """`Two Crore Ten Lakh Only` or `Two and Paise Fifty`. None unless every word is understood."""
    text = re.sub(r"\b(?:only|each)\b", "", text.lower()).strip(" ,")
    if "pais" not in text:
        whole = _spelt_whole(text)
        return None if whole is None else Decimal(whole)
    parts = re.fullmatch(
        r"(?:(.+?) (?:and |rupees? (?:and )?|(?=pais)))?(?:pais[ae] (.+)|(\w+(?:[ -]\w+)?) pais[ae])", text
    )
    if not parts:
        return None
    rupees, paise = _spelt_whole(parts[1]) if parts[1] else 0, _spelt_whole(parts[2] or parts[3])
    return None if rupees is None or paise is None else rupees + Decimal(paise) / 100


def _spelt_whole(text: str) -> int | None:
    groups: list[int] = []
    rest = 0
    for word in re.findall(r"[a-z]+", text):
        if word in _NUMBERS:
            rest += _NUMBERS[word]
        elif word == "hundred":
            rest = (rest or 1) * 100
        elif (size := int(scaled(Decimal(1), word))) > 1:
            smaller = sum(group for group in groups if group < size)  # as in "two thousand crore"
            groups, rest = [*(group for group in groups if group >= size), (smaller + rest) * size], 0
        elif word not in ("and", "rupee", "rupees"):
            return None
    return sum(groups) + rest or None


def counts(words: Passage, label: Passage) -> list[Cited]:
    """A match of `COUNT`, cited once for its digits and once for its words."""
    digits, spelt = words.find(r"\d+"), words.find(Regex(_SPELT))
    found = [Cited(int(digits.text), digits, label)] if digits else []
    return found + ([Cited(_spelt_whole(spelt.text.lower()), spelt, label)] if spelt else [])


def days_in(words: Passage) -> list[Day]:
    found = []
    for match in _DATE.finditer(words.text):
        day, month, year = (match[name] or match[f"{name}2"] or match[f"{name}3"] for name in ("day", "month", "year"))
        year = year or f"20{match['short']}"
        with suppress(ValueError):
            value = kit.to_date(f"{day}.{month}.{year}" if month.isdigit() else f"{day} {month} {year}")
            found.append(Day(value, words.group(match), *match.span()))
    return found


def before(words: Passage, place: int, cue: Regex, reach: int = 60) -> Passage:
    """The words of a cue, which ends in `$`, just before a place in the text."""
    match = cue.compiled.search(words.text, max(0, place - reach), place)
    return words.group(match) if match else NOTHING
