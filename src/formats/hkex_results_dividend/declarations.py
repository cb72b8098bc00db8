"""Sentences in which the board declares a dividend, or says that there is none."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import COUNT, DATE, NOTHING, SUM, Passage, Regex
from ..hkex_common.masthead import Announcement

DIVIDEND = Regex(r"dividend|股[息利]|紅利|派息")
TYPES = {
    **{
        f"{word}_quarter": Regex(f"{word} quarter|第{numeral}季")
        for word, numeral in zip(("first", "second", "third", "fourth"), "一二三四", strict=True)
    },
    "interim": Regex(r"interim|six months|half[- ]year|中期|六個月|半年"),
    "final": Regex(r"final|annual|year ended|末期|期末|年度|全年"),
    "other": Regex("special|特別"),
}
RECOMMENDS = Regex(r"recommend(?:s|ed)?\b|propose[sd]?\b|建議|擬")
DECLARES = Regex(r"declare[sd]?\b|approved|resolved to pay|宣派|宣佈派發|批准了?|[議決]{2}派")

_BOARD = Regex(r"board|directors|董事")
_PASSIVE = Regex(r"(?:recommended|proposed|declared) by the (?:board|directors)")
_NAME = Regex(
    r"(?:(?:special|final|interim|annual|quarterly|cash|ordinary|first|second|third|fourth) )*dividends?(?! (?:pay|polic|yield))"
    r"|(?:特別|末期|期末|中期|現金|第.[次季]度?)*(?:股[息利]|紅利)"
)
_SUM = Regex(SUM)
_PER_AFTER = Regex(
    rf"(?:per|for (?:every|each)) (?:(?P<per>{COUNT}) )?(?:(?:ordinary|existing|issued|H) )*(?:share|unit)|/股"
)
_PER_BEFORE = Regex(rf"每(?P<per>{COUNT})?股")
# Last year's figure, the amount for a depositary share, a translation into another currency, a remark on tax.
_ASIDE = Regex(r"\((?!\d+\))[^()]*(?:\([^()]*\)[^()]*)*\)")
_DIGRESSION = Regex(
    r"together with|making|bringing|\btotal|amounting|representing|equivalent|compared|連同|合共|共計|合計|總額"
    r"|相當於|折合|較"
)
_DENIAL = Regex(
    r"\b(?:not|n't) (?:to )?(?:recommend|propose|declare|pay|distribute)\b[^.]{0,80}?dividends?"
    r"|\bno (?:\w+ ){0,3}dividends? [^.]{0,60}?(?:recommended|proposed|declared|will be paid)"
    r"|(?:不|並無|概無|並未|未有)(?:會|擬)?(?:建議|宣派|派[付發])[^。,]{0,50}?股[息利]"
)
_SETTLED = Regex(
    r"\b(?:was|were|been|already) (?:\w+ and )?(?:paid|distributed)|\bpaid an? "
    r"|was approved (?:by (?:the )?share|at the (?:annual|AGM))|已經?(?:於.{0,30})?(?:派付|支付|派發)"
    r"|獲得?股東批准。"
)
_RECALLS = Regex(r"^(?:Reference|As (?:disclosed|announced|stated))|^(?:茲|謹此)?提述|^誠如")
_DATE, _YEAR = Regex(DATE), Regex(r"(?<![\d,.])20\d\d(?!\d)|二[零〇○][零〇○一二三四五六七八九]{2}(?=年)")
_RECENT = timedelta(days=21)


class Declaration(NamedTuple):
    name: Passage
    amount: Passage
    per: Passage  # such as "per 10 shares"
    shares: Passage  # the 10, if it is there
    verb: Passage
    kind: Passage  # the words that give the dividend's type

    @property
    def nature(self) -> str:
        return "special" if TYPES["other"].search(self.name.text) else "ordinary"


def type_in(words: Passage) -> str | None:
    return next((name for name, pattern in TYPES.items() if pattern.search(words.text)), None)


def is_past(sentence: Passage, whole: Announcement) -> bool:
    """Whether a sentence is about an earlier dividend: one that is settled, or was of another period."""
    text = kit.masked(sentence.text, _ASIDE)
    head = _DIGRESSION.compiled.split(text)[0]
    if (_SETTLED.search(head) and not _DENIAL.search(head)) or _RECALLS.search(text):
        return True
    years, titled = ([kit.to_count(match[0]) for match in _YEAR.finditer(words)] for words in (head, whole.title.text))
    if years and titled and max(years) < min(titled):
        return True
    for match in _DATE.finditer(head):
        meeting = re.search(r"(?i)(?:^|\b)on $|於$", head[: match.start()]) and not head[match.end() :].startswith("止")
        with suppress(ValueError):
            if meeting and whole.day and kit.to_date(match[0]) < whole.day - _RECENT:
                return True
    named, period = type_in(sentence.find(_NAME)), type_in(whole.title)
    return {named, period} == {"final", "interim"} and not DIVIDEND.search(whole.title.text)


def denial(sentence: Passage) -> Passage:
    match = _DENIAL.search(kit.masked(sentence.text, _ASIDE))
    return sentence.group(match) if match else NOTHING


def amounts_per_share(sentence: Passage) -> list[tuple[Passage, Passage, Passage]]:
    """Each amount, with the words that make it one per share and their count. Asides and totals are left out."""
    text = kit.masked(sentence.text, _ASIDE)
    sums, found = list(_SUM.finditer(text)), []
    first = next((match.end() for match in sums if _per(match, text)), 0)
    digression = _DIGRESSION.compiled.search(text, first)
    for match in sums:
        if (per := _per(match, text)) and not (digression and match.start() > digression.start()):
            found.append((sentence.group(match), sentence.group(per), sentence.group(per, "per")))
    return found


def _per(amount: re.Match[str], text: str) -> re.Match[str] | None:
    if re.search(r"\d,\d{3}", amount[0]) or re.match(r"(?i) ?(?:million|billion|[百千萬億])", text[amount.end() :]):
        return None
    before = [match for match in _PER_BEFORE.finditer(text[: amount.start()]) if amount.start() - match.end() < 14]
    after = _PER_AFTER.compiled.search(text, amount.end())
    between = text[amount.end() : after.start()] if after else ""
    shared = re.fullmatch(rf"(?i) *(?:and (?:an? )?(?:[a-z ]*dividend of )?{SUM})? *", between)
    return before[-1] if before else after if after and shared else None


def declarations(sentence: Passage, whole: Announcement, *, continued: bool) -> Iterator[Declaration]:
    """Names and amounts pair off in order. A sentence `continued` after a semicolon has its subject before it."""
    text = kit.masked(sentence.text, _ASIDE)
    subject = _BOARD.search(text)
    verbs = [
        match for verb in (RECOMMENDS, DECLARES) if subject and (match := verb.compiled.search(text, subject.end()))
    ]
    amounts = amounts_per_share(sentence)
    if passive := _PASSIVE.search(text):
        verbs = [passive]
    if not (amounts and (verbs or continued)) or _DENIAL.search(text):
        return
    verb = min(verbs, key=lambda match: match.start()) if verbs else None
    names = [
        sentence.group(match) for match in _NAME.compiled.finditer(text, verb.end() if verb and not passive else 0)
    ]
    if len(amounts) == 1 and len(names) > 1:
        earlier = [name for name in names if name.place < amounts[0][0].place or name.page < amounts[0][0].page]
        names = names[:1] if len({type_in(name) for name in earlier} - {None}) <= 1 else []
    if len(names) >= len(amounts):
        for name, (amount, per, count) in zip(names, amounts, strict=False):
            quarter = next(filter(None, (sentence.find(TYPES[kind]) for kind in TYPES if "quarter" in kind)), NOTHING)
            kind = name if type_in(name) else quarter or whole.title
            yield Declaration(name, amount, per, count, sentence.group(verb) if verb else NOTHING, kind)
