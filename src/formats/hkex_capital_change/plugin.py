"""Share subdivisions, consolidations and bonus issues: the proposal, and the filings that revise or end it."""

from collections.abc import Iterator
from enum import Enum, auto

from ... import formats_utils as kit
from ...formats_utils import SUM, Cited, Event, Finding, Look, Passage, Regex, TextBlock
from ..hkex_common.announcement import Announcement, prose_reader
from ..hkex_common.masthead import FRAME, MASTHEAD
from ..hkex_common.titles import Title, Titled
from . import ratios, stages, terms, timetable
from .actions import ANY_ACTION, REORGANISATION, SPLITS, Kind, named_in, scope_of, scopes_for
from .mentions import mentioned

_CLAIM = Titled(
    Title(ANY_ACTION, unless=Regex("^notice of|proxy|大會通告$|委任表格")),
    Title(stages.POLL, text=ANY_ACTION),
)
_UNSUPPORTED = Regex(
    "rights issue|open offer|warrant|in specie|scheme of arrangement|dividend|capitali[sz]ation issue",
    "供股|公開發售|認股權證|實物分派|協議安排|股息|轉增",
)
_ALSO_DECLARES = Regex(r"(?:recommend|declar|propos)\w* [^.]{0,60}?dividend of", "(?:建議|宣派)[^。]{0,30}?股息每")
_PRICE = Regex(rf"(?:subscription price of |每股供股股份)(?P<price>{SUM})")


class Part(Enum):
    ACTION = auto()
    RATIO = auto()
    PRICE = auto()


def _extract(whole: Announcement) -> Iterator[TextBlock]:
    stage = stages.stage_of(whole)
    found = [ratio for sentence in whole.sentences for ratio in ratios.ratios(sentence)]
    actions = _actions(whole, stage, found)
    expected = _expected(whole) if stage.value == "new" or stages.TIMETABLE.search(whole.title.text) else set()
    if stage.value != "withdrawal":
        expected.update(mentioned(whole.sentences, proposal=stage.value == "new"))
    for kind, words in actions.items():
        yield whole.part(Part.ACTION, words, kind=kind, stage=stage, expected=expected)
    for ratio in found:
        yield TextBlock(Part.RATIO, ratio.counts["new_shares"], whole.block, ratio.label, {"ratio": ratio})
    yield from _terms(whole, priced=kit.RightsIssue in actions)
    yield from stages.doubts(whole, stage)
    yield from _other_matters(whole, found)


def _actions(whole: Announcement, stage: Cited, found: list[ratios.Ratio]) -> dict[Kind | None, Passage]:
    """Those with a ratio, and those that are only named. None is a reorganisation that does not say what it is."""
    actions: dict[Kind | None, Passage] = {ratio.kind: ratio.label for ratio in reversed(found)}
    naming = [whole.title] if ANY_ACTION.search(whole.title.text) else whole.sentences
    has_split = bool(actions.keys() & SPLITS)
    actions = {kind: words for kind, words in named_in(naming).items() if not (has_split and kind in SPLITS)} | actions
    if stage.value != "new" and not actions.keys() & SPLITS and (words := kit.find_first(REORGANISATION, naming)):
        actions[None] = words
    return actions


def _expected(whole: Announcement) -> set[str]:
    sentences = whole.sentences
    return {
        field for words, fields in timetable.EXPECTED.items() if kit.find_first(words, sentences) for field in fields
    }


def _terms(whole: Announcement, *, priced: bool) -> Iterator[TextBlock]:
    for sentence in (s for look, sentences in whole.paragraphs if look is Look.PARAGRAPH for s in sentences):
        for field, words, label in terms.terms(sentence):
            yield from (whole.field(field, words, label, scope) for scope in scopes_for(field, sentence))
        if priced and (price := sentence.find(_PRICE, "price")):
            yield TextBlock(Part.PRICE, price, whole.block, sentence.find(_PRICE))


def _other_matters(whole: Announcement, found: list[ratios.Ratio]) -> Iterator[TextBlock]:
    for words in filter(None, (whole.title.find(_UNSUPPORTED), kit.find_first(_ALSO_DECLARES, whole.sentences))):
        yield whole.doubt(words, "is a matter that this format does not vouch for", "unsupported_part")
    titled = {*named_in([whole.title]), *(SPLITS if REORGANISATION.search(whole.title.text) else ())}
    for ratio in found:
        if titled and ratio.kind not in titled:
            yield whole.doubt(ratio.label, "has a ratio but is not in the title, so may be past", "unsupported_part")


def _deserialize(block: TextBlock) -> Iterator[Finding]:
    if block.type is Part.ACTION:
        yield _draft(**block.metadata)
    elif block.type is Part.RATIO:
        yield from ratios.keep(block.metadata["ratio"])
    elif block.type is Part.PRICE:
        price = kit.to_sum(block.content.text)
        yield kit.Keep("price", block.cite(price.value))
        yield from [kit.Keep("currency", block.cite(price.currency))] if price.currency else ()
    else:
        yield from kit.keep(kit.BonusIssue if block.metadata["field"] == "ex_date" else kit.ShareSubdivision, block)


def _draft(kind: Kind | None, stage: Cited, expected: set[str]) -> kit.Draft:
    """With no `kind`, the temporary counter's lot tells which split it is."""
    model = kind or kit.ShareConsolidation
    fields = [name for name in model.columns() if name not in Event.columns()]
    if model in (kit.ShareSubdivision, kit.ShareConsolidation):
        fields.remove("ex_date")  # in Hong Kong, an ex-entitlement date belongs to some other matter
    required = [name for name in fields if name in expected and (name != "record_date" or model not in SPLITS)]
    promises = kit.promised(*required, optional=fields, scope=scope_of(model))
    return kit.Draft(kind or kit.Promise("split"), **FRAME, **promises, status=stage)


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    labels: dict[str, kit.Phrases] = {
        **dict.fromkeys(("old_shares", "new_shares", "held_shares"), ratios.LABELS),
        **dict.fromkeys(("price", "currency"), _PRICE),
        **{name: [pattern for pattern in terms.PATTERNS if f"<{name}>" in pattern.pattern] for name in timetable.ROWS},
    }
    readers = [MASTHEAD, prose_reader(_extract, _deserialize, labels, {"status": stages.WORDS}), timetable.TIMETABLE]
    about = "HKEX share subdivisions, consolidations and bonus issues"
    return [kit.Format("hkex_capital_change", _CLAIM, readers, about, ("en", "zh"), rank=kit.Rank.PROSE)]
