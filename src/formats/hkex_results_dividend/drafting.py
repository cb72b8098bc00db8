"""Casts a declaration into a dividend."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ... import formats_utils as kit
from ...formats_utils import Cited, Doubt, Finding, Passage, Regex, TextBlock
from ..hkex_common.masthead import FRAME
from . import cues
from .declarations import Declaration
from .names import DECLARES, DIVIDEND, NUMBERED, QUARTERS, RECOMMENDS, SPECIAL, TYPES, type_in, types_in

_HOLDERS = "(?:shareholders|members|meeting|[AES]GM)"
_NEEDS_VOTE = Regex(
    rf"(?<!not )(?:subject to|conditional (?:up)?on|if|upon) [^.]{{0,80}}?(?:approv|passing)[^.]{{0,60}}?{_HOLDERS}",
    rf"(?<!not )(?:subject to|submitted to) [^.]{{0,40}}?{_HOLDERS}[^.]{{0,40}}?approv",
    r"(?:待|(?<![毋無])[須需](?:經|提|獲|於)|倘|如獲)[^。]{0,40}?股東[^。]{0,30}?(?:批准|通過|審議)",
)

CHOICES: dict[str, Mapping[Any, kit.Phrases]] = {
    "status": {"new": [RECOMMENDS, DECLARES]},
    "dividend_type": TYPES,
    "dividend_nature": {"special": SPECIAL, "ordinary": DIVIDEND},
    "basis": kit.BASIS_WORDS,
    "proposed": {True: [RECOMMENDS, _NEEDS_VOTE], False: DECLARES},
}


def vote_on(one: Declaration, found: Sequence[Declaration], prose: Sequence[Passage]) -> Passage:
    """The words that put it to a vote. A special dividend that is declared outright does not share the final's."""
    if one.nature == "special" and not RECOMMENDS.search(one.verb.text) and any(o.nature != "special" for o in found):
        prose = [sentence for sentence in prose if SPECIAL.search(sentence.text)]
    return kit.find_first(_NEEDS_VOTE, prose)


def dividend(declaration: Declaration, vote: Passage) -> Iterator[Finding]:
    name, (amount, per, count), verb, kind, _ = declaration
    price, dividend_type = kit.to_sum(amount.text), type_in(kind)
    yield from _doubts(declaration, vote)
    yield kit.Draft(
        kit.CashDividend,
        **FRAME,
        **kit.promised(optional=(*cues.LABELS, "period_end")),
        status=Cited("new", verb),
        dividend_type=Cited(dividend_type, kind) if dividend_type else None,
        dividend_nature=Cited(declaration.nature, name),
        declared_amount=Cited(price.value, amount, name),
        declared_currency=Cited(price.currency, amount, name) if price.currency else None,
        declared_per=Cited(kit.to_count(count.text) if count else 1, per, name),
        basis=Cited("unit" if per.text in kit.BASIS_WORDS["unit"] else "share", per),
        proposed=Cited(True, vote) if vote else Cited(bool(RECOMMENDS.search(verb.text)), verb),
    )


def _doubts(declaration: Declaration, vote: Passage) -> Iterator[Doubt]:
    name, verb, types = declaration.name, declaration.verb, set(types_in(declaration.kind))
    quarter_or_more = len(types) > 1 and not types.isdisjoint(QUARTERS)
    if not types or quarter_or_more or NUMBERED.search(name.text):
        message = f"The type of the {kit.quoted(name.raw)} on page {name.page} is not clear."
        yield Doubt("unread_words", message, name, "dividend_type")
    with_the_final = "final" in (*types, *types_in(declaration.sentence))
    if RECOMMENDS.search(verb.text) and not vote and (not with_the_final or "interim" in types):
        message = f"It is not clear whether the dividend on page {name.page} needs a vote."
        yield Doubt("unread_words", message, verb, "proposed")


def keep_date(block: TextBlock) -> Iterator[Finding]:
    """One end of a range may take its year from the other."""
    if years := block.metadata.get("years"):
        with suppress(ValueError):
            yield kit.Keep(block.metadata["field"], kit.day_in(block.content, block.label, years), spare=True)
            return
    yield from kit.keep(kit.CashDividend, block)
