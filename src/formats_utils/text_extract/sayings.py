"""Phrases that are searched for in running text, such as `held on <value>`."""

import re
from collections.abc import Iterable

from ...core.events.fields import Kind
from ...core.text.lexicon import CHINESE_NUMERAL, CURRENCY, DIGITS, NUMBER_WORDS, NUMERAL, VARIANTS
from ...core.text.normalising import normal
from ...core.text.wording import EITHER, Regex
from ..deserialize.amounts import SUM
from ..deserialize.dates import CLOCK, DATE, DAY

VALUE = "<value>"
_SCALE = r"(?: ?(?:million|billion|百萬|萬|億))?"
_ENDS = r"(?![.,]?\d| ?(?:[百千萬億]|(?:m|mn|bn|thousand|million|billion)\b))"
_STARTS = r"(?<![\d$])(?<!\d[.,])"
_PERCENT_SIGN = r" ?(?:%|per ?cent)"
_SCALED_SUM = rf"(?-i:(?:{CURRENCY}) ?{DIGITS}{_SCALE}元?|{_STARTS}{DIGITS}{_SCALE} ?(?:{CURRENCY}))(?! ?cents?)"
_NUMBER = rf"{_STARTS}{DIGITS}{_SCALE}{_ENDS}(?!{_PERCENT_SIGN})"
#: How a value of each kind looks. The other kinds are any words.
FIGURES = {
    Kind.DATE: DAY,
    Kind.TIME: rf"{DATE},? ?(?:at )?{CLOCK}|{CLOCK}(?: ?\([^()]{{0,30}}\))?,? (?:on )?{DATE}",
    Kind.MONEY: rf"(?:{_SCALED_SUM}(?! ?(?:fen|[仙分]))|{SUM}){_ENDS}",
    Kind.COUNT: rf"{NUMBER_WORDS}(?: ?\(\d+\))?|{_NUMBER}|{CHINESE_NUMERAL}(?=[股名份個年])",
    Kind.NUMBER: _NUMBER,
    Kind.PERCENT: rf"{_STARTS}{DIGITS}{_PERCENT_SIGN}",
    Kind.CURRENCY: rf"(?-i:{CURRENCY})",
    Kind.STOCK_CODE: rf"{_STARTS}\d{{1,5}}{_ENDS}",
}
_NO_COUNTS = "|".join(FIGURES[kind] for kind in (Kind.DATE, Kind.MONEY, Kind.PERCENT))
PERIOD = rf"{DATE} ?(?:to|至|-) ?{DATE}"
PER = Regex(rf"(?:per |for every |每)({NUMERAL}) ?(?:shares|units|股|個)")
_WORDS = r"(?:[^,;。.()]|\.(?!$))"
_TOKEN = re.compile(r"[A-Za-z]+|.")
_REACH = 80  # characters
_USUAL = dict(zip(*VARIANTS, strict=True))


def mention(phrases: Iterable[str]) -> Regex:
    """Finds any of the phrases, which have no value."""
    return Regex(*(_pattern(phrase, ".{0,100}?") for phrase in phrases), "(?!)")


class Saying(Regex):
    """Its matches have a group `value`. `cue` finds the words before it, with a figure that it may have missed."""

    def __init__(self, phrase: str, figure: str | None) -> None:
        before, _, after = phrase.partition(VALUE)
        others = f"(?>{_NO_COUNTS})|" if figure in (FIGURES[Kind.COUNT], _NUMBER) else ""
        anything = rf"(?:{others}(?!{figure}).){{0,100}}?" if figure else ".{0,100}?"
        value = figure or _WORDS + ("{1,200}?" if after.strip() else "{1,200}")
        lead, tail = _pattern(before, anything), _pattern(after, anything)
        super().__init__(f"{lead} ?(?P<value>{value}) ?{tail}")
        self.phrase = phrase
        self.cue = Regex(rf"{lead}.{{0,30}}?(?:{figure})") if figure and lead and not tail else None
        self._figure = Regex(figure or "(?!)")

    def before(self, sentence: str, value: int) -> str:
        """The words that lead up to the value at this offset, from the figure before it."""
        near = sentence[max(value - _REACH, 0) : value]
        return near[max((match.end() for match in self._figure.finditer(near)), default=0) :]


def _pattern(phrase: str, anything: str) -> str:
    def literal(text: str) -> str:
        return "".join(_token(token, anything) for token in _TOKEN.findall(normal(text)))

    pieces = EITHER.split(phrase)  # every other one is the inside of (a|b)
    joined = [
        f"(?:{'|'.join(map(literal, piece.split('|')))})" if n % 2 else literal(piece) for n, piece in enumerate(pieces)
    ]
    return " ?".join(filter(None, joined))


def _token(token: str, anything: str) -> str:
    if token.isascii() and token.isalpha():
        return rf"(?<![a-z]){token}s?(?![a-z])"
    usual = _USUAL.get(token, token)
    if variants := "".join(variant for variant in _USUAL if _USUAL[variant] == usual):
        return f"[{usual}{variants}]"
    return {"*": anything, " ": "[ -]?", "-": "[ -]?"}.get(token) or re.escape(token)
