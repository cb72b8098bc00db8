"""The contributor's kit. All that a plugin needs is imported from here; see docs/kit.md and docs/reference.md."""

from ..core.events.checks import in_order, positive
from ..core.events.event import Denial, Derived, Event, Item
from ..core.events.evidence import Absent, Cited, Evidence
from ..core.events.fields import Currency, Money, Percent, Rate, StockCode, TargetName
from ..core.events.types import (
    Acquisition,
    BoardLotChange,
    BoardMeeting,
    BonusIssue,
    BuybackOffer,
    CashDividend,
    DistributionInSpecie,
    Earnings,
    InsiderTrade,
    NameChange,
    OpenOffer,
    OrderWin,
    RightsIssue,
    ShareCapital,
    ShareConsolidation,
    Shareholding,
    ShareRepurchase,
    ShareSubdivision,
    TradingHalt,
    TradingResumption,
)
from ..core.hooks import hookimpl
from ..core.layout.block_types import Look, Role
from ..core.layout.lines import lines, paragraphs, runs, whole
from ..core.layout.ruled import ruled_rows
from ..core.pdf.geometry import Box
from ..core.pdf.page import Page
from ..core.pdf.passage import NOTHING, Passage
from ..core.plugin.blocks import Cell, PdfBlock, TextBlock
from ..core.plugin.findings import Doubt, Draft, Finding, Ignored, Keep, Promise, Tag, Tally
from ..core.plugin.format import Company, Deserialize, Format, PdfFilter, Rank, Reader, TextExtract
from ..core.reasons import Reason, doubt, fail
from ..core.text.lexicon import CURRENCY, DIGITS
from ..core.text.normalising import language_of, quoted
from ..core.text.wording import Regex, Wording
from ..core.verifier import Case, Rule
from .claims import Marked, Mentions
from .deserialize.amounts import (
    COUNT,
    SUM,
    to_count,
    to_currency,
    to_number,
    to_percent,
    to_price,
    to_rate,
    to_sum,
)
from .deserialize.dates import CLOCK, DATE, DAY, YEAR, to_date, to_day_in, to_moment, to_period
from .deserialize.days import day_in
from .deserialize.drafting import Words, cited, draft, keep, promised
from .deserialize.folios import to_folio
from .joining import join_paragraphs, join_rows, sections, without_repeats
from .notice.frame import Titled, framed, hkex_frame
from .pdf_filter.acroform import form_fields, only_ticked
from .pdf_filter.labelled import label_rows
from .pdf_filter.rows import join_timetable
from .pdf_filter.selecting import by_xpath, in_area, in_font, near, on_pages_with, select, selector, together
from .pdf_filter.timetables import timetable_lines
from .pdf_filter.unruled import unruled_table
from .text_extract.prose import field_block, find_all, find_first, masked, sentences
from .text_extract.tables import Entry, read_table

__all__ = [
    "CLOCK", "COUNT", "CURRENCY", "DATE", "DAY", "DIGITS", "NOTHING", "SUM", "YEAR", "Absent", "Acquisition",
    "BoardLotChange", "BoardMeeting", "BonusIssue", "Box", "BuybackOffer", "Case", "CashDividend", "Cell", "Cited",
    "Company", "Currency", "Denial", "Derived", "Deserialize", "DistributionInSpecie", "Doubt", "Draft", "Earnings",
    "Entry", "Event", "Evidence", "Finding", "Format", "Ignored", "InsiderTrade", "Item", "Keep", "Look", "Marked",
    "Mentions", "Money", "NameChange", "OpenOffer", "OrderWin", "Page", "Passage", "PdfBlock", "PdfFilter", "Percent",
    "Promise", "Rank", "Rate", "Reader", "Reason", "Regex", "RightsIssue", "Role", "Rule", "ShareCapital",
    "ShareConsolidation", "ShareRepurchase", "ShareSubdivision", "Shareholding", "StockCode", "Tag", "Tally",
    "TargetName", "TextBlock", "TextExtract", "Titled", "TradingHalt", "TradingResumption", "Wording", "Words",
    "by_xpath", "cited", "day_in", "doubt", "draft", "fail", "field_block", "find_all", "find_first", "form_fields",
    "framed", "hkex_frame", "hookimpl", "in_area", "in_font", "in_order", "join_paragraphs", "join_rows",
    "join_timetable", "keep", "label_rows", "language_of", "lines", "masked", "near", "on_pages_with", "only_ticked",
    "paragraphs", "positive", "promised", "quoted", "read_table", "ruled_rows", "runs", "sections", "select",
    "selector", "sentences", "timetable_lines", "to_count", "to_currency", "to_date", "to_day_in", "to_folio",
    "to_moment", "to_number", "to_percent", "to_period", "to_price", "to_rate", "to_sum", "together", "unruled_table",
    "whole", "without_repeats",
]  # fmt: skip
