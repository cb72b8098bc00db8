"""exdate from Python. Keyword `settings` are the command line's options, with underscores."""

from ..core.errors import ExdateError, UsageError
from .answers import adjust, calendar, changes, companies, entitlements, factors, gaps
from .jobs import events, parse, parse_all, run

__all__ = [
    "ExdateError",
    "UsageError",
    "adjust",
    "calendar",
    "changes",
    "companies",
    "entitlements",
    "events",
    "factors",
    "gaps",
    "parse",
    "parse_all",
    "run",
]
