"""What the actions are called, and which of them a filing is about."""

from ... import formats_utils as kit
from ...formats_utils import Event, Passage, Regex

Kind = type[Event]

SPLITS = (kit.ShareSubdivision, kit.ShareConsolidation)
ISSUES: tuple[Kind, ...] = (kit.RightsIssue, kit.BonusIssue)
NAMES: dict[Kind, Regex] = {
    kit.ShareConsolidation: Regex(r"shares? consolidation|consolidation of (?:\w+ ){0,2}shares", "股份合併|合併股份"),
    kit.ShareSubdivision: Regex(
        r"(?:shares?|stock) (?:sub-? ?division|split)|sub-?division of (?:\w+ ){0,2}shares", "股份[拆分][細拆]|拆細股份"
    ),
    kit.BonusIssue: Regex(r"bonus (?:issue(?! of warrants)|shares?)", "紅股"),
    kit.RightsIssue: Regex(r"rights (?:issue|shares?)", "(?<!提)供股"),
}
REORGANISATION = Regex(r"capital re-?(?:organi[sz]ation|structuring)", "股本重組")
ANY_SPLIT = Regex(*(NAMES[kind].pattern for kind in SPLITS), REORGANISATION.pattern)
ANY_ACTION = Regex(ANY_SPLIT.pattern, NAMES[kit.BonusIssue].pattern)
#: A mandate or an option scheme provides for splits that nobody has proposed.
HYPOTHETICAL = Regex(
    r"\b(?:any|a|event of|case of) (?:\w+ )?(?:shares? (?:consolidation|sub-?div)|consolidation|sub-?div|rights issue)",
    "(?:任何|倘|如|若)[^,。]{0,12}(?:合併|拆細|供股)|合併或拆細|拆細或合併",
)


def named_in(passages: list[Passage]) -> dict[Kind, Passage]:
    actual = [words for words in passages if not HYPOTHETICAL.search(words.text)]
    return {kind: words for kind, name in NAMES.items() if (words := kit.find_first(name, actual))}


def scope_of(kind: Kind) -> str:
    return "split" if kind in SPLITS else kind.type


def scopes_for(field: str, label: Passage) -> list[str | None]:
    """Whose value it is. An entitlement's dates are an issue's, unless their label names only the split."""
    if field not in ("ex_date", "record_date"):
        return [None]
    if named := [kind for kind in ISSUES if NAMES[kind].search(label.text)]:
        return [kind.type for kind in named]
    return ["split"] if ANY_SPLIT.search(label.text) else [kind.type for kind in ISSUES]
