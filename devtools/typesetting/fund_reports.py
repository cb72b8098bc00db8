"""Short statements of investments, with invented sub-funds and holdings, in the layouts of the fund example."""

from collections.abc import Sequence

from .paper import Paper, width_of

# A heading, or a description with its quantity, market value and share of net assets. None starts a page.
_LINES = [
    "shares",
    ("Jade Kettle Hldgs", "2,900", "383,569", "0.38"),
    ("Jade Kettle Bottling", "700", "12,004", "0.01"),
    None,
    ("Quiet Ferry Ltd", "6,254", "323,582.10", "0.32"),
    "bonds",
    ("Jade Kettle Fin 2.375% {maturity}", "1,100,000", "1,178,936", "1.18"),
]

Placed = tuple[float, float, str, float, bool]  # x, baseline, text, size, bold


def _report(
    cover: Sequence[str], head: Sequence[Placed], edges: Sequence[float], top: float, words: dict[str, str]
) -> dict[str, bytes]:
    """`edges` has the left edge of a heading and of a description, and the right edge of each number."""
    paper = Paper()
    for index, line in enumerate([*cover, "A sample. The sub-fund and its holdings are invented."]):
        paper.text(60, 200 + 30 * index, line, 12)
    y = top
    for line in [None, *_LINES]:
        if line is None:
            paper.new_page()
            y = top
            for placed in head:
                paper.text(*placed)
        elif isinstance(line, str):
            paper.text(edges[0], y, words[line], 7, bold=True)
        else:
            paper.text(edges[1], y, line[0].format(**words), 7)
            for right, number in zip(edges[2:], line[1:], strict=True):
                paper.text(right - width_of(number, 7), y, number, 7)
        y += 14
    return {"report": paper.pdf()}


def _headers(baseline: float, *columns: tuple[float, str]) -> list[Placed]:
    return [(x, baseline + 9 * n, part, 7, True) for x, text in columns for n, part in enumerate(text.split("\n"))]


def asteria() -> dict[str, bytes]:
    head = [
        (41, 90, "Asteria Funds - Sample Equities", 12, True),
        (41, 105, "Statement of Investments as at June 30, 2026", 10, True),
        (41, 119, "(Expressed in USD)", 9, True),
        *_headers(
            137,
            (44, "Description"),
            (280, "Number of Shares/\nFace Value"),
            (465, "Market Value"),
            (524, "% Net\nAssets"),
        ),
    ]
    words = {"shares": "Shares", "bonds": "Bonds", "maturity": "24-23.09.29"}
    return _report(["Asteria Funds", "Semi-Annual Report"], head, (44, 52, 340, 512, 547), 155, words)


def eurizon() -> dict[str, bytes]:
    head = [
        (28, 96, "Sample Balanced", 14, False),
        (28, 128, "Statement of Investments", 14, False),
        (28, 177, "(expressed in EUR)", 9, False),
        *_headers(
            196, (28, "Description"), (261, "Face value/\nQuantity"), (473, "Market Value"), (543, "% net\nassets")
        ),
    ]
    words = {"shares": "Shares", "bonds": "Bonds", "maturity": "24-23.09.29 Emtn"}
    return _report(["Eurizon AM Sicav", "Semi-Annual Report"], head, (28, 49, 298, 516, 564), 215, words)


def fideuram() -> dict[str, bytes]:
    quantity = "Notional or number\nof units / shares\nowned"
    head = [
        (120, 80, "WILLERFUNDS - SAMPLE INCOME", 11, True),
        (42, 103, "Statement of Investment Portfolio and Other Net Assets", 8, False),
        *_headers(137, (42, "Country"), (152, quantity), (465, "Market Value\nEUR"), (524, "% of Net\nAssets")),
    ]
    words = {"shares": "SHARES, WARRANTS, RIGHTS", "bonds": "BONDS AND ASSIMILATED PRODUCTS", "maturity": "23/09/2029"}
    return _report(["WILLERFUNDS", "Semi-annual report"], head, (42, 226, 215, 509, 550), 165, words)


LAYOUTS = {"asteria": asteria, "eurizon": eurizon, "fideuram": fideuram}
