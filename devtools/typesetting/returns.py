"""Monthly and next day returns, in the layout of the electronic forms."""

from collections.abc import Sequence
from itertools import pairwise

from .paper import Paper, wrapped

TRADES = [
    ("18 March 2026", "100,000", "HKD 10.5", "HKD 9.9", "HKD 1,020,000"),
    ("19 March 2026", "50,000", "HKD 10", "HKD 10", "HKD 500,000"),
]


class _Return:
    def __init__(self, code: str, title: str, *fields: str) -> None:
        self.paper, self.y = Paper(), 40.0
        for line in (code, title, *fields):
            self.line(line)

    def line(self, text: str) -> None:
        self.paper.text(30, self.y + 10, text, 8)
        self.y += 18

    def row(self, *cells: str, edges: Sequence[float] = (30, 230, 340, 450, 565)) -> None:
        columns = [wrapped(cell, x1 - x0 - 6, 7) for cell, (x0, x1) in zip(cells, pairwise(edges), strict=True)]
        height = 9 * max(map(len, columns)) + 8
        for lines, (x0, x1) in zip(columns, pairwise(edges), strict=True):
            self.paper.box(x0, self.y, x1, self.y + height)
            for index, line in enumerate(lines):
                self.paper.text(x0 + 3, self.y + 11 + 9 * index, line, 7)
        self.y += height

    def share_class(self, number: int, kind: str, code: str) -> None:
        self.row(f"{number}. Class of shares", "Ordinary shares", "Type of shares", kind)
        self.row("Stock code (if listed)", code, "Description", "")

    def balances(self, opening: Sequence[str], changes: Sequence[Sequence[str]], closing: Sequence[str]) -> None:
        self.row(
            "Events",
            "Number of issued shares (excluding treasury shares)",
            "Number of treasury shares",
            "Total number of issued shares",
        )
        for cells in (opening, *changes, closing):
            self.row(*cells)
        self.y += 12

    def pdf(self) -> bytes:
        self.paper.text(270, 800, "Page 1 of 1")
        return self.paper.pdf()


def monthly_return(
    closing: str = "8,900,000", change: str = "-100,000", status: str = "New Submission", day: str = "02 April 2026"
) -> bytes:
    head = (f"For the month ended: 31 March 2026   Status: {status}", "Name of Issuer: Jade Kettle Holdings Limited")
    form = _Return("FF301", "Monthly Return for Equity Issuer", *head, f"Date Submitted: {day}")
    first, last = "Balance at close of preceding month", "Balance at close of the month"
    form.line("I. Movements in Authorised / Registered Share Capital")
    form.share_class(1, "H", "99101")
    form.balances((first, "50,000,000", "", ""), [], (last, "50,000,000", "", ""))
    form.line("II. Movements in Issued Shares and/or Treasury Shares")
    form.share_class(1, "H", "99101")
    form.balances(
        (first, "9,000,000", "0", ""),
        [("Increase / decrease (-)", change, "100,000", "")],
        (last, closing, "100,000", ""),
    )
    form.share_class(2, "A", "699101")
    form.balances((first, "700", "0", "700"), [], (last, "700", "0", "700"))
    form.line("III. Details of Movements in Issued Shares and/or Treasury Shares")
    return form.pdf()


def next_day_return(
    trades: Sequence[Sequence[str]] = TRADES,
    totals: Sequence[str] = ("150,000", "1,520,000"),
    status: str = "New Submission",
) -> bytes:
    head = (f"Instrument: Equity issuer   Status: {status}", "Name of Issuer: Jade Kettle Holdings Limited")
    form = _Return("FF305", "Next Day Disclosure Return", *head, "Date Submitted: 19 March 2026")
    form.share_class(1, "Not applicable", "99101")
    form.balances(
        ("Opening balance as at (Note 1) 28 February 2026", "9,000,000", "0", "9,000,000"),
        [("1). Exercise of options on 2 March 2026", "5,000", "", "")],
        ("Closing balance as at (Notes 5 and 6) 19 March 2026", "9,005,000", "0", "9,005,000"),
    )
    form.line("B. Shares redeemed or repurchased for cancellation but not yet cancelled")
    form.row("1). Shares repurchased on 3 March 2026", "70,000", "", "")
    form.line("Section II")
    form.share_class(1, "Not applicable", "99101")
    form.line("A. Repurchase report")
    edges = (30, 125, 205, 295, 395, 480, 565)
    highest = "Repurchase price per share or highest repurchase price per share $"
    headers = ("Trading date", "Number of shares repurchased", "Method of repurchase (Note 1)", highest)
    form.row(*headers, "Lowest repurchase price per share $", "Aggregate price paid $", edges=edges)
    for number, (day, shares, *prices) in enumerate(trades, start=1):
        form.row(f"{number}). {day}", shares, "On the Exchange", *prices, edges=edges)
    form.row(
        "Total number of shares repurchased",
        totals[0],
        "",
        "",
        "Aggregate price paid $",
        f"HKD {totals[1]}",
        edges=edges,
    )
    form.row("Number of shares repurchased for cancellation", totals[0], "", "", "", "", edges=edges)
    form.line("B. Additional information for issuer who has a primary listing on the Exchange")
    return form.pdf()
