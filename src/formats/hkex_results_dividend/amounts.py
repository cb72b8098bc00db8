"""Amounts per share, apart from the totals, comparisons and par values beside them."""

import re
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import COUNT, SUM, Passage, Regex

# Last year's figure, the amount for a depositary share, a translation into another currency, a remark on tax.
ASIDE = Regex(r"\((?!\d+\))[^()]*+(?:\([^()]*+\)[^()]*+)*+\)")
_DIGRESSES = (
    r"together with(?! an? special)|making|bringing|\btotal(?! (?:share|number|issued))|amounting|representing"
    r"|equivalent|compared|(?:up|down) from|in aggregate|full[- ]year dividend|in addition to|in lieu of"
    r"|連同(?!特別)|加上|合共|共計|合計|總額|全年(?:每股)?(?:股息|派息)|相當於|折合|較|去年|上年"
)
_RESUMES = r",? and an? |, (?:an?|the (?:board|directors)) |[及和]特別|,(?:董事|並|另|以及|向|按|每)|$"
_NOT_A_DIVIDEND = Regex(
    rf"(?:{_DIGRESSES}).*?(?={_RESUMES})",
    rf"(?:每股)?(?:面值|(?:基本|攤薄)?(?:盈利|收益)|美國存託股份?)[為約]?(?:{SUM})",
    rf"(?:{SUM}) each",
    rf"earnings per share (?:of|was|were) (?:{SUM})",
    rf"(?:\bby|up to|less than|more than|at least|增加|不[少低多超][於過]) ?(?:{SUM})",
)
_SUM = Regex(SUM)
_LARGE = Regex(r"\d,\d{3}")
_SCALE = Regex(r" ?(?:million|billion|[百千萬億])")
_PER = rf"(?:per|for (?:every|each)) (?:(?P<per>{COUNT}) )?(?:(?:ordinary|existing|issued|H) ){{0,3}}(?:share|unit)"
_PER_ADS = Regex(" per (?:ADS|American)")
_PER_AFTER = Regex(_PER, "/股")
_PER_BEFORE = Regex(rf"每(?P<per>{COUNT})?(?:股|[個份]?(?:基金)?單位)(?=[^,;]{{0,18}}$)")
_PER_SHARE_OF = Regex(rf"{_PER}(?= +(?:\(\w+\) )?of $)")
# "HK3 cents and a special dividend of HK2 cents per share"
_SHARED = Regex(rf" *(?:in cash *)?(?:and (?:an? )?(?:[a-z ]{{0,30}}dividend of )?(?:{SUM}))? *")


class Amount(NamedTuple):
    words: Passage
    per: Passage  # such as "per 10 shares"
    shares: Passage  # the 10, if it is there

    @property
    def price(self) -> object:
        return kit.to_sum(self.words.text).value


def gist(sentence: Passage) -> str:
    """The text with all that only accompanies a declaration blanked out."""
    return kit.masked(kit.masked(sentence.text, ASIDE), _NOT_A_DIVIDEND)


def amounts_per_share(sentence: Passage) -> list[Amount]:
    text = gist(sentence)
    found = ((match, _per(match, text)) for match in _SUM.finditer(text))
    return [Amount(sentence.group(one), sentence.group(per), sentence.group(per, "per")) for one, per in found if per]


def small_sums(sentence: Passage) -> list[Passage]:
    """Those that could be for one share, whether or not they say so."""
    text = gist(sentence)
    small = (one for one in _SUM.finditer(text) if not _is_total(one, text))
    return [sentence.group(one) for one in small if not _PER_ADS.compiled.match(text, one.end())]


def _is_total(amount: re.Match[str], text: str) -> bool:
    return bool(_LARGE.search(amount[0]) or _SCALE.compiled.match(text, amount.end()))


def _per(amount: re.Match[str], text: str) -> re.Match[str] | None:
    start, end = amount.span()
    if _is_total(amount, text):
        return None
    for pattern in (_PER_BEFORE, _PER_SHARE_OF):
        if before := list(pattern.compiled.finditer(text, max(0, start - 40), start)):
            return before[-1]
    after = _PER_AFTER.compiled.search(text, end, end + 250)
    return after if after and _SHARED.fullmatch(" ".join(text[end : after.start()].split())) else None
