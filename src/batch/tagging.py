"""The tags stage: a filing's type, tags and references, and its entry in the search index."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ..archive.extracts import Extract
from ..archive.taxonomy import references, taxonomy
from ..archive.terms import facet, parts, terms_in
from ..ledger.archive_records import Indexed, Notice
from ..ledger.records import stamp
from ..ledger.store import Transaction, every


def shelve(
    transaction: Transaction, notices: Sequence[Notice], texts: Mapping[str, Extract], *, fresh: bool = False
) -> None:
    """Appends the notices, tagged and indexed. `texts` are by blob; a notice whose text is not there is left stale."""
    ready = [notice for notice in notices if not notice.text or notice.text in texts]
    if ready and not fresh:
        transaction.delete(every(Indexed, filing_id={notice.filing_id for notice in ready}))
    at = stamp()
    transaction.append(
        replace(notice, at=at, taxonomy="") for notice in notices if notice.text and notice.text not in texts
    )
    records: list[Notice | Indexed] = []
    for notice in ready:
        pages = texts[notice.text].plain_pages() if notice.text else []
        notice = _tagged(notice, pages, at)
        records += [notice, *_indexed(notice, pages)]
    transaction.append(records)


def _tagged(notice: Notice, pages: Sequence[str], at: str) -> Notice:
    rules = taxonomy()
    return replace(
        notice,
        at=at,
        type=rules.type_of(notice.categories, notice.title),
        tags=sorted(rules.tags_of(notice.categories, notice.title) | {*notice.event_tags}),
        references=references(" ".join([notice.title, *pages]), [company["code"] for company in notice.companies]),
        taxonomy=rules.version,
    )


def _indexed(notice: Notice, pages: Sequence[str]) -> Iterator[Indexed]:
    facets = [
        facet("type", notice.type),
        facet("language", notice.language or ""),
        *(facet("tag", tag) for tag in notice.tags),
        *(facet("stock", company["code"]) for company in notice.companies),
    ]
    heading = " ".join(
        [notice.title, notice.title, *(company["name"] for company in notice.companies)]
    )  # titles weigh more
    for part in parts(pages) if notice.state != "placeholder" else ():
        terms = " ".join([*facets, *terms_in(f"{heading} {part}")])
        yield Indexed(at=notice.at, filing_id=notice.filing_id, day=(notice.released_at or "")[:10], terms=terms)
