"""Tells the meeting's date from the others in a notice: the period's end, the old date, the record date."""

from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import DATE, Passage, Regex

ABOUT_IT = Regex(r"meet|會議|召開|舉行")
MOVED = Regex(r"postpone|re-?schedul|adjourn|brought forward|deferred|\bchanged|延[期遲後至]|押後|改[期為於至]|提前")

_DATE = Regex(DATE)
_LOOKS_BACK = Regex(r"^(?:Reference|We refer|As (?:disclosed|announced|stated))", "^(?:茲|謹此)?提述|^誠如")
_CALLED = Regex("(?:會議|召開)日期為$")  # it reads like "an announcement dated"
_OTHER_BEFORE = Regex(
    r"(?:end(?:ed|ing)(?: on)?|dated|as (?:at|of)|from|until|(?:rather than|instead of)(?: on)?) ?$",
    r"\b(?:was|were|had been) (?:scheduled |due )?(?:to be held |held )?(?:on|for) $",
    r"(?:announcement|published|announced)(?: \w+){0,3} (?:on|of) $",
    r"(?:original|previous|initial)ly(?:(?! to (?!be))[^,])*$",
    r"record date|register of|general meeting[^,]*$",
    r"(?:截至|日期為|由|自|原[定訂].{0,4})$|而非|記錄日期|過戶",
)
_OTHER_AFTER = Regex(r"^(?:止|所?刊[發登]|[之的]公[告佈])|^[^,]{0,12}(?:股東.{0,4}大會|暫停辦理|名列)")
_NEW_BEFORE = Regex(
    r"(?:\bto|\bnow [a-z ]{0,30}|re-?scheduled (?:for|on)) $",
    r"(?:\band(?: will)?|(?:postponed|re-?scheduled) to) be held on $",
    "(?:[至改][於為]?|[並現]將?[定訂]?於|[延押][期後]於)$",
)
_OPEN_ENDED = Regex(
    r"\b(?:not|no longer) (?:be (?:held|convened)|take place|proceed)|put off|until further notice",
    r"(?:later|another) date|date (?:yet )?to be (?:fixed|determined|announced|confirmed)",
    "不會(?:如期)?(?:舉行|召開)|日期[^,。]{0,4}(?:另行|待定)|另行通知",
)
_COMMITTEE, _BOARD = Regex("committee|委員會"), Regex("board|directors|董事")


def unsettled(sentences: Sequence[Passage]) -> Passage:
    """Words that leave the last date given in doubt: a later move, no new date, or another body's meeting."""
    dated = [index for index, sentence in enumerate(sentences) if any(meeting_dates(sentence))]
    if not dated:
        return kit.NOTHING
    last, *later = sentences[dated[-1] :]
    committee = kit.NOTHING if _BOARD.search(last.text) else last.find(_COMMITTEE)
    return kit.find_first(_OPEN_ENDED, [last, *later]) or kit.find_first(MOVED, later) or committee


def meeting_dates(sentence: Passage) -> Iterator[Passage]:
    text, start = sentence.text, 0
    if not ABOUT_IT.search(text) or _LOOKS_BACK.search(text):
        return
    for match in _DATE.finditer(text):
        before, after, start = text[start : match.start()], text[match.end() :], match.end()
        given_up = MOVED.search(text) and not _NEW_BEFORE.search(before)
        another = not _CALLED.search(before) and (_OTHER_BEFORE.search(before) or _OTHER_AFTER.search(after))
        if not (given_up or another):
            yield sentence.group(match)
