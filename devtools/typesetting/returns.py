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
        self.centred = False  # whether a cell's lines are centred on its height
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
            top = self.y + 11 + ((height - 8 - 9 * len(lines)) / 2 if self.centred else 0)
            for index, line in enumerate(lines):
                self.paper.text(x0 + 3, top + 9 * index, line, 7)
        self.y += height

    def share_class(self, number: int, kind: str, code: str, listed: str = "Yes") -> None:
        cells = (f"{number}. Class of shares", "Ordinary shares", "Type of shares", kind, "Listed on the Exchange")
        self.row(*cells, listed, edges=(30, 130, 230, 340, 420, 530, 565))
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
    form.share_class(2, "A", "699101", "No")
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


def early_monthly_return(classes: Sequence[tuple[str, str, str]]) -> bytes:
    """FF301 before treasury shares: two columns with no header. A class is its kind, its code and "Yes" if listed."""
    head = ("For the month ended: 31 March 2022   Status: New Submission", "Name of Issuer: Jade Kettle Limited")
    form = _Return("FF301", "Monthly Return for Equity Issuer", *head, "Date Submitted: 04 April 2022")
    form.line("II. Movements in Issued Shares")
    for number, described in enumerate(classes, start=1):
        form.share_class(number, *described)
        form.row("Balance at close of preceding month", "9,000", edges=(30, 230, 565))
        form.row("Increase / decrease (-)", "-1,000", edges=(30, 230, 565))
        form.row("Balance at close of the month", "8,000", edges=(30, 230, 565))
    form.line("III. Details of Movements in Issued Shares")
    return form.pdf()


def word_monthly_return(*columns: tuple[str, str, str]) -> bytes:
    """The older layout. Each column is a class's opening balance, change and closing balance."""
    head = ("For the month ended (dd/mm/yyyy) : 31/03/2015", "Name of Issuer Jade Kettle Limited")
    title = "Monthly Return of Equity Issuer on Movements in Securities"
    form = _Return("For listed issuers", title, *head, "Date Submitted 02/04/2015", "(1) Stock code : 99101")
    form.line("II. Movements in Issued Share Capital")
    labels = ("Balance at close of preceding month", "Increase/ (decrease)", "Balance at close of the month")
    for label, *values in zip(labels, *columns, strict=True):
        for index, value in enumerate(values):
            form.paper.text(230 + 90 * index, form.y + 10, value, 8)
        form.line(label)
    form.line("III. Details of Movements in Issued Share Capital")
    return form.pdf()


#: The report's title, its six headers and the labels of its two totals.
REPORTS = {
    "FF305 en": (
        "Repurchase report|Trading date|Number of shares repurchased|Method of repurchase (Note 1)"
        "|Repurchase price per share or highest repurchase price per share $|Lowest repurchase price per share $"
        "|Aggregate price paid $|Total number of shares repurchased|Aggregate price paid $"
    ),
    "FF304 en": (
        "Purchase report|Trading date|Number of securities purchased|Method of purchase (Note)"
        "|Price per share or highest price paid $|Lowest price paid $|Total paid $"
        "|Total number of securities purchased|Total paid $"
    ),
    "FF305 zh": (
        "購回報告|交易日|購回股份數目|購回方式 (註1)|每股購回價或每股最高購回價 (元)|每股最低購回價 (元)"
        "|付出的價格總額 (元)|合共購回股份總數|合共付出的價格總額 (元)"
    ),
    "FF304 zh": (
        "購回報告|交易日|購回證券數目|購回方式 (註)|每股價格或付出最高價 (元)|最低價 (元)|付出總額 (元)"
        "|合共購回證券總數|合共付出總額 (元)"
    ),
}


def repurchase_report(version: str, *, centred: bool) -> bytes:
    """Section II alone: 2,000 H shares and 300 A shares, bought on 18 March 2026."""
    (code, language), (title, *headers, count, paid) = version.split(), REPORTS[version].split("|")
    day, head = "18 March 2026", ("Next Day Disclosure Return", "Name of Issuer: Jade Kettle Limited")
    submitted, kind, listed, stock = "Date Submitted", "Class of shares", "Listed on the Exchange", "Stock code"
    method, yes, no = "On another stock exchange, in Shanghai", "Yes", "No"
    if language == "zh":
        day, head = "2026年3月18日", ("翌日披露報表", "公司名稱：玉壺控股有限公司")
        submitted, kind, listed, stock = "呈交日期", "股份分類", "於香港聯交所上市", "證券代號"
        method, yes, no = "於其他證券交易所進行 上海證券交易所", "是", "否"
    form = _Return(code, *head, f"{submitted}: {day}", title)
    form.centred, edges = centred, (30, 125, 200, 295, 385, 480, 565)
    classes = [("99101", yes, "2,000", "HKD", "20,000"), ("699101", no, "300", "RMB", "3,000")]
    for number, (listed_code, here, shares, currency, total) in enumerate(classes, start=1):
        form.row(f"{number}. {kind}", "", listed, here)
        form.row(stock, listed_code, "", "")
        form.line(f"A. {title}")
        form.row(*headers, edges=edges)
        form.row(
            f"1). {day}", shares, method, f"{currency} 10.2", f"{currency} 9.8", f"{currency} {total}", edges=edges
        )
        form.row(count, shares, "", "", paid, f"{currency} {total}", edges=edges)
        form.line("B. Additional information")
    return form.pdf()
