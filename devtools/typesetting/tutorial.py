"""Layouts that no format knows, for the tutorial and the notebook."""

from .announcements import Table, Terms, announcement
from .forms import Heading, ruled_form


def coupon_notice(issuer: str, code: str, amount: str, paid: str, paid_label: str = "Payment date") -> bytes:
    rows = [
        Heading("Notice of Coupon Payment"),
        ("Name of issuer", issuer),
        ("Stock code", code),
        ("Date of notice", "2 March 2026"),
        Heading("The coupon"),
        ("Coupon rate", "4.25%"),
        ("Amount per note", amount),
        ("Interest period", "From 1 October 2025 to 31 March 2026"),
        (paid_label, paid),
        ("Paying agent", "Paper Lantern Trustees"),
    ]
    return ruled_form("CP01", rows)


def auditor_notices() -> dict[str, bytes]:
    title = "CHANGE OF AUDITOR"
    change = "The Board announces that {old} has resigned as the auditor of the Company with effect from {day}."
    new = "The Board has resolved to appoint {new} as the new auditor until the next annual general meeting."
    firms = {"old": "Abacus & Co.", "new": "Tally CPA Limited", "day": "18 March 2026"}
    others = {"old": "Ledger Partners", "new": "Quill Audit Limited", "day": "16 March 2026"}
    chinese = "董事會宣佈，算盤會計師事務所已辭任本公司核數師，自二零二六年三月十八日起生效。"
    chinese += "董事會已議決委任點算會計師有限公司為新核數師。"
    return {
        "auditor": announcement(title, [change.format(**firms), new.format(**firms)]),
        "auditor_other": announcement(title, [change.format(**others), new.format(**others)], code="99102"),
        "auditor_zh": announcement("更換核數師", [chinese], "zh"),
    }


def option_grant(grantees: int = 3, **changes: object) -> bytes:
    """`changes` are to the table."""
    terms = Terms(
        [
            ("Date of grant", "19 March 2026"),
            ("Exercise price of the options granted", "HK$2.48 per share, being the closing price on that day"),
            ("Vesting period", "The options vest in three equal parts, on each of the next three anniversaries."),
        ]
    )
    rows = [
        [f"Grantee {chr(65 + n % 26) * (1 + n // 26)}", "Director", f"{(n + 1) * 100_000:,}"] for n in range(grantees)
    ]
    total = ["Total", "", f"{sum(range(grantees + 1)) * 100_000:,}"]
    table = Table(["Name", "Position", "Number of options"], [*rows, total], (200, 150, 130))._replace(**changes)  # type: ignore[arg-type]
    return announcement("GRANT OF SHARE OPTIONS", ["The Company has granted options on these terms:", terms, table])


def notices() -> dict[str, bytes]:
    return {
        **auditor_notices(),
        "options": option_grant(),
        "options_long": option_grant(30, repeats_header=False),
        "coupon": coupon_notice("Night Tram Finance Limited", "99301", "HKD 212.50", "1 April 2026"),
        "coupon_reworded": coupon_notice(
            "Salt Pan Notes Limited", "99302", "USD 21.25", "2 April 2026", "Date of payment"
        ),
    }
