"""The ratio of a subdivision, consolidation, bonus issue or rights issue, in a sentence."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import COUNT, SUM, Cited, Finding, Passage, Regex
from .actions import ISSUES, NAMES, Kind, scope_of

_VERBS: dict[Kind, Regex] = {
    kit.ShareConsolidation: Regex(r"consolidat(?:ion|ed into|ing|e\b)", "合併(?!股份|財務|報表)"),
    kit.ShareSubdivision: Regex(r"sub-? ?divi(?:sion|ded into|ding|de\b)|\bsplit", "拆細(?!股份)|股份分拆|分拆[為成]"),
}
LABELS = [*_VERBS.values(), *NAMES.values()]

_STARTS = r"(?<![\w.,$])"
_OLD, _NEW, _HELD = (f"(?P<{field}_shares>{COUNT})" for field in ("old", "new", "held"))
_SHARES = r"(?:[\w-]+ ){0,8}?shares?\b"
# Not the "each" of a par value, nor the "into" of authorised capital or of a convertible bond.
_EACH = r"(?P<each>\bevery|(?<!\d )(?<!cent )(?<!cents )\beach)"
_INTO = r"(?:(?!\binto\b|convert|exercis)[^;]){0,260}?(?<! divided) into"
#: In order of preference.
_SPLITS = [
    Regex(rf"{_EACH} (?:(?:of the )?{_OLD}(?![.\d]) )?{_SHARES}{_INTO} {_NEW}"),
    Regex(rf"(?<!股)(?P<each>每){_OLD}?股(?:(?!每{COUNT}股)[^;。]){{0,90}}?(?:合併|拆細|分拆)[為成]{_NEW}股"),
    Regex(rf"(?P<each>){_STARTS}{_OLD}-(?:to|into)-{_NEW}"),
    Regex(rf"(?P<each>){_STARTS}{_OLD} {_SHARES}{_INTO} {_NEW}"),
]
_FULLY_PAID = r"(?: of [^;]{0,25}? each)?(?:,? credited as fully paid(?: at par)?,?)?"
_ISSUES = [
    Regex(rf"{_STARTS}{_NEW} {_SHARES}{_FULLY_PAID} for (?:every|each) {_HELD}(?P<of>(?: \w+){{0,2}})"),
    Regex(rf"每(?:持有)?{_HELD}股(?P<of>[^;。]{{0,20}}?)(?:[發派送]|獲配)[發送]?(?:紅股)?{_NEW}股.{{0,6}}"),
]
_NOT_FOR_HOLDERS = Regex("(?:rights|offer) shares?|供股股份|發售股份")
_UNISSUED_ONLY = Regex(
    r"authori[sz]ed but unissued|(?<!issued and )(?<!issued or )\bunissued(?! and issued)", "(?<!已發行及)未發行"
)
_SUM = Regex(SUM)


class Ratio(NamedTuple):
    kind: Kind
    label: Passage
    counts: dict[str, Passage]  # an old count of one may be just the word "each"
    pars: list[Decimal]  # the par values that the sentence gives


def ratios(sentence: Passage) -> Iterator[Ratio]:
    if any(verb.search(sentence.text) for verb in _VERBS.values()):
        matches = next((found for pattern in _SPLITS if (found := list(pattern.finditer(sentence.text)))), [])
        yield from filter(None, (_split(sentence, match) for match in matches))
    if named := {kind: words for kind in ISSUES if (words := sentence.find(NAMES[kind]))}:
        matches = [match for pattern in _ISSUES for match in pattern.finditer(sentence.text)]
        yield from filter(None, (_issue(sentence, match, named) for match in matches))


def _split(sentence: Passage, match: re.Match[str]) -> Ratio | None:
    """The last verb before the new count gives the kind. Subdividing shares that nobody holds is no event."""
    clause = sentence.text[: match.start("new_shares")] if match["each"] else sentence.text
    verbs = [(kind, verb) for kind, pattern in _VERBS.items() for verb in pattern.finditer(clause)]
    if not verbs or _UNISSUED_ONLY.search(match[0]):
        return None
    kind, verb = max(verbs, key=lambda found: found[1].start())
    old = sentence.group(match, "old_shares") or sentence.group(match, "each")
    sums = [kit.to_sum(par[0]).value for par in _SUM.finditer(sentence.text[match.start() : match.end() + 70])]
    counts = {"old_shares": old, "new_shares": sentence.group(match, "new_shares")}
    return Ratio(kind, sentence.group(verb), counts, [par for par in sums if isinstance(par, Decimal)])


def _issue(sentence: Passage, match: re.Match[str], named: dict[Kind, Passage]) -> Ratio | None:
    own = [kind for kind in named if NAMES[kind].search(match[0])] or list(named)
    if len(own) != 1 or "warrant" in match[0].lower() or _NOT_FOR_HOLDERS.search(match["of"]):
        return None
    return Ratio(
        own[0], named[own[0]], {name: sentence.group(match, name) for name in ("new_shares", "held_shares")}, []
    )


def keep(ratio: Ratio) -> Iterator[Finding]:
    values = []
    for field, words in ratio.counts.items():
        count = Cited(1, words, ratio.label)
        if words.text.lower() not in ("each", "every", "每"):
            count, doubts = kit.cited(ratio.kind, field, kit.Words(words, ratio.label))
            yield from doubts
        values.append(count.value)
        yield kit.Keep(field, count, scope=scope_of(ratio.kind))
    match values, ratio.pars:
        case [int(old), int(new)], [before, after] if old * before != new * after:
            message = f"The par values on page {ratio.label.page} do not fit {old} shares into {new}. Check the ratio."
            yield kit.Doubt("par_mismatch", message, ratio.label)
