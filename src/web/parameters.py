"""Query parameters that the pages and the API share. They are the command line's options."""

from typing import Annotated

from fastapi import Depends, Query

from ..batch.query.answers import MOST_ITEMS
from ..batch.query.archive_search import Filters, filters
from ..batch.query.exporting import selection
from ..ledger.events import Selection

Stock = Annotated[list[str] | None, Query(description="A code or a name. Repeatable.")]
KnownAt = Annotated[str | None, Query(description="Answer from the filings that were public by this day or time.")]


def _selection(
    type: str | None = None,
    stock: Stock = None,
    ex_from: str | None = None,
    ex_to: str | None = None,
    as_of: Annotated[str | None, Query(description="Answer from what was published by this day or time.")] = None,
    history: Annotated[bool, Query(description="Every revision, and withdrawn events.")] = False,
    final_only: Annotated[bool, Query(description="Leave out terms still to be announced.")] = False,
    known_at: KnownAt = None,
) -> Selection:
    return selection(type or None, stock, ex_from, ex_to, as_of, history, final_only, known_at)


def _filters(
    stock: str | None = None,
    type: str | None = None,
    tag: str | None = None,
    language: str | None = None,
    start: Annotated[str | None, Query(alias="from")] = None,
    end: Annotated[str | None, Query(alias="to")] = None,
) -> Filters:
    return filters(stock, type, tag, language, start, end)


Selected = Annotated[Selection, Depends(_selection)]
Filtered = Annotated[Filters, Depends(_filters)]
Limit = Annotated[int, Query(ge=1, le=MOST_ITEMS)]
Cursor = Annotated[str | None, Query(description="The `next` of the page before.")]
