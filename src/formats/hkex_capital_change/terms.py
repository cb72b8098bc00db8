"""Dates and board lots that are stated in sentences. Each group is named after its field."""

from collections.abc import Iterator

from ...formats_utils import COUNT, DATE, Passage, Regex
from .actions import ANY_SPLIT
from .timetable import ANOTHER_MATTER, FOR_VOTING


def _day(field: str) -> str:
    return f"(?P<{field}>{DATE})"


_ON = r"(?:at [\d:.]+ ?[ap]\.?m\.? )?(?:on|from)"
_NEW_SHARES = "(?:subdivided|consolidated|adjusted|new) shares"
_LOT = r"(?:board lots?(?: size)?|每手買賣單位)[^.。]{0,90}?"
_BEFORE, _AFTER = f"(?P<board_lot_before>{COUNT})", f"(?P<board_lot_after>{COUNT})"
_FIRST, _LAST = _day("certificate_exchange_start"), _day("certificate_exchange_end")

PATTERNS = [
    Regex(rf"(?:(?:becom[ei]\w*|became|be) effective|(?:takes?|comes? into) effect) {_ON} {_day('effective_date')}"),
    Regex(rf"effective date[^.,]{{0,50}}? (?:is|be)(?: on)? {_day('effective_date')}"),
    Regex(rf"生效日期(?:預期)?將?為{_day('effective_date')}"),
    Regex(rf"(?<!股票)[於自]{_day('effective_date')}起?生效"),
    Regex(
        rf"(?:dealings?|(?<!parallel )trading) in the {_NEW_SHARES} "
        rf"[^.]{{0,40}}?(?:commence|start)\w* {_ON} {_day('dealing_start_date')}"
    ),
    Regex(rf"(?:拆細|合併|經調整)股份將?於{_day('dealing_start_date')}(?:[上下]午.{{2,6}})?開始買賣"),
    Regex(rf"from {_FIRST} (?:to|until) {_LAST}[^.]{{0,120}}?certificates.{{0,400}}?exchange"),
    Regex(rf"{_LOT} from {_BEFORE} (?:(?:[\w-]+ ){{0,3}}?shares )?to {_AFTER}"),
    Regex(rf"{_LOT}由{_BEFORE}股[^。]{{0,12}}?[為至]{_AFTER}股"),
    Regex(rf"{_LOT}(?:remain\w*(?: unchanged)?(?: at| as)? |維持[為於]?)(?P<board_lot_after>{_BEFORE})"),
    Regex(
        rf"(?:existing shares are|shares are (?:currently|presently)) "
        rf"[^.]{{0,50}}?in board lots?(?: size)? of {_BEFORE}"
    ),
    Regex(rf"\bex-entitlements? basis (?:from|on) {_day('ex_date')}"),
    Regex(rf"record date(?:,? being| is| will be|\"? ?:) {_day('record_date')}"),
]
_LOOKS_BACK = Regex(r"originally|previously|原[定訂先]")
_CLAUSE = Regex(r",(?! ?\d)(?<!day,)")
_MAY_HAVE_ONE = Regex(r"effect|生效|dealing|trading in|買賣|certificates|board lot|entitlement|record date")


def terms(sentence: Passage) -> Iterator[tuple[str, Passage, Passage]]:
    """Each field, with its words and its label."""
    text = sentence.text
    if _LOOKS_BACK.search(text) or not _MAY_HAVE_ONE.search(text):
        return
    for match in filter(None, (pattern.search(text) for pattern in PATTERNS)):
        for field in match.groupdict():
            if not _is_of_another_matter(field, text[: match.end()], text):
                yield field, sentence.group(match, field), sentence.group(match)


def _is_of_another_matter(field: str, before: str, sentence: str) -> bool:
    if field == "effective_date":
        clause = _CLAUSE.compiled.split(before)[-1]
        return not ANY_SPLIT.search(clause) and bool(ANOTHER_MATTER.search(clause) or not ANY_SPLIT.search(before))
    return field == "record_date" and bool(FOR_VOTING.search(sentence))
