"""The Next Day Disclosure Return: section I has the balances of shares, and section II the repurchases."""

from ... import formats_utils as kit
from ...formats_utils import Look, PdfBlock, Regex
from ..hkex_common import share_classes
from ..hkex_common.return_header import HEADER
from ..hkex_common.share_classes import CLASS, CLOSING, OPENING
from .repurchases import REPURCHASES

# The older layout has one table, under "I.". Part B lists uncancelled shares, which are not changes.
_TABLE = Regex(CLASS.pattern, "^(?:Issues of shares|發行股份)")
_AFTER_TABLE = Regex(r"^(?:B\. ?(?:Shares redeemed|贖回)|Confirmation|確認|Notes to Section|I部註釋|第一章節註釋)")
_SECTION_TWO = Regex(r"^(?:Section II\b(?! must)|第二章節|II\.)|(?:Repurchase|Purchase) report|購回報告")


def _section_one(blocks: list[PdfBlock]) -> list[PdfBlock]:
    end = next((index for index, block in enumerate(blocks) if _SECTION_TWO.search(block.content.text[:40])), None)
    tables: list[list[PdfBlock]] = []
    for section in kit.sections(Look.ROW, _TABLE, _AFTER_TABLE)([block for block in blocks[:end] if block.cells]):
        rows = section.metadata["parts"]
        if tables and not any(OPENING.search(row.content.text) for row in tables[-1]):
            tables[-1] += rows  # FF304 has the older header under each class's own rows
        elif tables and not CLASS.search(section.content.text) and not CLOSING.search(tables[-1][-1].content.text):
            tables[-1] += rows[1:]  # the header again, after a page break
        else:
            tables.append(list(rows))
    return [PdfBlock(Look.ROW, rows[0].content, metadata={"parts": rows}) for rows in tables]


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    balances = kit.Reader(
        kit.ruled_rows, share_classes.tables, share_classes.share_capital, _section_one, share_classes.LABELS
    )
    claim = kit.Marked(["FF304", "FF305", "Next Day Disclosure Return", "翌日披露報表"])
    description = "HKEX Next Day Disclosure Return: FF304, FF305 and the older layout"
    return [
        kit.Format(
            "hkex_next_day_return", claim, [HEADER, balances, REPURCHASES], description, ("en", "zh"), audited=True
        )
    ]
