"""The name of a deal's client or target."""

import re

from ... import formats_utils as kit
from ...formats_utils import Cited, Passage, Regex
from .drafting import Terms
from .letter import Letter

_NAME = re.compile(
    r"(?:M/[Ss]\.? )?(?:[Tt]he )?(?P<name>[A-Z][\w&'.-]*(?: (?:(?:of|and|for|&) )?[A-Z][\w&'.-]*){0,9}?"
    r"(?: (?:Limited|Ltd\.?|LLP|LLC|Inc\.?)(?!\w)|(?= ?[(,;]| (?!(?:of|and|for) [A-Z])[a-z-]|\.?$)))"
)
_UNNAMED = Regex(r"^(?:an?|one|leading|domestic|international|not|NA|confidential|company|customer|client|various)\b")
_NOT_A_PARTY = Regex(
    r"^(?:reputed|renowned|major|large|global|overseas|existing)\b|\b(?:engineer|manager|officer|office)\b"
)
_CUT_SHORT = re.compile(r" \([\w. ]+\)(?: [A-Z][\w.]*){0,3} (?:Limited|Ltd|LLP)")
_ANOTHER = re.compile(
    r"(?: \([^()]*\))?,? (?:and|&) (?:another|one|from|M/[Ss]|(?:[A-Z][\w&.]* ){1,6}(?:Limited|Ltd|LLP))"
)


def add_name(
    terms: Terms,
    field: str,
    letter: Letter,
    answers: list[tuple[Passage, Passage]],
    prose: list[tuple[Passage, Passage]],
) -> None:
    """The annexure's name. Its columns may be interleaved, so the covering letter must print it too."""
    cover = " ".join(sentence.text for sentence in letter.cover).casefold()
    for words, label in answers + prose:
        name = words.group(match, "name") if (match := _NAME.match(words.text)) else kit.NOTHING
        ruled = bool(answers) and words is answers[0][0] and not words.ocr
        if name and not _UNNAMED.search(name.text) and (ruled or name.text.casefold() in cover):
            terms.add(field, Cited(name.raw, name, label))
            rest = words.text[match.end() :] if match else ""
            maybe_a_place = not answers and name.text.isalpha() and not name.text.isupper()
            if _ANOTHER.match(rest):
                terms.doubt("several_deals", name, "may be one of several parties", field)
            elif maybe_a_place or _NOT_A_PARTY.search(name.text) or _CUT_SHORT.match(rest):
                terms.doubt("unclear_value", name, f"may not be the whole name of the {field}", field)
            return
    terms.require(letter.subject or letter.pages[0][0], field)
