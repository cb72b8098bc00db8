"""The ratio of a subdivision, consolidation, bonus issue or rights issue, in a sentence."""

from collections.abc import Iterator
from decimal import Decimal
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import COUNT, SUM, Event, Passage, Regex

ACTIONS: dict[type[Event], Regex] = {
    kit.ShareConsolidation: Regex(r"consolidat(?:ion|ed into|ing|e\b)", "合併(?!股份|財務|報表)"),
    kit.ShareSubdivision: Regex(
        r"sub-? ?divi(?:sion|ded into|ding|de\b)|share split", "拆細(?!股份)|股份分拆|分拆[為成]"
    ),
    kit.BonusIssue: Regex(r"bonus (?:issue|shares?)", "紅股"),
    kit.RightsIssue: Regex(r"rights (?:issue|shares?)", "供股"),
}

_GAP = r"(?:(?!\binto\b)[^;])"
_SPLITS = [
    Regex(
        rf"(?P<each>\bevery|\beach) (?:(?P<old_shares>{COUNT})(?![.\d]) )?(?:[\w-]+ ){{0,8}}?shares?\b{_GAP}{{0,260}}? into (?P<new_shares>{COUNT})"
    ),
    Regex(rf"(?P<each>每)(?P<old_shares>{COUNT})?股[^;。]{{0,90}}?(?:合併|拆細|分拆)[為成](?P<new_shares>{COUNT})股"),
    Regex(rf"(?P<each>)(?<![\w.$])(?P<old_shares>{COUNT})-(?:to|into)-(?P<new_shares>{COUNT})"),
    Regex(
        rf"(?P<each>)(?<![\w.$])(?P<old_shares>{COUNT}) (?:[\w-]+ ){{0,4}}?shares?\b{_GAP}{{0,120}}? into (?P<new_shares>{COUNT})"
    ),
]
_ISSUES = [
    Regex(
        rf"(?<![\w.,$])(?P<new_shares>{COUNT}) (?:[\w-]+ ){{0,4}}?shares?(?: of [^;]{{0,25}}? each)?(?:, credited as fully paid,?)? for (?:every|each) (?P<held_shares>{COUNT})"
    ),
    Regex(
        rf"每(?:持有)?(?P<held_shares>{COUNT})股[^;。]{{0,20}}?(?:獲?[發派送]|獲配)[發送]?(?P<new_shares>{COUNT})股(?P<of>.{{0,6}})"
    ),
]
_UNISSUED_ONLY = Regex(
    r"authori[sz]ed but unissued|(?<!issued and )(?<!issued or )\bunissued(?! and issued)|(?<!已發行及)未發行"
)
_SUM = Regex(SUM)


class Ratio(NamedTuple):
    kind: type[Event]
    label: Passage
    counts: dict[str, Passage]  # an old count of one may be just the word "each"
    pars: list[Decimal]  # the par values that the sentence gives


def ratios(sentence: Passage) -> Iterator[Ratio]:
    """Subdividing shares that nobody holds is no event."""
    text = sentence.text
    named = {kind: words for kind, pattern in ACTIONS.items() if (words := sentence.find(pattern))}
    if named.keys() & {kit.ShareConsolidation, kit.ShareSubdivision}:
        matches = next((found for pattern in _SPLITS if (found := list(pattern.finditer(text)))), [])
        for match in matches:
            clause = sentence[: match.start("new_shares")] if match["each"] else sentence
            verbs = [
                (hit.start(), kind, hit)
                for kind in (kit.ShareConsolidation, kit.ShareSubdivision)
                for hit in ACTIONS[kind].finditer(clause.text)
            ]
            if verbs and not _UNISSUED_ONLY.search(match[0]):
                _, kind, verb = max(verbs, key=lambda entry: entry[0])
                old = sentence.group(match, "old_shares") or sentence.group(match, "each")
                pars = [kit.to_sum(par[0]).value for par in _SUM.finditer(text[match.start() : match.end() + 70])]
                counts = {"old_shares": old, "new_shares": sentence.group(match, "new_shares")}
                yield Ratio(kind, clause.group(verb), counts, [par for par in pars if isinstance(par, Decimal)])
    for match in (match for pattern in _ISSUES for match in pattern.finditer(text)):
        issues = [kind for kind in (kit.RightsIssue, kit.BonusIssue) if kind in named]
        own = [kind for kind in issues if ACTIONS[kind].search(match[0])] or issues
        if len(own) == 1 and "warrant" not in match[0].lower():
            yield Ratio(
                own[0], named[own[0]], {name: sentence.group(match, name) for name in ("new_shares", "held_shares")}, []
            )
