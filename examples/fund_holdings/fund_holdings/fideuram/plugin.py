"""Holdings in the reports of Fideuram's Willerfunds."""

from exdate import formats_utils as kit

from ..statement import Part, statement

COLUMNS = {
    "description": "",
    "quantity": "Notional or number of units / shares owned",
    "market_value": "Market Value *",
    "pct_net_assets": "% of Net Assets",
}

pdf_filter = kit.on_pages_with("Statement of Investment Portfolio")(
    kit.together(
        kit.select(Part.SUBFUND, kit.in_area(bottom=100), kit.in_font(size=11, bold=True), using=kit.whole),
        kit.select(Part.CURRENCY, kit.in_area(left=460, right=515, top=110, bottom=160), using=kit.whole),
        kit.unruled_table(COLUMNS),
    )
)


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    reader = statement(
        pdf_filter,
        columns=COLUMNS,
        currency="Market Value",
        shares="SHARES, WARRANTS, RIGHTS",
        bonds="BONDS AND ASSIMILATED*",
        others=["INVESTMENT FUNDS", "MONEY MARKET INSTRUMENTS"],
    )
    return [
        kit.Format(
            "fideuram_report",
            kit.Mentions("WILLERFUNDS", "annual report"),
            [reader],
            "Holdings in the reports of Fideuram's Willerfunds",
        )
    ]
