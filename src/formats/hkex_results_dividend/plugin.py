"""Dividends declared in results announcements and in free-text notices."""

from collections.abc import Iterator
from enum import Enum, auto

from ... import formats_utils as kit
from ...formats_utils import DATE, Finding, Look, Passage, Regex, Role, TextBlock
from ..hkex_common.announcement import Announcement, Paragraph, prose_reader
from ..hkex_common.masthead import FRAME, MASTHEAD
from ..hkex_common.titles import Title, Titled
from . import cues, drafting, key_dates
from .declarations import declarations, denial
from .entitlement import dividend_dates
from .history import is_past
from .names import DIVIDEND
from .qualifiers import qualified
from .unread import unread

_RESULTS = Regex(
    r"(?:annual|final|interim|financial|quarter(?:ly)?|unaudited|audited|year|group|consolidated) results",
    "results (?:announcement|for the)|業績",
)
_NOT_RESULTS = (
    "board meeting|meeting of|poll|clarif|supplement|delay|warning|alert|overseas reg"
    "|會議|召開|投票|澄清|補充|延[遲期]|預[告警]|海外監管"
)
_NOT_NEW = "meeting|policy|revis|change|update|cancel|withdraw|大會|政策|修訂|更[改新]|取消|撤回|匯率"
_CLAIM = Titled(
    Title(_RESULTS, unless=Regex(_NOT_RESULTS)),
    Title(Regex("dividend|股[息利]"), unless=Regex(_NOT_RESULTS, _NOT_NEW)),
)
_PERIODS = [Regex(rf"(?P<label>ended|截至) ?(?P<end>{DATE})"), Regex(rf"(?P<end>{DATE})(?P<label>止)")]


class Part(Enum):
    DECLARATION = auto()
    DENIAL = auto()


def _extract(whole: Announcement) -> Iterator[TextBlock]:
    current = [Paragraph(look, [s for s in some if _is_current(s, whole)]) for look, some in whole.paragraphs]
    prose = [s for look, some in current if look is Look.PARAGRAPH for s in some if DIVIDEND.search(s.text)]
    found = list(declarations(prose, whole.title))
    for one in found:
        yield whole.part(Part.DECLARATION, one.amount.words, declaration=one, vote=drafting.vote_on(one, found, prose))
    yield from (whole.part(Part.DENIAL, words) for words in map(denial, prose) if words)
    yield from unread(whole, [sentence for _, some in current for sentence in some], found)
    if found:
        yield from qualified(whole, found)
        yield from dividend_dates(whole, current, several=len({one.nature for one in found}) > 1)
    for period in [pattern for pattern in _PERIODS if pattern.search(whole.title.text)][:1]:
        yield whole.field("period_end", whole.title.find(period, "end"), whole.title.find(period, "label"))


def _is_current(sentence: Passage, whole: Announcement) -> bool:
    return not (DIVIDEND.search(sentence.text) and is_past(sentence, whole))


def _deserialize(block: TextBlock) -> Iterator[Finding]:
    if block.type is Role.FIELD:
        yield from drafting.keep_date(block)
    elif block.type is Part.DENIAL:
        yield kit.Draft(kit.Denial, **FRAME, statement=block.cite(block.content.raw))
    else:
        yield from drafting.dividend(**block.metadata)


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    labels: dict[str, kit.Phrases] = {
        **cues.LABELS,
        **dict.fromkeys(("declared_amount", "declared_currency", "declared_per"), DIVIDEND),
        "period_end": ["ended", "截至", "止"],
    }
    reader = prose_reader(
        _extract, _deserialize, labels, drafting.CHOICES, key_dates.paragraphs_and_lines, key_dates.join
    )
    about = "Dividends in HKEX results announcements and notices"
    return [kit.Format("hkex_results_dividend", _CLAIM, [MASTHEAD, reader], about, ("en", "zh"), rank=kit.Rank.PROSE)]
