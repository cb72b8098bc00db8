"""Share subdivisions, consolidations and bonus issues: the proposal, and the filings that revise or end it."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from ... import formats_utils as kit
from ...formats_utils import (
    COUNT,
    DATE,
    SUM,
    Cited,
    Doubt,
    Event,
    Finding,
    Keep,
    PdfBlock,
    Promise,
    Regex,
    Role,
    TextBlock,
)
from ..hkex_common.masthead import FRAME, MASTHEAD, Announcement, Titled, announcement
from . import timetable
from .ratios import ACTIONS, Ratio, ratios

_STATUS = {
    "withdrawal": Regex(
        r"\blapse|terminat|withdraw|cancell?ation of (?:the )?proposed|not (?:to )?proceed", "失效|終止|撤回|不進行"
    ),
    "update": Regex(
        r"revis|delay|postpone|poll|results? of|effective|supplement|clarif|extension|update",
        "修訂|延[遲期]|押後|投票|表決|生效|補充|澄清",
    ),
    "new": Regex("."),
}
_VOTED_DOWN = Regex(
    r"(?:was|were) not (?:duly )?(?:passed|approved|carried)|(?:has|have) lapsed"
    r"|^(?!.*\b(?:if|unless|event|may)\b).*will not proceed",
    r"^(?!.*[倘如若]).*(?:未獲|不獲)(?:正式)?(?:通過|批准)",
)
_REORGANISATION = Regex(r"capital re-?organi[sz]ation", "股本重組")
_UNSUPPORTED = Regex(
    r"rights issue|open offer|warrant|in specie|scheme of arrangement|dividend",
    "供股|公開發售|認股權證|實物分派|協議安排|股息",
)
_ALSO_DECLARES = Regex(r"(?:recommend|declar|propos)\w* [^.]{0,60}?dividend of|(?:建議|宣派)[^。]{0,30}?股息每")
_LOOKS_BACK = Regex(r"originally|previously|原[定訂先]")
_AT = r"(?:at [\d:.]+ ?[ap]\.?m\.? )?on"
_LOT_SIZE = r"(?:board lots?(?: size)?|每手買賣單位)"
_NAMED = r"(?:[\w-]+ ){0,3}?shares"
#: Terms that are stated in sentences. A group is named after its field.
_IN_PROSE = [
    Regex(rf"(?:becom[ei]\w* effective|became effective|take effect) {_AT} (?P<effective_date>{DATE})"),
    Regex(rf"(?<!股票)將?於(?P<effective_date>{DATE})起?生效"),
    Regex(
        rf"dealings? in the (?:subdivided|consolidated|adjusted|new) shares [^.]{{0,40}}?commence\w* {_AT} (?P<dealing_start_date>{DATE})"
    ),
    Regex(rf"(?:拆細|合併|經調整)股份將?於(?P<dealing_start_date>{DATE})(?:[上下]午.{{2,6}})?開始買賣"),
    Regex(
        rf"from (?P<certificate_exchange_start>{DATE}) (?:to|until) (?P<certificate_exchange_end>{DATE})[^.]{{0,120}}?certificates.*exchange"
    ),
    Regex(
        rf"{_LOT_SIZE}[^.]{{0,90}}? from (?P<board_lot_before>{COUNT}) (?:{_NAMED} )?to (?P<board_lot_after>{COUNT})"
    ),
    Regex(
        rf"{_LOT_SIZE}[^。]{{0,20}}?由(?P<board_lot_before>{COUNT})股[^。]{{0,12}}?[為至](?P<board_lot_after>{COUNT})股"
    ),
    Regex(
        rf"{_LOT_SIZE}[^.。]{{0,90}}?(?:remain\w*(?: unchanged)?(?: at| as)? |維持[為於]?)(?P<board_lot_after>(?P<board_lot_before>{COUNT}))"
    ),
    Regex(rf"\bex-entitlements? basis (?:from|on) (?P<ex_date>{DATE})"),
    Regex(rf"record date(?:,? being| is| will be|\"? ?:) (?P<record_date>{DATE})"),
]
_PRICE = Regex(rf"(?:subscription price of |每股供股股份)(?P<price>{SUM})")
_SPLITS = (kit.ShareSubdivision, kit.ShareConsolidation)


class Part(Enum):
    ACTION = auto()
    RATIO = auto()
    PRICE = auto()
    ROW = auto()


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    (block,) = blocks
    whole: Announcement = block.metadata["announcement"]
    sentences = [sentence for paragraph in whole.paragraphs for sentence in kit.sentences(paragraph.content)]
    found = [ratio for sentence in sentences for ratio in ratios(sentence)]
    status, says = next((name, words) for name, pattern in _STATUS.items() if (words := whole.title.find(pattern)))
    if status == "update" and (defeat := next(filter(None, (s.find(_VOTED_DOWN) for s in sentences)), None)):
        status, says = "withdrawal", defeat
    kinds = {ratio.kind: ratio.label for ratio in reversed(found)}
    named = (
        [whole.title]
        if status == "new" or any(p.search(whole.title.text) for p in (*ACTIONS.values(), _REORGANISATION))
        else sentences
    )
    for kind, pattern in ACTIONS.items():
        if (
            kind not in kinds
            and not (kinds.keys() & _SPLITS and kind in _SPLITS)
            and (words := next(filter(None, (s.find(pattern) for s in named)), None))
        ):
            kinds[kind] = words
    stage = Cited(status, says if status != "new" else whole.title)
    for kind, words in kinds.items():
        yield TextBlock(Part.ACTION, words, block, metadata={"kind": kind, "status": stage})
    if not kinds.keys() & _SPLITS and status != "new" and (words := whole.title.find(_REORGANISATION)):
        yield TextBlock(Part.ACTION, words, block, metadata={"kind": None, "status": stage})
    yield from (
        TextBlock(Part.RATIO, ratio.counts["new_shares"], block, ratio.label, {"ratio": ratio}) for ratio in found
    )
    for words in filter(
        None, (whole.title.find(_UNSUPPORTED), *(sentence.find(_ALSO_DECLARES) for sentence in sentences))
    ):
        yield TextBlock(Role.UNKNOWN, words, block)
    for sentence in (
        sentence for sentence in sentences if not _LOOKS_BACK.search(sentence.text) and " . . " not in sentence.text
    ):
        for match in filter(None, (pattern.search(sentence.text) for pattern in _IN_PROSE)):
            for field in match.groupdict():
                yield kit.field_block(field, sentence.group(match, field), sentence.group(match), block)
        if kit.RightsIssue in kinds and (price := sentence.find(_PRICE, "price")):
            yield TextBlock(Part.PRICE, price, block, sentence.find(_PRICE))


def _deserialize(block: TextBlock) -> Iterator[Finding]:
    words = block.content
    if block.type is Part.ACTION:
        yield _draft(block.metadata["kind"], block.metadata["status"])
    elif block.type is Part.RATIO:
        yield from _ratio(block.metadata["ratio"])
    elif block.type is Part.PRICE:
        price = kit.to_sum(words.text)
        yield from (
            Keep(name, block.cite(value))
            for name, value in (("price", price.value), ("currency", price.currency))
            if value
        )
    elif block.type is Role.FIELD:
        yield from kit.keep(kit.BonusIssue if block.metadata["field"] == "ex_date" else kit.ShareSubdivision, block)
    else:
        message = (
            f"The announcement also covers {kit.quoted(words.raw)}, which this format does not vouch for. Read it."
        )
        yield Doubt("unsupported_part", message, words)


def _draft(kind: type[Event] | None, status: Cited) -> kit.Draft:
    """A filing that says only "capital reorganisation" takes its type from the temporary counter's lot."""
    model = kind or kit.ShareConsolidation
    fields = [name for name in model.columns() if name not in Event.columns()]
    return kit.Draft(
        kind or Promise("split"), **FRAME, **kit.promised(optional=fields, scope=_scope(model)), status=status
    )


