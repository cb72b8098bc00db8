"""Dividends: an amount for each share, a percentage of the face value, or both."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from ... import formats_utils as kit
from ...formats_utils import Cited, Passage, Regex
from .drafting import Terms
from .figures import FOREIGN, SCALE, Sum, before, days_in, sums_in
from .letter import Letter
from .mentions import DIVIDEND, decisions, is_past, mentions

DENIAL = Regex(
    r"\b(?:not|no)\b(?: to)? (?:\w+ ){0,2}?(?:declar|recommend|propos|pay)\w* "
    r"(?:of )?(?:(?:any|an?|the|final|interim) )*dividend",
    r"\bno (?:final |interim )?dividend (?:is|has|was|be|shall|will)",
)
TYPES = {"final": Regex(r"\bfinal\b"), "interim": Regex(r"\bint?erim\b")}
SPECIAL = Regex(r"\bspecial\b(?! resolution| business)|one[ -]time")
VOTE = Regex(
    r"subject to.{0,50}(?:approval|declaration|consent).{0,50}(?:holders|members|general meeting|AGM)",
    r"subject to.{0,20}(?:holders|members)\W* approval|if (?:approved|declared).{0,50}(?:holders|members|meeting|AGM)",
    r"\brecommend(?!\w* (?:by|of) (?:the |its )?audit)",
)
DECLARED = Regex(r"\bdeclar|\bapproved")
PER_SHARE = Regex(r"(?:\bper|/|\b(?:on|for) (?:each|every)) ?(?:(?:fully|paid|up|equity|ordinary)[ -]*)*share\b")
YEAR_ENDED = Regex(r"(?<!half )(?<!half-)year end(?:ed|ing)(?: on)? $")
FACE = Regex(
    r"(?:(?:face|par|nominal|paid[ -]up) value|\bF\.?V\.?|shares? of)(?: of)?(?: (?:the )?equity shares? of)?[ :(@-]*$"
)
_EACH = Regex(r"\W{0,3}each\b")
_PERCENT = Regex(r"(?<![\d.,])(?P<percent>\d[\d,]*(?:\.\d+)?) ?(?:%|per ?cent)(?! ?(?:mar|may|ju|ja|au|oc|de))")
_ASIDE = Regex(
    r"\((?:previous|last|FY|for the previous)[^()]*\)",
    r"(?:in addition to|over and above|totall?ing|"
    r"(?:taking|making|bringing) (?:the|a) total|as (?:against|compared)).*",
)
_SUMS_UP = Regex(r"total dividend|aggregate dividend|dividend.{0,40}(?:aggregates|works out|amounts) to")
_OUTLAY = Regex(r"(?:aggregating|amounting|absorbing|outflow|outgo|pay-?out)(?: to| of)?(?: approx\w*\.?| about)? $")
_NOT_OURS = Regex(
    r"preference|subsidiar|associate|joint venture|per unit|debenture|partly paid|\bif any\b|to consider",
    r"(?:received|receipt of) (?:(?:an?|the|final|interim|special) )*dividend",
    r"\bnot\b(?! later)|redeemable|cumulative|convertible|\b(?:CC|NCR|OCR?|R)PS\b",
)
_INCLUSIVE = Regex(r"includ|inclusive|compris|consisting|together with")
_RECALLS = Regex(r"\bnoted\b|took note|confirm|ratif|already|(?:declared|paid) (?:in|during|earlier)\b|\bunpaid")
_MEMBERS_VOTED = Regex(
    r"\b(?:members|share ?holders)\b(?:(?!board|\bif\b|\bas\b).){0,90}?\b(?:approved|declared) (?:\w+ ){1,4}dividend",
    r"(?<!if )(?<!be )(?<!once )(?<!when )(?:approved|declared) by the (?:members|share ?holders).{0,60}\bheld today",
    r"(?:was|has been) (?:duly )?(?:approved|declared) by the (?:members|share ?holders)",
)
_EXTRA = Regex(r"(?:additional|extra|jubilee|centenary|anniversary|commemorative|milestone) (?:\w+ )?dividend")
_HAS_PARTS = Regex(
    r"^\W*(?:\d\W+)?(?:this|it|the (?:above|said))(?: \w+){0,2} (?:includes|inclusive|comprises|consists)"
)
_PAID_BEFORE = Regex(r"\bpaid\b(?![ -]up)|already|earlier|previous|\blast\b")
_USUAL_FACE_VALUES = (1, 2, 5, 10)
_NUMBERED = Regex(r"\b(first|second|third|fourth|\d(?:st|nd|rd|th)) interim")
_JOINER = Regex(r"\b(?:and(?! above)|along ?with|plus)\b")
_ANNOUNCES = Regex(r"recommend|declar|approv|propos")
_OTHER_TERMS = Regex(r"\bpais[ae]\b|\d ?(?:/-|%|per (?:equity )?share)")


def dividends(letter: Letter) -> list[Terms]:
    found: dict[str, Terms] = {}
    said = [sentence for sentence in mentions(letter, DIVIDEND) if not _only_denies(sentence)]
    for sentence in said:
        for clause in _clauses(sentence):
            nature = "special" if SPECIAL.search(clause.text) else "ordinary"
            terms = found.get(nature) or Terms(kit.CashDividend)
            if _read_amount(terms, clause):
                found[nature] = terms
                _read_kind(terms, clause, sentence, nature)
                _question(terms, clause, sentence, letter)
    if not found:
        unread = [sentence for sentence in decisions(letter, DIVIDEND) if sentence in said]
        return [_without_amount(unread[0])] if unread else []
    for terms in found.values():
        _complete(terms, said, alone=len(found) == 1)
        if parts := kit.find_first(_HAS_PARTS, (b for a, b in pairwise(letter.sentences) if a in said)):
            terms.doubt("unclear_mention", parts, "may mean that the amount is the sum of several dividends")
    return list(found.values())


def _only_denies(sentence: Passage) -> bool:
    return bool(DENIAL.search(sentence.text)) and not DIVIDEND.search(kit.masked(sentence.text, DENIAL))


def _clauses(sentence: Passage) -> Iterator[Passage]:
    """The sentence without its comparisons, cut in two if it has an ordinary and a special dividend."""
    if _SUMS_UP.search(sentence.text) and not re.search(r"(?i)board|recommended a|declared a", sentence.text):
        return
    for aside in reversed(list(_ASIDE.finditer(sentence.text))):
        rest = aside[0][15:]
        hides_one = bool(SPECIAL.search(rest) or re.search(r"(?i)board.{0,80}(?:recommended|declared) an? ", rest))
        # What a dividend is "in addition to" is of the same day, unless it is an interim one or was paid.
        if re.match("(?i)in addition|over and", aside[0]) and not _PAID_BEFORE.search(rest):
            is_new = SPECIAL.search(sentence.text) or not TYPES["interim"].search(rest)
            hides_one = hides_one or bool(sums_in(sentence.group(aside)) and is_new)
        if not hides_one:
            sentence = sentence[: aside.start()] + sentence[aside.end() :]
    amounts = _sorted_sums(sentence)[0]
    if len(amounts) == 2 and SPECIAL.search(sentence.text):
        joiners = list(_JOINER.compiled.finditer(sentence.text, amounts[0].end, amounts[1].start))
        halves = [sentence[: joiners[-1].start()], sentence[joiners[-1].end() :]] if joiners else []
        if sum(bool(SPECIAL.search(half.text)) for half in halves) == 1:
            yield from halves
            return
    yield sentence


def _sorted_sums(clause: Passage) -> tuple[list[Sum], list[Sum]]:
    """The amounts for each share, and the face values. The whole outlay is neither."""
    amounts, faces = [], []
    for one in sums_in(clause):
        follows_dividend = before(clause, one.start, Regex(r"dividend (?:of|@|at) ?$"))
        named = before(clause, one.start, FACE)
        if "share" in named.text and "value" not in named.text and PER_SHARE.compiled.match(clause.text, one.end + 1):
            continue  # "a dividend on equity shares of Rs. 5 per share" may be either
        if named or (_EACH.compiled.match(clause.text, one.end) and not follows_dividend):
            if one.value <= 1000:
                faces.append(one)
        elif not (re.search(SCALE, one.words.text, re.IGNORECASE) or one.value >= 10_000):
            for_each = PER_SHARE.compiled.search(clause.text, one.end, one.end + 30)
            if for_each or not before(clause, one.start, _OUTLAY):
                amounts.append(one)
    return amounts, faces


def _read_amount(terms: Terms, clause: Passage) -> bool:
    (amounts, faces), percents = _sorted_sums(clause), list(_PERCENT.finditer(clause.text))
    label, per = clause.find(DIVIDEND), clause.find(PER_SHARE)
    if not (amounts or percents) or not label:
        return False
    for one in amounts:
        terms.add("declared_amount", one.cited(label))
    for one in faces:
        terms.add("face_value", one.cited(label))
    for one in (*amounts, *faces):
        terms.add("declared_currency", one.currency())
        terms.notes += one.tally()
    for match in percents:
        terms.add(
            "declared_percent", Cited(Decimal(match["percent"].replace(",", "")), clause.group(match, "percent"), label)
        )
    if per or percents:  # a percentage is of one share's face value
        terms.add("declared_per", Cited(1, per or clause.group(percents[0]), label))
    if per:
        terms.add("basis", Cited("share", per))
    unread = clause.text
    for start, end in [*((one.start, one.end) for one in sums_in(clause)), *(match.span() for match in percents)]:
        unread = unread[:start] + " " * (end - start) + unread[end:]
    broken = any(re.match(r" \d+(?![\d.]* ?%)", clause.text[one.end :]) for one in amounts)  # a lost point
    if (
        broken
        or re.search(r"(?i)\d ?pais[ae]|(?:per|every) \d+ (?:equity )?shares", clause.text)
        or (not amounts and not clause.ocr and re.search(r"\d\.\d", unread))
    ):
        terms.doubt("unreadable_value", clause, "has a figure that was not understood", "declared_amount")
    return True


def _read_kind(terms: Terms, clause: Passage, sentence: Passage, nature: str) -> None:
    terms.add("dividend_nature", Cited(nature, clause.find(SPECIAL if nature == "special" else DIVIDEND)))
    terms.add("dividend_type", *(Cited(name, words) for name, cue in TYPES.items() if (words := clause.find(cue))))
    if vote := sentence.find(VOTE):
        terms.add("proposed", Cited(True, vote))
    if TYPES["interim"].search(sentence.text) and not TYPES["final"].search(sentence.text):
        if vote and TYPES["interim"].search(clause.text):
            terms.doubt("unclear_vote", sentence, "recommends an interim dividend, which needs no vote", "proposed")
        elif not vote and (declared := sentence.find(DECLARED)):
            terms.add("proposed", Cited(False, declared))
    for day in days_in(sentence):
        if label := before(sentence, day.start, YEAR_ENDED):
            terms.add("financial_year_end", day.cited(label))
            if TYPES["interim"].search(clause.text) and re.search("(?i)results|statements", sentence.text[: day.start]):
                terms.doubt("unclear_period", day.words, "may end the year of the results, not of the dividend")


def _question(terms: Terms, clause: Passage, sentence: Passage, letter: Letter) -> None:
    about_it = DIVIDEND.search(letter.subject.text) or re.search("(?i)record date|book clos", letter.subject.text)
    if _NOT_OURS.search(clause.text) or FOREIGN.search(clause.text) or DENIAL.search(sentence.text):
        terms.doubt("unclear_mention", sentence, "may not be a dividend on the issuer's equity shares")
    elif _INCLUSIVE.search(clause.text) and len(DIVIDEND.compiled.findall(clause.text)) > 1:
        terms.doubt("unclear_mention", sentence, "may give the sum of several dividends")
    elif SPECIAL.search(clause.text) and re.search(r"(?i)dividend.{0,80}\band\b.{0,20}special", clause.text):
        terms.doubt("unclear_mention", sentence, "has two dividends whose amounts were not told apart")
    elif _EXTRA.search(clause.text) and not SPECIAL.search(clause.text):
        terms.doubt("unclear_mention", sentence, "may give a special dividend by another name")
    elif _MEMBERS_VOTED.search(sentence.text):
        terms.doubt("unclear_mention", sentence, "may only report the members' vote on a dividend")
    elif _SUMS_UP.search(clause.text):
        terms.doubt("unclear_mention", sentence, "may give the sum of several dividends")
    elif _RECALLS.search(clause.text) or (not about_it and is_past(sentence, letter)):
        terms.doubt("unclear_mention", sentence, "may recall an earlier dividend")
    elif about_it or _ANNOUNCES.search(sentence.text) or sentence in letter.cover:
        return
    elif len(terms.fields["dividend_nature"]) == 1:
        terms.doubt("unclear_mention", sentence, "does not say that the dividend is declared or recommended")


def _complete(terms: Terms, said: list[Passage], alone: bool) -> None:
    """What other sentences add, and what they hint at that was not read."""
    words = terms.fields["dividend_nature"][0].words
    if alone and not terms.has("dividend_type"):
        for name, cue in TYPES.items():
            if named := kit.find_first(Regex(rf"{cue.pattern}(?= dividend)"), said):
                terms.add("dividend_type", Cited(name, named))
                if name == "interim" and any(cited.value for cited in terms.fields["proposed"]):
                    terms.doubt("unclear_mention", named, "may name another dividend than the recommended one")
    if not terms.has("face_value"):
        terms.add("face_value", *(one.cited(s.find(DIVIDEND)) for s in said for one in _sorted_sums(s)[1]))
    _check_percentage(terms, words)
    read = [s for s in said if any(_sorted_sums(clause)[0] for clause in _clauses(s))]
    if len({match[1].lower() for sentence in read for match in _NUMBERED.finditer(sentence.text)}) > 1:
        terms.doubt("unclear_mention", words, "is one of several numbered dividends")
    interim = any(cited.value == "interim" for cited in terms.fields["dividend_type"])
    if not terms.has("proposed") and (cue_words := kit.find_first(DECLARED if interim else VOTE, said)):
        terms.add("proposed", Cited(not interim, cue_words))
    if not interim:
        terms.require(words, "proposed")
    for sentence in said:
        unread = not any(_read_amount(Terms(kit.CashDividend), clause) for clause in _clauses(sentence))
        if unread and not _SUMS_UP.search(sentence.text) and _OTHER_TERMS.search(kit.masked(sentence.text, _ASIDE)):
            terms.doubt("unread_mention", sentence, "may give a dividend that was not read")
        elif (
            alone
            and terms.fields["dividend_nature"][0].value == "ordinary"
            and re.search("(?i)special div", sentence.text)
        ):
            terms.doubt("unread_mention", sentence, "names a special dividend that was not read")


def _check_percentage(terms: Terms, words: Passage) -> None:
    """With no face value beside them, an amount that does not suit the percentage may be the face value itself."""
    amounts, percents = terms.fields["declared_amount"], terms.fields["declared_percent"]
    if not (amounts and percents) or terms.has("face_value"):
        return
    if all(percents[0].value * face != amounts[0].value * 100 for face in _USUAL_FACE_VALUES):
        terms.doubt("amount_mismatch", words, "has an amount and a percentage that do not agree", "declared_amount")


def _without_amount(sentence: Passage) -> Terms:
    terms = Terms(kit.CashDividend)
    nature = "special" if SPECIAL.search(sentence.text) else "ordinary"
    terms.add("dividend_nature", Cited(nature, sentence.find(SPECIAL if nature == "special" else DIVIDEND)))
    terms.add("dividend_type", *(Cited(name, words) for name, cue in TYPES.items() if (words := sentence.find(cue))))
    terms.require(sentence, "declared_amount")
    return terms
