"""What dividends are called, and the verbs that announce them."""

from ...formats_utils import Passage, Regex

_OF_A_TRUST = r"(?:final|interim|special) distributions?|distributions? per unit|(?:[末中]期|特別|單位)分派"
DIVIDEND = Regex("dividend|股[息利]|紅利|派息", _OF_A_TRUST)
NAME = Regex(
    r"(?:(?:special|final|interim|annual|quarter(?:ly)?|cash|ordinary|first|second|third|fourth) ){0,4}"
    r"dividends?\b(?! (?:pay|polic|yield|income|distribution (?:plan|pro)))",
    r"(?:特別|末期|期末|中期|現金|第.[次季]度?){0,4}(?:股[息利]|紅利)(?!政策|收入)",
    _OF_A_TRUST,
)
SPECIAL = Regex("special|特別")
QUARTERS = {
    f"{word}_quarter": Regex(f"{word} quarter|第{numeral}季")
    for word, numeral in zip(("first", "second", "third", "fourth"), "一二三四", strict=True)
}
TYPES = {
    **QUARTERS,
    "interim": Regex(r"interim|six months|half[- ]year|中期|六個月|半年"),
    "final": Regex(r"\bfinal|(?<!semi-)annual(?! general)|year ended|末期|期末|(?<!半)年度(?!中期)|全年"),
    "other": SPECIAL,
}
NUMBERED = Regex(r"(?:first|second|third|fourth) interim|第.次")

RECOMMENDS = Regex(r"recommend(?:s|ed|ing)?\b|propose[sd]?\b|建議|擬")
DECLARES = Regex(
    r"declare[sd]?\b|approved|announces? an?\b|(?:resolved|decided|determined) (?:to (?:pay|distribute)|that)",
    "宣派|宣[佈布]派[發付]|批准了?|(?:議決|決議|決定)(?=派|向|就)",
)


def type_in(words: Passage) -> str | None:
    return next(iter(types_in(words)), None)


def types_in(words: Passage) -> list[str]:
    return [name for name, pattern in TYPES.items() if pattern.search(words.text)]
