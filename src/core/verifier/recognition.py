"""A figure that OCR read is accepted only when something independent agrees with it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from ..events.evidence import Absent, Cited
from ..events.fields import Kind, field_types
from ..pdf.passage import Passage
from ..plugin.findings import Tally
from ..reasons import Reason, doubt
from ..text.lexicon import WEEKDAYS
from ..text.normalising import quoted
from . import rereading
from .rule import Case

_NUMBERS = (Kind.MONEY, Kind.RATE, Kind.PERCENT, Kind.NUMBER, Kind.COUNT)
_FIGURES = (*_NUMBERS, Kind.DATE, Kind.TIME, Kind.STOCK_CODE, Kind.STOCK_CODES)
# Nobody trades on these two, so Tesseract's reading at another size will do where a scan has no layer.
_HEADING = ("stock_code", "announcement_date")


def check(case: Case) -> Iterator[Reason]:
    tallies = [finding for finding in case.findings if isinstance(finding, Tally) and finding.is_exact]
    tallied = {(span.page, span.box) for t in tallies for words in (t.words, *t.among) for span in words.spans}
    for event, slots in case.candidates:
        agreed = set(event.corroborated({slot.field for slot in slots}))
        for (field, _), citations in slots.items():
            kind, first = field_types(type(event))[field].kind, citations[0]
            if kind not in _FIGURES or isinstance(first.value, Absent) or field in agreed:
                continue
            if field == "stock_code" and first.value == case.expected_code:
                continue
            if not (
                any(cited.vouched or not cited.words.ocr for cited in citations)
                or any(tallied >= {(span.page, span.box) for span in cited.words.spans} for cited in citations)
                or _says_so_twice(citations, kind)
                or any(rereading.agrees(cited, case.document, field in _HEADING) for cited in citations)
            ):
                yield doubt(
                    "ocr_unconfirmed",
                    f"{field} was read by OCR as {quoted(first.words.raw)} on page {first.words.page}, and nothing"
                    " independent agrees with it. Compare it with the page.",
                    field,
                )._replace(place=case.place_of(first.words))


def _says_so_twice(citations: Sequence[Cited], kind: Kind) -> bool:
    """OCR repeats its mistakes in an amount, so that counts only in words. A date's weekday is checked elsewhere."""
    if kind in _NUMBERS:
        return any(_is_spelt(cited.words) for cited in citations)
    if isinstance(citations[0].value, date) and any(day in c.words.text.lower() for c in citations for day in WEEKDAYS):
        return True
    return len({cited.words.place for cited in citations}) > 1


def _is_spelt(words: Passage) -> bool:
    """A misread word is no number at all, where a misread digit is another number."""
    return not re.search(r"\d", words.text)
