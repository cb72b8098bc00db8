"""The document is about the security that the list expects."""

from collections.abc import Iterator

from ..codes import security_of
from ..reasons import Reason, fail
from .rule import Case


def check(case: Case) -> Iterator[Reason]:
    expected = case.expected_code
    if expected is None:
        return
    for event, _ in case.candidates:
        if event.stock_code is None:
            yield fail("stock_code_missing", f"The list expects {expected}, but no stock code was read.")
            continue
        printed = (event.stock_code, *(event.other_codes or ()))
        securities = {security_of(code, event.announcement_date, case.listings) for code in printed}
        if security_of(expected, event.announcement_date, case.listings) not in securities:
            yield fail(
                "wrong_stock_code",
                f"The list expects {expected}, but the document is about {event.stock_code}"
                f" ({event.issuer or 'issuer not read'}). Correct the URL or the code in the list.",
            )
