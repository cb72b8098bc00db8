"""Puts the rows of a table of key dates among the paragraphs, each as one sentence."""

from ... import formats_utils as kit
from ...formats_utils import Look, Page, Passage, PdfBlock, Regex

KEY_DATE = Regex(
    r"register of (?:\w+ )?(?:members|shareholders|unitholders)|transfer (?:books?|doc)|books? (?:will be )?clos",
    r"\blodg(?:e|ed|ing)\b",
    r"(?:record|payment|ex-?dividend|ex-?entitlement) date|date of payment",
    "(?:dividend|distribution) (?:warrant|cheque)",
    "暫停辦理|過戶|[記紀]錄日期|登記日|派[付發息]日|除[息淨權]日|股息單",
)


def paragraphs_and_lines(page: Page) -> list[PdfBlock]:
    return [*kit.paragraphs(page), *(kit.timetable_lines(page) if KEY_DATE.search(page.text) else ())]


def join(blocks: list[PdfBlock]) -> list[PdfBlock]:
    rows = kit.join_timetable([block for block in blocks if block.cells])
    keyed = [row.content + row.cells[1].words for row in rows if _is_key(row.content)]
    taken = {(span.page, span.order) for row in keyed for span in row.spans}
    joined = [PdfBlock(Look.ROW, row) for row in keyed]
    for block in kit.join_paragraphs([block for block in blocks if not block.cells]):
        rest = [span for span in block.content.spans if (span.page, span.order) not in taken]
        if len(rest) == len(block.content.spans):
            joined.append(block)
        elif rest:
            joined.append(PdfBlock(block.type, Passage(rest)))
    return sorted(joined, key=lambda block: block.content.place)


def _is_key(label: Passage) -> bool:
    return len(label.text) < 250 and bool(KEY_DATE.search(label.text))
