"""A notice of a board meeting, or of a change to its date."""

from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import DATE, PdfBlock, Regex, Role, TextBlock
from ..hkex_common.masthead import FRAME, MASTHEAD, Announcement, Titled, announcement

_MEETING = r"board(?: of directors'?)? meeting|meeting of (?:the |a committee of the )?board|董事[會局].{0,12}?(?:會議|召開日期)"
_CHANGED = Regex(
    r"change|postpone|reschedul|delay|clarifi|revis|adjourn|forward|更改|變更|延[期遲後]|押後|改期|澄清|提前"
)
_CALLED_OFF = Regex(r"cancel|取消")
_ABOUT_IT = Regex(r"meet|會議|召開|董事[會局].*舉行")
_LOOKS_BACK = Regex(r"^(?:Reference|We refer)|^(?:茲|謹此)?提述")
_DATE = Regex(DATE)
_NOT_IT_BEFORE = Regex(
    r"(?:ended|ending|dated|as (?:at|of)|from|rather than|instead of|截至|日期為|由|而非.*|record date.*|記錄日期.*"
    r"|(?:original|previous|initial)ly(?:(?! to (?!be))[^,])*|原[定訂].{0,4}) ?(?:on ?)?$"
)
_NOT_IT_AFTER = Regex(r"^(?:止|所?刊[發登]|[之的]公[告佈])")
_DIVIDEND = Regex(r"dividends?|distributions?|股[息利]|派息|利潤分配")
_STATUS = {"update": _CHANGED, "new": Regex(".")}


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    (block,) = blocks
    whole: Announcement = block.metadata["announcement"]
    body = [
        s
        for paragraph in whole.paragraphs
        if paragraph.content.place > block.content.place
        for s in kit.sentences(paragraph.content)
    ]
    dividend = next(filter(None, (sentence.find(_DIVIDEND) for sentence in body)), kit.NOTHING)
    yield TextBlock(Role.TITLE, block.content, block, metadata={"dividend": dividend})
    for sentence in body:
        label = sentence.find(_ABOUT_IT)
        if not label or _LOOKS_BACK.search(sentence.text):
            continue
        start = 0
        for match in _DATE.finditer(sentence.text):
            before, after, start = sentence.text[start : match.start()], sentence.text[match.end() :], match.end()
            # "The meeting's date is 30 August" reads like "an announcement dated 30 August" in Chinese.
            named = before.endswith(("會議日期為", "召開日期為"))
            if named or not (_NOT_IT_BEFORE.search(before) or _NOT_IT_AFTER.search(after)):
                yield kit.field_block("meeting_date", sentence.group(match), label, block)


def _deserialize(block: TextBlock) -> Iterator[kit.Finding]:
    if block.type is Role.FIELD:
        yield from kit.keep(kit.BoardMeeting, block)
        return
    title, dividend = block.content, block.metadata["dividend"]
    status = next(name for name, words in _STATUS.items() if words.search(title.text))
    if _CALLED_OFF.search(title.text):
        yield kit.Doubt("meeting_cancelled", "The meeting is called off, which this format cannot report.", title)
    # A change of date that names no dividend says nothing against the notice that did.
    considers = kit.Cited(True, dividend) if dividend else block.cite(False) if status == "new" else None
    yield kit.Draft(
        kit.BoardMeeting,
        **FRAME,
        **kit.promised("meeting_date"),
        status=block.cite(status),
        considers_dividend=considers,
    )


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    choices = {"status": _STATUS, "considers_dividend": {True: _DIVIDEND, False: Regex(".")}}
    reader = kit.Reader(kit.paragraphs, _extract, _deserialize, announcement, {"meeting_date": _ABOUT_IT}, choices)
    claim = Titled(
        Regex(_MEETING),
        unless=Regex(r"resolutions?|overseas regulatory|決議|海外監管"),
        also=(Regex("clarification|澄清"), Regex(rf"date of (?:the )?(?:{_MEETING})|董事會會議日期")),
    )
    return [
        kit.Format(
            "hkex_board_meeting",
            claim,
            [MASTHEAD, reader],
            "HKEX notice of a board meeting, or of its new date",
            ("en", "zh"),
            rank=kit.Rank.PROSE,
        )
    ]
