"""The fields that sentences speak of. Each must be read somewhere, whatever the sentence's wording."""

from collections.abc import Iterator, Sequence

from ...formats_utils import DATE, Passage, Regex
from .actions import ANY_SPLIT

_DATE = Regex(DATE)
_EFFECT = Regex(r"\beffective\b|(?:into|takes?|with) effect|implemented on|生效")
_NEW_SHARES = Regex("(?:subdivided|consolidated|adjusted) shares", "(?:拆細|合併|經調整)股份")
_DEALING = Regex(
    r"(?:dealing|trading)[^,]*?(?:commenc|start|begin)|(?:commenc|start|begin)\w* (?:dealing|trading)|開始買賣"
)
_LOT = Regex(r"board lot[^.]{0,60}?\b\d[\d,]{2,} (?:\w+ )?shares", r"每手[^。]{0,20}?\d[\d,]{2,}股")
_BACKGROUND = Regex(r"^(?:References? (?:is|are) made|We refer)|^(?:茲|謹此)?提述")


def mentioned(sentences: Sequence[Passage], *, proposal: bool) -> Iterator[str]:
    """Only a proposal has to give both board lots. A later filing may repeat just one."""
    for text in (sentence.text for sentence in sentences if not _BACKGROUND.search(sentence.text)):
        if _DATE.search(text) and ANY_SPLIT.search(text) and _EFFECT.search(text):
            yield "effective_date"
        if _DATE.search(text) and _NEW_SHARES.search(text) and _DEALING.search(text):
            yield "dealing_start_date"
        if proposal and _LOT.search(text):
            yield from ("board_lot_before", "board_lot_after")
