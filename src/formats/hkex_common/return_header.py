"""The head of a monthly or next day return: labels with their values on the same line."""

from collections.abc import Iterator, Sequence

from ... import formats_utils as kit
from ...formats_utils import Page, PdfBlock, Regex, TextBlock

_LABELS = {
    "issuer": r"Name of (?:listed )?issuer|(?:上市)?發行人名稱|公司名稱",
    "announcement_date": "Date submitted|呈交日期",
    "as_of": r"For the month ended(?: ?\(dd/mm/yyyy\))?|截至月份(?:\(日/月/年\))?",
    "status": "Status|狀態",
    "stock_code": r"Stock code(?= ?:)|股份代號(?=:)",  # the older layouts only
    "": r"Instrument|表格類別|Description(?= ?:)|說明(?=:)",  # these only end the value before them
}
_ANY_LABEL = Regex("|".join(f"(?P<{field or 'other'}>{label})" for field, label in _LABELS.items()))
_FILLED = Regex(r"[^\s:_](?:.*[^\s_])?")
_STATUSES = {"new": ["New Submission", "新提交"], "update": ["Re-submission", "Resubmission", "重新提交"]}
_REPORTS = {
    "monthly": Regex("^Monthly Return|月報表$"),
    "next_day": Regex("^Next Day Disclosure Return$|^翌日披露報表$"),
}


def _lines(page: Page) -> list[PdfBlock]:
    footer = kit.in_area(top=page.height * 0.88)(kit.lines)
    return kit.lines(page) if page.number == 1 else list(footer(page))


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    seen = {"other"}
    for block in blocks:
        line = block.content
        if kit.to_folio(line):
            yield TextBlock(kit.Role.FOLIO, line, block)
        elif block.page > 1:
            continue
        elif "title" not in seen and any(title.search(line.text) for title in _REPORTS.values()):
            seen.add("title")
            yield TextBlock(kit.Role.TITLE, line, block)
        labels = list(_ANY_LABEL.finditer(line.text)) if len(line.text) < 200 else []
        for label, following in zip(labels, [*labels[1:], None], strict=False):
            value = line[label.end() : following.start() if following else None].find(_FILLED)
            if value and label.lastgroup and label.lastgroup not in seen:
                seen.add(label.lastgroup)
                yield kit.field_block(label.lastgroup, value, line.group(label), block)


def _deserialize(block: TextBlock) -> Iterator[kit.Finding]:
    words = block.content
    if block.type is kit.Role.FOLIO:
        yield from filter(None, [kit.to_folio(words)])
    elif block.type is kit.Role.TITLE:
        report = next(name for name, title in _REPORTS.items() if title.search(words.text))
        yield kit.Keep("report", block.cite(report), spare=True)
        yield kit.Keep("language", block.cite(kit.language_of(words.text)), spare=True)
    elif block.metadata["field"] != "status":
        yield from kit.keep(kit.ShareCapital, block)
    elif status := next((name for name, phrases in _STATUSES.items() if words.text in kit.Wording(phrases)), None):
        yield kit.Keep("status", block.cite(status), spare=True)
    else:
        yield kit.Doubt("unreadable_value", f"The status {kit.quoted(words.raw)} is not known.", words, "status")


HEADER = kit.Reader(
    _lines,
    _extract,
    _deserialize,
    labels={
        field: Regex(label.replace("(?= ?:)", "").replace("(?=:)", "")) for field, label in _LABELS.items() if field
    },
    choices={"status": _STATUSES, "report": _REPORTS},
)
#: The fields that `HEADER` keeps for every event.
HEAD = kit.promised("issuer", "stock_code", "announcement_date", "language", optional=["status"])
