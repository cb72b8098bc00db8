"""Holdings in the reports of Eurizon AM Sicav."""

from exdate import formats_utils as kit

from ..statement import Part, statement

COLUMNS = {
    "description": "Description",
    "quantity": "Face value/ Quantity",
    "market_value": "Market Value",
    "pct_net_assets": "% net assets",
}

pdf_filter = kit.on_pages_with("Statement of Investments")(
    kit.together(
        kit.select(
            Part.SUBFUND,
            kit.in_area(top=72),
            kit.in_font(size=14),
            kit.near("^Statement of Investments", "above"),
            using=kit.whole,
        ),
        kit.select(Part.CURRENCY, kit.in_area(bottom=190)),
        kit.unruled_table(COLUMNS),
    )
)


@kit.hookimpl
def exdate_formats() -> list[kit.Format]:
    reader = statement(
        pdf_filter,
        columns=COLUMNS,
        currency="expressed in",
        shares="Shares",
        bonds="Bonds",
        others=["Investment Funds", "Financial Instruments", "Money Market Instruments", "Warrants", "Rights"],
    )
    return [
        kit.Format(
            "eurizon_report",
            kit.Mentions("Eurizon AM Sicav", "Annual Report"),
            [reader],
            "Holdings in the reports of Eurizon AM Sicav",
        )
    ]
