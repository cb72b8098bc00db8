"""The Monthly Return. Only section II is read: section I has the same row labels for authorised shares."""

from ... import formats_utils as kit
from ...formats_utils import Look, PdfBlock, Regex
from ..hkex_common import share_classes
from ..hkex_common.return_header import HEADER
from ..hkex_common.share_classes import CLASS
from . import word_layout

_SECTION = Regex(r"^II ?\. ?(?:Movements in Issued Share|已發行股[本份])")
_NEXT_SECTION = Regex(r"^III ?\.")

_section_two = kit.sections(Look.HEADING, _SECTION, _NEXT_SECTION)
_on_balance_pages = kit.on_pages_with(
    r"(?i)Balance at close|月底結存|\bIII? ?\.|(?:Class|Type) of shares|股份分類|Increase /|增加/"
)


def _class_tables(blocks: list[PdfBlock]) -> list[PdfBlock]:
    by_class = kit.sections(Look.ROW, CLASS)
    return [table for section in _section_two(blocks) for table in by_class(section.metadata["parts"])]


def _old_tables(blocks: list[PdfBlock]) -> list[PdfBlock]:
    sections = _section_two(blocks)
    return [s for s in sections if not any(CLASS.search(line.content.text) for line in s.metadata["parts"])]


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    readers = [
        HEADER,
        kit.Reader(
            _on_balance_pages(kit.ruled_rows),
            share_classes.tables,
            share_classes.share_capital,
            _class_tables,
            share_classes.LABELS,
        ),
        kit.Reader(_on_balance_pages(kit.lines), share_classes.tables, word_layout.share_capital, _old_tables),
    ]
    claim = kit.Marked(
        ["FF301", "Monthly Return of Equity Issuer on Movements in Securities", "股份發行人的證券變動月報表"]
    )
    return [
        kit.Format(
            "hkex_monthly_return",
            claim,
            readers,
            "HKEX Monthly Return: FF301 and the older layout",
            ("en", "zh"),
            audited=True,
        )
    ]
