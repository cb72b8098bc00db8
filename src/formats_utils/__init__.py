"""The contributor's kit. All that a plugin needs is imported from here; see docs/kit.md."""

from ..core.blocks import Cell, PdfBlock, TextBlock
from ..core.checks import in_order, positive
from ..core.events import Denial, Derived, Event, Item
from ..core.evidence import Absent, Cited, Evidence
from ..core.fields import Currency, Money, Percent, Rate, StockCode, TargetName
from ..core.findings import Doubt, Draft, Finding, Keep, Promise
from ..core.format import Company, Deserialize, Format, PdfFilter, Rank, Reader, TextExtract
from ..core.hooks import hookimpl
from ..core.page import Page, Span
from ..core.passage import Passage
from ..core.reasons import Reason, doubt, fail
from ..core.verifier import Case, Rule
from ..core.wording import Wording
from .block_types import Look, Role
from .claims import Marked, Mentions
from .deserialize.amounts import to_count, to_currency, to_number, to_percent, to_price, to_rate
from .deserialize.dates import DATE, to_date, to_moment, to_period
from .deserialize.drafting import Words, draft
from .form import load_form
from .joining import join_paragraphs, join_rows, without_repeats
from .pdf_filter.acroform import form_fields, only_ticked
from .pdf_filter.ruled import ruled_rows
from .pdf_filter.selecting import by_xpath, in_area, in_font, near, on_pages_with, select, selector, together
from .pdf_filter.text import lines, paragraphs, whole
from .pdf_filter.unruled import label_rows, unruled_table
from .text_extract.tables import Entry, read_table

__all__ = [
    "DATE", "Absent", "Case", "Cell", "Cited", "Company", "Currency", "Denial", "Derived", "Deserialize", "Doubt",
    "Draft", "Entry", "Event", "Evidence", "Finding", "Format", "Item", "Keep", "Look", "Marked", "Mentions", "Money",
    "Page", "Passage", "PdfBlock", "PdfFilter", "Percent", "Promise", "Rank", "Rate", "Reader", "Reason", "Role",
    "Rule", "Span", "StockCode", "TargetName", "TextBlock", "TextExtract", "Wording", "Words", "by_xpath", "doubt",
    "draft", "fail", "form_fields", "hookimpl", "in_area", "in_font", "in_order", "join_paragraphs", "join_rows",
    "label_rows", "lines", "load_form", "near", "on_pages_with", "only_ticked", "paragraphs", "positive",
    "read_table", "ruled_rows", "select", "selector", "to_count", "to_currency", "to_date", "to_moment", "to_number",
    "to_percent", "to_period", "to_price", "to_rate", "together", "unruled_table", "whole", "without_repeats",
]  # fmt: skip
