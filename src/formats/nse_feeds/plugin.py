"""The rows and XBRL files of NSE's feeds."""

from collections.abc import Sequence
from functools import partial

from ... import formats_utils as kit
from .actions import ACTIONS
from .insiders import INSIDERS
from .rows import having
from .shareholding import SHARE, SHAREHOLDING


def _is_insider_filing(pages: Sequence[kit.Page]) -> bool:
    return having("acqName", "secAcq")(pages) or having("DisclosureUnderRegulation", "Symbol")(pages)


def _is_shareholding(pages: Sequence[kit.Page]) -> bool:
    return any(having(name)(pages) for name in ("pr_and_prgrp", "ShareholdingPatternFiledUnder", SHARE))


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    feed = partial(kit.Format, rank=kit.Rank.FEED, audited=True)
    return [
        feed("nse_corporate_action", having("subject", "exDate"), [ACTIONS], "NSE corporate action: a feed's row"),
        feed("nse_insider_trade", _is_insider_filing, [INSIDERS], "NSE insider trades: a feed's row or XBRL"),
        feed(
            "nse_shareholding", _is_shareholding, [SHAREHOLDING], "NSE shareholding: a row or XBRL", prints_code=False
        ),
    ]
