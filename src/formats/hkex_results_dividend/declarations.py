"""Sentences in which the board declares a dividend, or says that there is none."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import NOTHING, Passage, Regex
from .amounts import ASIDE, Amount, amounts_per_share, gist
from .names import DECLARES, NAME, QUARTERS, RECOMMENDS, SPECIAL, type_in

_DIVIDEND = r"(?:dividends?|(?:final|interim) distribution)"
DENIAL = Regex(
    rf"(?:\bnot|n't) (?:to )?(?:recommend|propose|declare|pay|paid|distribute)(?:e?d)?\b[^.]{{0,80}}?{_DIVIDEND}",
    rf"\bno (?:\w+ ){{0,3}}{_DIVIDEND} [^.]{{0,80}}?(?:recommended|proposed|declared|(?:will|shall|would) be paid)",
    rf"(?:recommend|propose|declare)\w* (?:that )?no (?:\w+ ){{0,3}}{_DIVIDEND}",
    r"(?:不|並無|概無|並未|未有)(?:會|擬)?(?:建議|宣派|派[付發]|就[^。,]{0,40}?[宣派])[^。,]{0,50}?股[息利]",
)
# Restrictions, and dividends that are not on the ordinary shares.
_BESIDE_THE_POINT = Regex(r"\bmay not|\bunless|cannot|treasury|preference|perpetual|不得|除非|庫存|優先股|永續")
_OF_ANOTHER = Regex(
    r"\b(?:an?|its) (?:[\w-]+ ){0,4}(?:subsidiary|associate|joint venture)\b|(?<!及其)(?:附屬|聯營|子)公司"
)
_SUBJECT = Regex(r"board|directors|the (?:company|bank|manager)|董事|本公司|本行|管理人")
_PASSIVE = Regex(
    r"(?:recommended|proposed|declared) by the (?:board|directors)", r"(?<=has been )(?:proposed|declared)"
)
_TWO_IN_ONE = Regex(r"(?:final|interim) and (?:a )?special|[末中]期及特別")


class Declaration(NamedTuple):
    name: Passage
    amount: Amount
    verb: Passage
    kind: Passage  # the words that give the dividend's type
    sentence: Passage

    @property
    def nature(self) -> str:
        return "special" if SPECIAL.search(self.name.text) else "ordinary"


def denial(sentence: Passage) -> Passage:
    text = kit.masked(sentence.text, ASIDE)
    match = DENIAL.search(text)
    return (
        sentence.group(match) if match and not (_BESIDE_THE_POINT.search(text) or _OF_ANOTHER.search(text)) else NOTHING
    )


def announced_names(sentence: Passage) -> list[Passage]:
    """The dividends that a sentence announces, with or without an amount."""
    text = kit.masked(gist(sentence), DENIAL)
    verb = _verb(text)
    if not verb or _BESIDE_THE_POINT.search(text):
        return []
    return [sentence.group(name) for name in NAME.compiled.finditer(text, 0 if _PASSIVE.search(text) else verb.end())]


def declarations(sentences: Sequence[Passage], title: Passage) -> Iterator[Declaration]:
    """A sentence after a semicolon may go on with the verb of the one before."""
    verb = NOTHING
    for sentence in sentences:
        text = gist(sentence)
        own = _verb(text)
        verb = sentence.group(own) if own else verb
        plain = not any(pattern.search(text) for pattern in (DENIAL, _BESIDE_THE_POINT, _OF_ANOTHER, _TWO_IN_ONE))
        names = announced_names(sentence) if own else [sentence.group(name) for name in NAME.finditer(text)]
        pairs = _paired(names, amounts_per_share(sentence)) if verb and plain else []
        for name, amount in pairs:
            quarter = next(filter(None, map(sentence.find, QUARTERS.values())), NOTHING)
            yield Declaration(name, amount, verb, name if type_in(name) else quarter or title, sentence)
        if not (pairs and sentence.text.endswith(";")):
            verb = NOTHING


def _verb(text: str) -> re.Match[str] | None:
    if passive := _PASSIVE.search(text):
        return passive
    subject = _SUBJECT.search(text)
    verbs = (verb.compiled.search(text, subject.end()) for verb in (RECOMMENDS, DECLARES) if subject)
    return min(filter(None, verbs), key=lambda match: match.start(), default=None)


def _paired(names: list[Passage], amounts: list[Amount]) -> list[tuple[Passage, Amount]]:
    """Names and amounts pair off in order. A lone amount takes the fullest name before it, if those agree."""
    if len(amounts) == 1 and len(names) > 1:
        typed = [name for name in names if type_in(name) and _is_before(name, amounts[0].words)]
        agree = len({(type_in(name), bool(SPECIAL.search(name.text))) for name in typed}) <= 1
        names = (typed or names)[:1] if agree else []
    return list(zip(names, amounts, strict=False)) if len(names) >= len(amounts) else []


def _is_before(one: Passage, other: Passage) -> bool:
    first, second = one.spans[0], other.spans[0]
    return (first.page, first.order, first.box.x0) < (second.page, second.order, second.box.x0)
