"""A layout that no format knows, for the tutorial and the notebook."""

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


def notices() -> dict[str, bytes]:
    return {
        "coupon": coupon_notice("Night Tram Finance Limited", "99301", "HKD 212.50", "1 April 2026"),
        "coupon_reworded": coupon_notice(
            "Salt Pan Notes Limited", "99302", "USD 21.25", "2 April 2026", "Date of payment"
        ),
    }
