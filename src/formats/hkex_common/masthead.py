"""An announcement's frame: the issuer, stock code and title at its head, and the date under its signature."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import DATE, Look, Page, Passage, PdfBlock, Regex, TextBlock

_CODE = Regex(
    r"(?:^|[()|/;,] ?)(?P<label>(?:H shares? )?stock (?:code|number)s?|(?:股份|股票|證券)(?:代號|編號|代碼))"
    r" ?:? ?(?:(?:HKD counter|港[幣元]櫃[台檯]) ?[:-]? ?)?(?P<code>\d{1,5})(?!\d)"
)
_NAME = Regex(
    r"^[^()]{0,3}[A-Z].*\b(?:Limited|Ltd\.?|Inc\.|Corp\.?|Corporation|plc|Trust|REIT)|[\u3400-\u9fff]{2}.*公司"
)
_SIGN_OFF = Regex(r"by order of|on behalf of|承董事[會局]命|代表董事[會局]")
_DATELINE = Regex(
    rf"(?:^|(?P<place>(?:Hong Kong|PRC|China|[A-Z][a-z]+(?<!day)|[\u3400-\u9fff]{{2}}),)) ?(?P<date>{DATE})\.?$"
)
_ENDS_SENTENCE = Regex(r"[.:。]$")


def title_of(blocks: Sequence[PdfBlock]) -> Passage:
    """The headings under the stock code on the first page."""
    first_page = [block.content for block in blocks if block.page == 1]
    codes = [index for index, words in enumerate(first_page) if len(words.text) < 200 and _CODE.search(words.text)]
    below = (
        [words for words in first_page[codes[0] + 1 :] if not (words.text[0] == "(" and words.text[-1] == ")")]
        if codes
        else []
    )

    def is_heading(words: Passage) -> bool:
        prominent = words.spans[0].bold or words.text.isupper() or len(words.text) < 70
        return prominent and len(words.text) < 500 and not _ENDS_SENTENCE.search(words.text)

    return Passage.joined(list(takewhile(is_heading, below[:10])))


class Titled:
    """A claim on announcements whose title matches. With `also`, the opening pages must match that too."""

    def __init__(self, title: Regex, *, unless: Regex | None = None, also: tuple[Regex, Regex] | None = None) -> None:
        self._title, self._unless, self._also = title, unless, also

    def __call__(self, pages: Sequence[Page]) -> bool:
        title = title_of(kit.paragraphs(pages[0])).text
        if not title or (self._unless and self._unless.search(title)):
            return False
        if self._also and self._also[0].search(title) and any(self._also[1].search(page.text) for page in pages):
            return True
        return bool(self._title.search(title))

    def explain(self, pages: Sequence[Page]) -> str:
        title = title_of(kit.paragraphs(pages[0])).raw
        if not title:
            return "page 1 has no title under a stock code"
        return f"the title {kit.quoted(title)} is {'' if self(pages) else 'not '}of its kind"


class Announcement(NamedTuple):
    title: Passage
    day: date | None
    paragraphs: list[PdfBlock]  # the title's included


def announcement(blocks: list[PdfBlock]) -> list[PdfBlock]:
    """Joins a document's paragraphs into one block, for formats whose meaning runs across them."""
    title, blocks = title_of(blocks), kit.join_paragraphs(blocks)
    dateline = _dateline(blocks)
    try:
        day = kit.to_date(dateline.content.find(_DATELINE, "date").text) if dateline else None
    except ValueError:  # the masthead's reader reports it
        day = None
    whole = Announcement(title, day, blocks)
    return [PdfBlock(Look.PARAGRAPH, title or blocks[0].content, metadata={"announcement": whole})] if blocks else []


def _dateline(blocks: Sequence[PdfBlock]) -> PdfBlock | None:
    for index, block in enumerate(blocks):
        if len(block.content.text) < 200 and _SIGN_OFF.search(block.content.text):
            for below in blocks[index : index + 8]:
                if len(below.content.text) < 200 and _DATELINE.search(below.content.text):
                    return below
    signed = (
        block
        for block in reversed(blocks)
        if len(block.content.text) < 45 and block.content.text.startswith(("Hong Kong,", "香港,"))
    )
    return next((block for block in signed if _DATELINE.search(block.content.text)), None)


def _frame(blocks: list[PdfBlock]) -> list[PdfBlock]:
    head = [block for block in blocks if block.page == 1 and len(block.content.text) < 200]
    coded = [block for block in head if _CODE.search(block.content.text)]
    above = head[: head.index(coded[0])] if coded else []
    language = kit.language_of(title_of(blocks).text)
    names = [block for block in above if _NAME.search(block.content.text) and block.content.text[0] != "("]
    names.sort(key=lambda block: kit.language_of(block.content.text) != language)
    roles = {"stock_code": coded, "issuer": names[:1], "announcement_date": list(filter(None, [_dateline(blocks)]))}
    found = [
        PdfBlock(Look.PARAGRAPH, block.content, metadata={"field": field})
        for field, some in roles.items()
        for block in some
    ]
    title = title_of(blocks)
    return found + ([PdfBlock(Look.HEADING, title)] if title else [])


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    for block in blocks:
        words, field = block.content, block.metadata.get("field")
        if field == "stock_code":
            yield kit.field_block(field, words.find(_CODE, "code"), words.find(_CODE, "label"), block)
        elif field == "announcement_date":
            yield kit.field_block(field, words.find(_DATELINE, "date"), words.find(_DATELINE, "place"), block)
        elif field:
            yield kit.field_block(field, words.find(_NAME), kit.NOTHING, block)
        else:
            yield TextBlock(kit.Role.TITLE, words, block)


def _deserialize(block: TextBlock) -> Iterator[kit.Finding]:
    if block.type is kit.Role.TITLE:
        yield kit.Keep("language", block.cite(kit.language_of(block.content.text)), spare=True)
    else:
        yield from kit.keep(kit.Event, block)


MASTHEAD = kit.Reader(
    kit.paragraphs,
    _extract,
    _deserialize,
    _frame,
    labels={"stock_code": Regex("code|number|[代編][號碼]"), "announcement_date": ["", "*,"]},
)
#: The fields that `MASTHEAD` keeps.
FRAME = kit.promised("stock_code", "announcement_date", "language", optional=["issuer"])
