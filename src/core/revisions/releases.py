"""When a filing was released."""

import re
from contextlib import suppress
from datetime import date, datetime

from ..times import EXCHANGE_TIME, to_time
from .statement import Release

_FILE_NUMBER = re.compile(r"/listconews/\w+/\d{4}/\d{4}/(?:ltn)?(\d{8})(\d+)(?:_c)?\.\w+$", re.IGNORECASE)


def release_of(source: str, released_at: str | None) -> Release:
    """From the list's `released_at`, and from the day and serial number in an HKEXnews URL."""
    day = number = None
    if match := _FILE_NUMBER.search(source.partition("?")[0]):
        with suppress(ValueError):
            day, number = date.fromisoformat(match[1]), int(match[1]) * 10**6 + int(match[2])
    given = to_time(released_at) if released_at else day
    if isinstance(given, datetime):
        local = given if given.utcoffset() else given.astimezone(EXCHANGE_TIME)
        return Release(local.date(), given, number)
    return Release(given, None, number)