def _scope(kind: type[Event]) -> str:
    return "split" if kind in _SPLITS else kind.type


def _ratio(ratio: Ratio) -> Iterator[Finding]:
    counts = {}
    for field, words in ratio.counts.items():
        implied = words.text.lower() in ("each", "every", "每")
        counts[field], doubts = (
            (Cited(1, words, ratio.label), [])
            if implied
            else kit.cited(ratio.kind, field, kit.Words(words, ratio.label))
        )
        yield from doubts
        yield Keep(field, counts[field], scope=_scope(ratio.kind))
    old, new = (counts[name].value for name in ratio.counts)
    if (
        len(ratio.pars) == 2
        and isinstance(old, int)
        and isinstance(new, int)
        and old * ratio.pars[0] != new * ratio.pars[1]
    ):
        message = f"The par values on page {ratio.label.page} do not fit {old} shares into {new}. Check the ratio."
        yield Doubt("par_mismatch", message, ratio.label)


def _rows(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    return (TextBlock(Part.ROW, row.cells[1].words, row, row.content, row.metadata) for row in blocks)


def _with_lots(lines: list[PdfBlock]) -> list[PdfBlock]:
    """Each row learns the original counter's lot, which may be a page earlier."""
    rows = kit.join_timetable(lines)
    lots = [timetable.lot_in(row.content) for row in rows if timetable.fields_of(row) == ["board_lot_before"]]
    return [PdfBlock(row.type, row.content, row.cells, {**row.metadata, "lot": lots[:1]}) for row in rows]


def _row(block: TextBlock) -> Iterator[Finding]:
    label, fields = block.label, timetable.fields_of(block.source)
    if fields is None:
        yield Doubt(
            "unknown_label",
            f"The timetable's row {kit.quoted(label.raw, 160)} on page {label.page} is not known.",
            label,
        )
    for field in fields or ():
        try:
            lot = timetable.lot_in(label)
            value = (
                Cited(kit.to_count(lot.text), lot, label)
                if field.startswith("board_lot")
                else timetable.day_in(block.source)
            )
            if field == "temporary_counter_start" and lot and any(block.metadata["lot"]):
                fewer = kit.to_count(lot.text) < kit.to_count(block.metadata["lot"][0].text)
                yield Keep("split", Cited(_SPLITS[fewer], lot, label), spare=True)
        except ValueError as error:
            yield Doubt(
                "unreadable_value", f"{field} on page {label.page} cannot be read: {error}.", block.content, field
            )
            continue
        # An entitlement's dates are the issue's, unless the row names the split.
        issues = [kind for kind in (kit.BonusIssue, kit.RightsIssue) if ACTIONS[kind].search(label.text)]
        split = any(pattern.search(label.text) for pattern in (*(ACTIONS[kind] for kind in _SPLITS), _REORGANISATION))
        scopes = [kind.type for kind in issues] or (["split"] if split else ["bonus_issue", "rights_issue"])
        yield from (
            Keep(field, value, scope, spare=True)
            for scope in (scopes if field in ("ex_date", "record_date") else [None])
        )


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    labels: dict[str, list[Regex]] = {
        name: list(ACTIONS.values()) for name in ("old_shares", "new_shares", "held_shares")
    }
    labels |= {name: [pattern for pattern in _IN_PROSE if f"<{name}>" in pattern.pattern] for name in timetable.ROWS}
    labels |= {"price": [_PRICE], "currency": [_PRICE]}
    statuses = _STATUS | {"withdrawal": [_STATUS["withdrawal"], _VOTED_DOWN]}
    readers = [
        MASTHEAD,
        kit.Reader(kit.paragraphs, _extract, _deserialize, announcement, labels, {"status": statuses}),
        kit.Reader(kit.timetable_lines, _rows, _row, _with_lots, timetable.ROWS),
    ]
    actions = Regex(
        r"share (?:consolidation|sub-?division|split)|(?:consolidation|sub-?division) of (?:\w+ )?shares"
        r"|bonus (?:issue(?! of warrants)|shares)",
        "股份(?:合併|拆細|分拆)|(?:合併|拆細)股份|紅股",
        _REORGANISATION.pattern,
    )
    claim = Titled(
        actions,
        unless=Regex(r"^notice of|proxy|大會通告$|委任表格"),
        also=(Regex(r"poll results|results of (?:the )?\w+ general|投票表?決?結果|表決結果"), actions),
    )
    return [
        kit.Format(
            "hkex_capital_change",
            claim,
            readers,
            "HKEX share subdivisions, consolidations and bonus issues",
            ("en", "zh"),
            rank=kit.Rank.PROSE,
        )
    ]
