"""An insider's trades: a row of the feed that ended in May 2026, or the XBRL file that took its place."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Cited, Keep, Regex
from .rows import Record, mapped, reader

_TRADED = "SecuritiesAcquiredOrDisposed"
_DATED = "DateOfAllotmentAdviceOrAcquisitionOfSharesOrSaleOfSharesSpecify"
_FILER = {
    "stock_code": ["symbol", "Symbol"],
    "issuer": ["company", "NameOfTheCompany"],
    "announcement_date": ["date", "DateOfFiling"],
}
_TRADE = {
    "person": ["acqName", "NameOfThePerson"],
    "relationship": ["personCategory", "CategoryOfPerson"],
    "mode": ["acqMode", "ModeOfAcquisitionOrDisposal"],
    "security": ["secType", "TypeOfInstrument"],
    "trade_start": ["acqfromDt", _DATED + "FromDate"],
    "trade_end": ["acqtoDt", _DATED + "ToDate"],
}
_SIZE = {"shares": ["secAcq", _TRADED + "NumberOfSecurity"], "value": ["secVal", _TRADED + "ValueOfSecurity"]}
_SIDE = {"side": ["tdpTransactionType", _TRADED + "TransactionType"]}
_FIRST_WORD, _FIGURE = Regex(r"\S+"), Regex(r"^\d+(?:\.\d+)?(?!\S)")


def _deserialize(record: Record) -> Iterator[kit.Finding]:
    """An XBRL file names the company once, in a context of its own. A row names it beside the trade."""
    trade, filer = mapped(record, _TRADE), {}
    for field, (words, label) in mapped(record, _FILER).items():
        words = words.find(_FIRST_WORD) if field == "announcement_date" else words
        filer[field], doubts = kit.cited(kit.InsiderTrade, field, kit.Words(words, label))
        yield from doubts
    if "RevisedFilling" in record and (revised := record["RevisedFilling"].words).text != "false":
        yield kit.Doubt("revised_filing", "This revises a filing that it does not name. Check for a repeat.", revised)
    if "person" not in trade:
        yield from (Keep(field, value) for field, value in filer.items())
        return
    known = kit.promised("stock_code", optional=_FILER) | filer
    side = mapped(record, _SIDE).get("side")
    if side and side.words.text.lower().startswith(("pledge", "revoke", "invoke")):
        yield from kit.draft(kit.Denial, **known, statement=side)
        return
    if side and side.words.text.lower() in ("buy", "sell"):
        trade["side"] = Cited(side.words.text.lower(), *side)
    for field, (words, label) in mapped(record, _SIZE).items():
        figure = words.find(_FIGURE)
        if figure.text.strip("0."):  # a value of 0 stands for one that was not given
            trade[field] = Cited((kit.to_count if field == "shares" else kit.to_number)(figure.text), figure, label)
    yield from kit.draft(kit.InsiderTrade, **known, **trade)


INSIDERS = reader(
    _deserialize,
    labels=_FILER | _TRADE | _SIZE | _SIDE | {"statement": _SIDE["side"]},
    choices={"side": {"buy": "buy", "sell": "sell"}},
)
