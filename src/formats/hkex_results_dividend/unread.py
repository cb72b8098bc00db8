"""Whatever looks like a term and was not read, since a missed value is a wrong one."""

from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import SUM, YEAR, Passage, Regex, TextBlock
from ..hkex_common.announcement import Announcement
from .amounts import amounts_per_share
from .declarations import Declaration, announced_names, denial
from .names import DECLARES, DIVIDEND, NAME, RECOMMENDS, SPECIAL, type_in

_OTHER_ACTION = Regex(
    r"(?:propos|recommend|resolv|declar)[^;]{0,160}?"
    r"(?:bonus (?:issue|shares?)|sub-?divi|share consolidation|in specie|scrip\b|capitali[sz]ation issue)",
    r"scrip (?:dividend )?(?:option|alternative) will|option to (?:receive|elect)",
    r"(?:建議|議決|宣派|擬)[^。]{0,70}?(?:(?<!不送)紅股|股份拆細|股份合併|實物|以股代息|(?<!不以公積金)轉增)",
    r"\b(?:may|can|entitled to) (?:elect|choose|opt) [^.]{0,100}?(?:new|paid) shares|選擇[^。]{0,30}?(?:新股|代息股份)",
    r"\b(?:new|bonus|additional) shares? for (?:every|each)",
    r"每[\d十]+股[^。,]{0,6}?(?:送|轉增)(?:紅股)?[\d.一二三四五六七八九十]+股",
)
_COMPARATIVE = Regex(rf"\([^()]*?(?:{YEAR}|last year|[去上]年)[^()]*+(?:\([^()]*+\)[^()]*+)*+\)")
_EXTRA = Regex(
    rf"(?:special|one-off|anniversary|bonus|additional|extra) (?:cash )?dividend of (?:{SUM})",
    rf"(?:特別|紀念|額外)(?:現金)?股息每股(?:{SUM})",
)
_PAYS_OUT = Regex(r"(?:resolved|propos|recommend|declar)\w* (?:\w+ ){0,3}(?:pay|distribut)", "派[發付現]|分派")


def unread(whole: Announcement, sentences: Sequence[Passage], found: Sequence[Declaration]) -> Iterator[TextBlock]:
    for sentence in sentences:
        if action := sentence.find(_OTHER_ACTION):
            yield whole.doubt(action, "may announce more than a cash dividend")
        if unnamed := _beyond_the_names(sentence, found):
            yield whole.doubt(unnamed, "may be a payment that was not read")
        if DIVIDEND.search(sentence.text):
            yield from (whole.doubt(words, "may be a dividend that was not read") for words in _missed(sentence, found))
            if (denied := denial(sentence)) and _kind(denied) in {_kind(one.name) for one in found} - {(None, False)}:
                yield whole.doubt(denied, "denies a dividend that is declared elsewhere")


def _beyond_the_names(sentence: Passage, found: Sequence[Declaration]) -> Passage:
    """A payout that is not called a dividend, or an extra one in brackets, in an aside or with no verb."""
    if not DIVIDEND.search(sentence.text):
        amounts = amounts_per_share(sentence) if _PAYS_OUT.search(sentence.text) else []
        prices = {one.amount.price for one in found}
        return next((amount.words for amount in amounts if amount.price not in prices), kit.NOTHING)
    extra = _EXTRA.search(sentence.text) and _EXTRA.search(kit.masked(sentence.text, _COMPARATIVE))
    return sentence.group(extra) if extra and all(one.nature != "special" for one in found) else kit.NOTHING


def _missed(sentence: Passage, found: Sequence[Declaration]) -> Iterator[Passage]:
    """Beside a declaration only new terms matter. Beside a denial, any amount does."""
    text, prices = sentence.text, {one.amount.price for one in found}
    if not found or SPECIAL.search(text) or RECOMMENDS.search(text) or DECLARES.search(text):
        yield from (amount.words for amount in amounts_per_share(sentence) if amount.price not in prices)
    natures = {one.nature for one in found}
    for name in announced_names(sentence):
        nature = "special" if SPECIAL.search(name.text) else "ordinary"
        if nature not in natures and not denial(sentence) and (type_in(name) or (not found and sentence.find(SUM))):
            yield name


def _kind(words: Passage) -> tuple[str | None, bool]:
    name = words.find(NAME)
    return type_in(name), bool(SPECIAL.search(name.text))
