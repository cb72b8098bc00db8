"""Phrases that are searched for in running text, such as `held on <value>`."""

import re
from collections.abc import Iterable

from ...core.events.fields import Kind
from ...core.text.lexicon import CHINESE_NUMERAL, CURRENCY, DIGITS, NUMBER_WORDS, NUMERAL, VARIANTS
from ...core.text.normalising import normal
from ...core.text.wording import EITHER, Regex
from ..deserialize.amounts import SUM
from ..deserialize.dates import CLOCK, DATE, DAY, YEAR

VALUE = "<value>"
_SCALE = r"(?: ?(?:thousand|million|billion|百萬|萬|億))?"
_ENDS = r"(?![.,]?\d| ?(?:[百千萬億]|(?:m|mn|bn|thousand|million|billion)\b))"
_STARTS = r"(?<![\d$])(?<!\d[.,])"
_PERCENT_SIGN = r" ?(?:%|per ?cent)"
_SCALED_SUM = rf"(?-i:(?:{CURRENCY}) ?{DIGITS}{_SCALE}元?|{_STARTS}{DIGITS}{_SCALE} ?(?:{CURRENCY}))(?! ?cents?)"
_SIGN = r"(?:(?<![\w)%])[-+])?"
_NUMBER = rf"{_SIGN}{_STARTS}{DIGITS}{_SCALE}{_ENDS}(?!{_PERCENT_SIGN})"
#: How a value of each kind looks. The other kinds are any words.
FIGURES = {
    Kind.DATE: DAY,
    Kind.TIME: rf"{DATE},? ?(?:at )?{CLOCK}|{CLOCK}(?: ?\([^()]{{0,30}}\))?,? (?:on )?{DATE}",
    Kind.MONEY: rf"{_SIGN}(?:{_SCALED_SUM}(?! ?(?:fen|[仙分]))|{SUM}){_ENDS}",
    Kind.COUNT: rf"{NUMBER_WORDS}(?: ?\(\d+\))?|{_NUMBER}|{CHINESE_NUMERAL}(?=[股名份個年])",
    Kind.NUMBER: _NUMBER,
    Kind.PERCENT: rf"{_SIGN}{_STARTS}{DIGITS}{_PERCENT_SIGN}",
    Kind.CURRENCY: rf"(?-i:{CURRENCY})",
    Kind.STOCK_CODE: rf"{_STARTS}\d{{1,5}}{_ENDS}",
}
_NO_COUNTS = "|".join([*(FIGURES[kind] for kind in (Kind.DATE, Kind.MONEY, Kind.PERCENT)), YEAR])
PERIOD = rf"{DATE} ?(?:to|至|-) ?{DATE}"
PER = Regex(rf"(?:per |for every |每)({NUMERAL}) ?(?:shares|units|股|個)")
_IN_CLAUSE = r"(?:[^,;。]|,(?= ?(?:Ltd|Limited|Inc)\b))"
_IN_SENTENCE = r'(?:(?!\.$| ?\((?:the )?["「])[^;。])'  # up to any defined term
_DEFINED_TERM = r'(?:\((?:the )?["「][^()]{0,60}\) ?)?'
_JOINS = " ?(?:to|or|and|-|~|至|或|及) ?"
_TOKEN = re.compile(r"[A-Za-z]+|.")
_REACH = 120  # characters
_RESTATES = re.compile(r"[ ,)]*(?:\(|or |to )")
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
        words = (
            (_IN_SENTENCE if before.strip() else _IN_CLAUSE) + "{1,300}" + ("?" if after.strip() else "+(?![^ .;。(])")
        )
        value = figure or words
        lead, tail = _pattern(before, anything), _pattern(after, anything)
        super().__init__(f"{lead} ?(?P<value>{value}) ?{_DEFINED_TERM if tail else ''}{tail}")
        self.phrase = phrase
        self.cue = Regex(rf"{lead}.{{0,30}}?(?:{figure})") if figure and lead and not tail else None
        self._figure = Regex(figure or "(?!)")
        self._goes_on = Regex(f"^{_JOINS}(?:{figure})" if figure and not tail else "(?!)")
        self._follows = Regex(f"(?:{figure}){_JOINS}$" if figure and not lead else "(?!)")

    def is_one_of_two(self, match: re.Match[str]) -> bool:
        """Whether its figure is an end of a range, or has an alternative, that the phrase does not mention."""
        before, after = match.string[max(match.start() - _REACH, 0) : match.start()], match.string[match.end() :]
        return bool(self._follows.search(before.rstrip()) or self._goes_on.search(after))

    def before(self, sentence: str, value: int) -> str:
        """The words that lead up to the value at this offset, from the last figure that it does not restate."""
        near = sentence[max(value - _REACH, 0) : value]
        ends = [match.end() for match in self._figure.finditer(near)]
        return near[max((end for end in ends if not _RESTATES.match(near, end)), default=0) :]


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
