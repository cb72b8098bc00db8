"""Bonus issues, rights issues and splits."""

import re
from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Absent, Cited, Passage, Regex
from .drafting import Terms
from .entitlement import LATER
from .figures import COUNT, before, counts, sums_in
from .letter import Letter
from .mentions import BONUS, RIGHTS, SPLIT, decisions, is_past, mentions

FOR_EVERY = Regex(r"(?:for|against) (?:every|each)")
ISSUE_PRICE = Regex(r"(?:issue price|price of|at a price|\bat)(?: of| is| per (?:\w+ ){0,3}share)?[ :-]*$")
PREMIUM = Regex(r"premium(?: of)? $")
_ON_TOP = Regex(r"(?:plus|at|with|and) (?:an? )?(?:share |securities )?premium(?: of)? $")
_SHARES = r"(?:(?:new|bonus|rights?|fully|partly|paid|up|equity|ordinary|existing|additional)[ -]+)*shares?"
_IN_WORDS = Regex(
    rf"(?P<new>{COUNT}) {_SHARES}(?:(?!shares? |ratio|\b(?:get|receive|entitled)).){{0,110}}?"
    rf"(?P<label>{FOR_EVERY.pattern}) "
    rf"(?:existing )?(?P<held>{COUNT}) {_SHARES}"
)
_IN_FIGURES = Regex(r"(?:ratio|proportion)\D{0,20}?(?P<new>\d{1,4}) ?: ?(?P<held>\d{1,4})(?![\d:])")
_INTO = Regex(rf"\binto (?P<new>{COUNT}) {_SHARES}")
_OLD = Regex(rf"(?P<old>{COUNT}) {_SHARES}")
_NOT_OURS = Regex(
    r"preference|debenture|NCRPS|bonus warrant|subsidiar|associate|joint venture"
    r"|subscri(?:be|ption|bing)|\binvest(?:ment|ed|ing)?\b|participat"
)
_TAKES_UP = Regex(r"(?:decided|approved|agreed).{0,30}(?:subscri|invest|participat)")
_NOT_DECIDED = Regex(r"to consider|will consider|\bif any\b|\bnot\b (?:to|been|approv|consider)")
_CAPITAL = Regex(r"authori[sz]ed|memorandum")


def bonus_issues(letter: Letter) -> Iterator[Terms]:
    if said := _announced(letter, BONUS):
        yield _issue(kit.BonusIssue, letter, said, BONUS)


def rights_issues(letter: Letter) -> Iterator[Terms]:
    if not (said := _announced(letter, RIGHTS)):
        return
    terms = _issue(kit.RightsIssue, letter, said, RIGHTS)
    for sentence in mentions(letter, Regex(RIGHTS.pattern, "issue price")):
        for one in (one for one in sums_in(sentence) if one.value < 100_000):
            if label := before(sentence, one.start, PREMIUM):
                terms.add("premium", one.cited(label))
                if before(sentence, one.start, _ON_TOP) and not re.search("(?i)includ", sentence.text):
                    terms.doubt("unclear_value", one.words, "is a premium that the price may leave out", "price")
            elif label := before(sentence, one.start, ISSUE_PRICE):
                terms.add("price", one.cited(label))
                terms.add("currency", one.currency())
                terms.notes += one.tally()
    if later := kit.find_first(LATER, said):
        for field in (field for field in ("new_shares", "held_shares", "price") if not terms.has(field)):
            terms.add(field, Cited(Absent.TO_BE_ANNOUNCED, later, said[0].find(RIGHTS)))
            terms.doubt("terms_to_follow", later, f"leaves the {field} of a rights issue open", field)
    terms.require(said[0], "price")
    yield terms


def splits(letter: Letter) -> Iterator[Terms]:
    if not (said := _announced(letter, SPLIT)):
        return
    terms = _questioned(kit.ShareSubdivision, letter, said, SPLIT)
    for sentence in said:
        label, faces = sentence.find(SPLIT), [one for one in sums_in(sentence) if one.value <= 1000]
        values = list(dict.fromkeys(one.value for one in faces))
        if len(values) != 2 or values[0] < values[1] or re.search("(?i)dividend", sentence.text):
            if len(values) > 1 and not _CAPITAL.search(sentence.text):
                terms.doubt("unread_mention", sentence, "gives face values that were not understood")
            continue
        for one in faces:
            terms.add("face_value_before" if one.value == values[0] else "face_value_after", one.cited(label))
            terms.notes += one.tally()
        if into := _INTO.search(sentence.text):
            terms.add("new_shares", *counts(sentence.group(into, "new"), label))
            if old := _OLD.compiled.search(sentence.text, 3, faces[0].start):
                terms.add("old_shares", *counts(sentence.group(old, "old"), label))
    terms.require(said[0], "face_value_before", "face_value_after")
    yield terms


def _announced(letter: Letter, cue: Regex) -> list[Passage]:
    """Nothing if the shares are only ever another company's. Such a mention still holds the letter."""
    said = list(decisions(letter, cue))
    own = any(not _NOT_OURS.search(s.text) for s in said) and not kit.find_first(_TAKES_UP, said)
    return mentions(letter, cue) if own else []


def _questioned(event_type: type[kit.Event], letter: Letter, said: list[Passage], cue: Regex) -> Terms:
    terms = Terms(event_type)
    if unclear := kit.find_first(
        Regex(_NOT_OURS.pattern, _NOT_DECIDED.pattern), (s for s in said if s in letter.cover)
    ):
        terms.doubt("unclear_mention", unclear, f"may mean that there is no {event_type.type} of the issuer's equity")
    elif not cue.search(letter.subject.text) and all(is_past(s, letter) or s not in letter.cover for s in said):
        terms.doubt("unclear_mention", said[0], f"may recall an earlier {event_type.type}")
    return terms


def _issue(event_type: type[kit.Event], letter: Letter, said: list[Passage], cue: Regex) -> Terms:
    terms = _questioned(event_type, letter, said, cue)
    other = RIGHTS if cue is BONUS else BONUS
    ratios = [s for s in mentions(letter, Regex(cue.pattern, FOR_EVERY.pattern)) if not other.search(s.text)]
    spelt_out = False
    for sentence in ratios:
        for match in _IN_WORDS.finditer(sentence.text):
            spelt_out = True
            for name in ("new", "held"):
                terms.add(f"{name}_shares", *counts(sentence.group(match, name), sentence.group(match, "label")))
        for match in _IN_FIGURES.finditer(sentence.text):
            if cue.search(sentence.text) and not SPLIT.search(sentence.text):
                for name in ("new", "held"):
                    terms.add(f"{name}_shares", *counts(sentence.group(match, name), sentence.find(cue)))
    new, held = ({cited.value for cited in terms.fields[name]} for name in ("new_shares", "held_shares"))
    if not spelt_out and new != held:
        terms.doubt(
            "unclear_ratio", said[0], "has a ratio that does not say which side is the new shares", "new_shares"
        )
    return terms
