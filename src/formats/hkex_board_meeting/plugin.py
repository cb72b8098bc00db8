"""A notice of a board meeting, or of a change to its date."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Cited, Regex, Role, TextBlock
from ..hkex_common.announcement import Announcement, prose_reader
from ..hkex_common.masthead import FRAME, MASTHEAD
from ..hkex_common.titles import Title, Titled
from .dates import ABOUT_IT, MOVED, meeting_dates, unsettled

_MEETING = (
    r"board(?: of directors'?| committee)? meeting|meeting of (?:the |a committee of the )?board"
    r"|董事[會局].{0,12}?(?:會議|召開日期)|召開董事會"
)
_CLAIM = Titled(
    Title(Regex(_MEETING), unless=Regex("resolutions?|results of (?:the )?board|overseas regulatory|決議|海外監管")),
    Title(Regex("clarification|澄清"), text=Regex(f"date of (?:the )?(?:{_MEETING})", "董事會會議日期")),
)
_CHANGED = Regex(r"\bchange|delay|clarifi|revis|forward|更改|變更|澄清", MOVED.pattern)
_CALLED_OFF = Regex(r"cancel(?:lation of (?:the )?board|led)|取消[^,。]{0,30}會議|會議[^,。]{0,6}取消")
_DIVIDEND = Regex(
    r"dividends?|distributions?\b(?! (?:business|agreement|network|segment))|股[息利]|派息|分[派紅]|利潤分配"
)
_NO_DIVIDEND = Regex(
    r"\b(?:no|not (?:consider|recommend|declare)\w*) (?:\w+ ){0,4}dividend", "不會?考慮[^,。]{0,10}股息"
)
_ANY = Regex(".")


def _extract(whole: Announcement) -> Iterator[TextBlock]:
    about_it = [sentence for sentence in whole.sentences if ABOUT_IT.search(sentence.text)]
    change = whole.title.find(_CHANGED) or kit.find_first(MOVED, about_it)
    yield whole.part(Role.TITLE, whole.title, change=change, dividend=kit.find_first(_DIVIDEND, whole.sentences))
    if called_off := kit.find_first(_CALLED_OFF, [whole.title, *about_it]):
        yield whole.doubt(called_off, "calls the meeting off, which this format cannot report", "meeting_cancelled")
    if doubtful := unsettled(whole.sentences):
        yield whole.doubt(doubtful, "leaves it unclear whether the board meets on the date given")
    if denied := kit.find_first(_NO_DIVIDEND, whole.sentences):
        yield whole.doubt(denied, "names a dividend that may not be considered")
    for sentence in about_it:
        yield from (whole.field("meeting_date", day, sentence.find(ABOUT_IT)) for day in meeting_dates(sentence))


def _deserialize(block: TextBlock) -> Iterator[kit.Finding]:
    if block.type is Role.FIELD:
        yield from kit.keep(kit.BoardMeeting, block)
        return
    change, dividend = block.metadata["change"], block.metadata["dividend"]
    yield kit.Draft(
        kit.BoardMeeting,
        **FRAME,
        **kit.promised("meeting_date"),
        status=Cited("update", change) if change else block.cite("new"),
        # A change of date that names no dividend says nothing against the notice that did.
        considers_dividend=Cited(True, dividend) if dividend else None if change else block.cite(False),
    )


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    reader = prose_reader(
        _extract,
        _deserialize,
        labels={"meeting_date": ABOUT_IT},
        choices={"status": {"update": _CHANGED, "new": _ANY}, "considers_dividend": {True: _DIVIDEND, False: _ANY}},
    )
    about = "HKEX notice of a board meeting, or of its new date"
    return [kit.Format("hkex_board_meeting", _CLAIM, [MASTHEAD, reader], about, ("en", "zh"), rank=kit.Rank.PROSE)]
