"""Dividends declared in results announcements and in free-text notices.

Whatever looks like a term and is not understood raises a doubt, since a missed value is a wrong one.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from ... import formats_utils as kit
from ...formats_utils import DATE, Cited, Doubt, Finding, Look, Passage, PdfBlock, Regex, Role, TextBlock
from ..hkex_common.masthead import FRAME, MASTHEAD, Announcement, Titled, announcement
from . import declarations as said
from . import entitlement
from .declarations import DECLARES, DIVIDEND, RECOMMENDS, TYPES, Declaration

_NEEDS_VOTE = Regex(
    r"subject to[^.]{0,80}?approv\w*[^.]{0,40}?(?:shareholders|meeting|AGM)"
    r"|(?:須?待|須經?|須提)[^。]{0,30}?股東[^。]{0,20}?(?:批准|通過|審議)"
)
_OTHER_ACTION = Regex(
    r"(?:propos|recommend|resolv|declar)[^.]{0,120}?(?:bonus (?:issue|shares)|sub-?divi|share consolidation|in specie|scrip)"
    r"|(?:建議|議決|宣派)[^。]{0,50}?(?:紅股|股份拆細|股份合併|實物|以股代息|轉增)"
)
_NUMBERED = Regex(r"(?:first|second|third|fourth) interim|第.次")
_PERIOD = Regex(rf"(?P<label>ended|截至) ?(?P<end>{DATE})|(?P<until>{DATE})(?P<mark>止)")
_DATES = ("ex_date", "lodge_deadline", "book_close_start", "book_close_end", "record_date", "payment_date")


class Part(Enum):
    DECLARATION = auto()
    DENIAL = auto()


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    (block,) = blocks
    whole: Announcement = block.metadata["announcement"]

    def doubt(words: Passage, problem: str) -> TextBlock:
        return TextBlock(Role.UNKNOWN, words, block, metadata={"problem": problem})

    split = [(p.type, list(kit.sentences(p.content))) for p in whole.paragraphs]
    current = [
        (look, [s for s in some if not (DIVIDEND.search(s.text) and said.is_past(s, whole))]) for look, some in split
    ]
    prose = [s for look, some in current if look is Look.PARAGRAPH for s in some if DIVIDEND.search(s.text)]
    found = list(_declarations(prose, whole))
    vote = next(filter(None, (sentence.find(_NEEDS_VOTE) for sentence in prose)), None)
    for declaration in found:
        yield TextBlock(
            Part.DECLARATION, declaration.amount, block, declaration.name, {"declaration": declaration, "vote": vote}
        )
    declared = {kit.to_sum(declaration.amount.text).value for declaration in found}
    kinds = {said.type_in(declaration.name) for declaration in found} - {None}
    for sentence in prose:
        if denial := said.denial(sentence):
            yield (
                doubt(denial, "denies a dividend that is declared elsewhere")
                if said.type_in(denial) in kinds
                else TextBlock(Part.DENIAL, denial, block)
            )
        if RECOMMENDS.search(sentence.text) or DECLARES.search(sentence.text):
            amounts = (amount for amount, _, _ in said.amounts_per_share(sentence))
            yield from (
                doubt(a, "may be a dividend that was not read")
                for a in amounts
                if kit.to_sum(a.text).value not in declared
            )
    for sentence in (sentence for _, some in current for sentence in some):
        if action := sentence.find(_OTHER_ACTION):
            yield doubt(action, "may announce more than a cash dividend")
    if found and whole.day:
        dates = list(entitlement.dividend_dates([some for _, some in current], whole.day))
        known = {
            dated.words.find(DATE).find(r"(?<!day),? ?\d.*|.*日").text.strip(", ") for dated in dates if dated.field
        }
        for field, words, label, sentence in dates:
            if field is None and not any(day in words.text or words.text in day for day in known):
                yield doubt(words, "is a date beside the dividend whose meaning was not understood")
            elif field and len({declaration.nature for declaration in found}) > 1 and _names_only_one(sentence):
                yield doubt(words, "may be a date of only one of the two dividends")
            elif field:
                yield kit.field_block(field, words, label, block)
    if end := whole.title.find(_PERIOD, "end") or whole.title.find(_PERIOD, "until"):
        yield kit.field_block(
            "period_end", end, whole.title.find(_PERIOD, "label") or whole.title.find(_PERIOD, "mark"), block
        )


def _declarations(prose: Sequence[Passage], whole: Announcement) -> Iterator[Declaration]:
    verb = kit.NOTHING
    for sentence in prose:
        found = [
            one._replace(verb=one.verb or verb) for one in said.declarations(sentence, whole, continued=bool(verb))
        ]
        yield from found
        verb = found[-1].verb if found and sentence.text.endswith(";") else kit.NOTHING


def _names_only_one(sentence: Passage) -> bool:
    ordinary = Regex(r"(?<!special )(?:final|interim) (?:and|dividend)|(?<!特別)[末中]期").search(sentence.text)
    return bool(ordinary) != bool(TYPES["other"].search(sentence.text))


def _deserialize(block: TextBlock) -> Iterator[Finding]:
    words = block.content
    if block.type is Role.FIELD:
        yield from kit.keep(kit.CashDividend, block)
    elif block.type is Role.UNKNOWN:
        yield Doubt("unread_words", f"{kit.quoted(words.raw)} on page {words.page} {block.metadata['problem']}.", words)
    elif block.type is Part.DENIAL:
        yield kit.Draft(kit.Denial, **FRAME, statement=block.cite(words.raw)._replace(label=kit.NOTHING))
    else:
        yield from _dividend(block.metadata["declaration"], block.metadata["vote"])


def _dividend(declaration: Declaration, vote: Passage | None) -> Iterator[Finding]:
    name, amount, per, count, verb, kind = declaration
    price, dividend_type = kit.to_sum(amount.text), said.type_in(kind)
    recommended = bool(RECOMMENDS.search(verb.text))
    if dividend_type is None or _NUMBERED.search(name.text):
        yield Doubt(
            "unread_words",
            f"The type of the {kit.quoted(name.raw)} on page {name.page} is not clear.",
            name,
            "dividend_type",
        )
    if recommended and not vote and dividend_type not in ("final", "other"):
        yield Doubt(
            "unread_words", f"It is not clear whether the dividend on page {name.page} needs a vote.", verb, "proposed"
        )
    yield kit.Draft(
        kit.CashDividend,
        **FRAME,
        **kit.promised(optional=(*_DATES, "period_end")),
        status=Cited("new", verb),
        dividend_type=Cited(dividend_type, kind) if dividend_type else None,
        dividend_nature=Cited(declaration.nature, name),
        declared_amount=Cited(price.value, amount, name),
        declared_currency=Cited(price.currency, amount, name) if price.currency else None,
        declared_per=Cited(kit.to_count(count.text) if count else 1, per, name),
        basis=Cited("unit" if "unit" in per.text.lower() else "share", per),
        proposed=Cited(True, vote) if vote else Cited(recommended, verb),
    )


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    labels = {
        **entitlement.LABELS,
        **dict.fromkeys(("declared_amount", "declared_currency", "declared_per"), (DIVIDEND,)),
        "period_end": ["ended", "截至", "止"],
    }
    choices = {
        "status": {"new": [RECOMMENDS, DECLARES]},
        "dividend_type": TYPES,
        "dividend_nature": {"special": TYPES["other"], "ordinary": DIVIDEND},
        "basis": kit.BASIS_WORDS,
        "proposed": {True: [RECOMMENDS, _NEEDS_VOTE], False: DECLARES},
    }
    claim = Titled(
        Regex(
            r"(?:annual|final|interim|financial|quarter(?:ly)?|unaudited|audited) results"
            r"|results (?:announcement|for the)|dividend|業績|股[息利]"
        ),
        unless=Regex(
            r"meeting|poll|clarif|supplement|delay|warning|alert|policy|overseas reg|大會|會議|召開|投票|澄清|補充"
            r"|延[遲期]|預[告警]|政策|海外監管"
        ),
    )
    reader = kit.Reader(kit.paragraphs, _extract, _deserialize, announcement, labels, choices)
    return [
        kit.Format(
            "hkex_results_dividend",
            claim,
            [MASTHEAD, reader],
            "Dividends in HKEX results announcements and notices",
            ("en", "zh"),
            rank=kit.Rank.PROSE,
        )
    ]
