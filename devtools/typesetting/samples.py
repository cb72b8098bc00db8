"""The samples that sit beside each built-in format."""

from . import faults, fund_reports, tutorial
from .dividend_forms import TO_BE_ANNOUNCED, UPDATE, WITHDRAWAL, dividend_form


def dividend_forms() -> dict[str, bytes]:
    bank = {"issuer": "Bank of Nine Bridges Co., Ltd.", "code": "99102", "declared": "RMB 1.414 per 10 shares"}
    reit = {"approval": "Date of unitholders' approval", "registrar": "Unit registrar and its address"}
    tax = [
        ["The Bank withholds tax at the rates below, and at 5% under some treaties."],
        ["Type of shareholders", "Tax rate", "Other relevant information (if any)"],
        ["Enterprise - non-resident", "10%", "Includes nominees and trustees."],
        ["Individual - resident", "20%", "For holdings through Stock Connect."],
    ]
    return {
        "final_en": dividend_form(counters="89101 RMB"),
        "final_zh": dividend_form("zh", counters="89101 RMB"),
        "pending_en": dividend_form(
            **bank, **TO_BE_ANNOUNCED, paid="HKD amount to be announced", rate="To be announced", tax="To be announced"
        ),
        "update_with_tax_en": dividend_form(
            **bank,
            **UPDATE,
            announced="15 May 2026",
            paid="HKD 1.549 per 10 shares",
            rate="RMB 1 : HKD 1.0955",
            tax=tax,
        ),
        "withdrawal_en": dividend_form(
            issuer="Quiet Ferry Limited", code="99103", announced="15 May 2026", **WITHDRAWAL
        ),
        "reit_en": dividend_form(
            issuer="Tin Roof REIT", code="99104", declared="HKD 0.1290 per unit", approval="Not applicable", labels=reit
        ),
        "currency_option_zh": dividend_form(
            "zh",
            "EF002",
            issuer="雙塔燃氣有限公司",
            code="99105",
            declared="每 股 2.31 HKD",
            alternate1="每 股 2.096052 RMB",
            rate1="1 HKD : 0.907382 RMB",
            alternate2="每 股 0.2957 USD",
            rate2="1 HKD : 0.128 USD",
            election="2026年5月29日 16:30",
        ),
        "scrip_option_en": dividend_form(
            form="EF003",
            issuer="Red Kite Properties Limited",
            code="99106",
            declared="HKD 0.43 per share",
            default="Cash",
            scrip="HKD 8.126",
            election="29 May 2026 16:30",
        ),
        "held_white_text": faults.reprinted(dividend_form(), "05 June 2026", color=(1, 1, 1)),
        "held_image_patch": faults.patched(dividend_form(), "05 June 2026", "25 June 2026"),
    }


#: For each folder of samples, what typesets them.
SAMPLES = {
    "src/formats/hkex_dividend_form/samples": dividend_forms,
    **{f"examples/fund_holdings/fund_holdings/{name}/samples": make for name, make in fund_reports.LAYOUTS.items()},
    "examples/tutorial": tutorial.notices,
}
