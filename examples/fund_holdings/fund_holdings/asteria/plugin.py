"""Holdings in the reports of Asteria Funds."""

from exdate import formats_utils as kit

from ..statement import Part, statement

COLUMNS = {
    "description": "Description",
    "quantity": "Number of Shares/ Face Value",
    "market_value": "Market Value",
    "pct_net_assets": "% Net Assets",
}

pdf_filter = kit.on_pages_with("Statement of Investments as at")(
    kit.together(
        kit.select(Part.SUBFUND, kit.in_area(bottom=130), kit.in_font(size=12, bold=True)),
        kit.select(Part.CURRENCY, kit.in_area(bottom=130)),
        kit.unruled_table(COLUMNS),
    )
)


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    reader = statement(
        pdf_filter,
        columns=COLUMNS,
        currency="Expressed in",
        shares="Shares",
        bonds="Bonds",
        others=["Investment Funds", "Money market instruments", "Warrants", "Rights"],
    )
    return [
        kit.Format(
            "asteria_report",
            kit.Mentions("^Asteria Funds", "Annual Report"),
            [reader],
            "Holdings in the reports of Asteria Funds",
        )
    ]
