"""The tags stage: a filing's type, tags and references, and its entry in the search index."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from ...archive.extracts import Extract
from ...archive.taxonomy import printed_code, references, taxonomy
from ...archive.terms import facet, figure_terms, parts, terms_in
from ...ledger.archive_records import ArchivedFiling, Indexed
from ...ledger.records import stamp
from ...ledger.store import Transaction, every


def shelve(
    transaction: Transaction,
    archived_filings: Sequence[ArchivedFiling],
    texts: Mapping[str, Extract],
    *,
    fresh: bool = False,
) -> None:
    """Appends the notices, tagged and indexed. `texts` are by blob; a notice whose text is not there is left stale."""
    ready = [archived for archived in archived_filings if not archived.text or archived.text in texts]
    if ready and not fresh:
        transaction.delete(every(Indexed, filing_id={archived.filing_id for archived in ready}))
    at = stamp()
    transaction.append(
        replace(archived, at=at, taxonomy="")
        for archived in archived_filings
        if archived.text and archived.text not in texts
    )
    records: list[ArchivedFiling | Indexed] = []
    for archived in ready:
        pages = texts[archived.text].plain_pages() if archived.text else []
        archived = _tagged(archived, pages, at)
        records += [archived, *_indexed(archived, pages)]
    transaction.append(records)


def _tagged(archived: ArchivedFiling, pages: Sequence[str], at: str) -> ArchivedFiling:
    rules = taxonomy()
    if pages and not (archived.exchange or archived.companies) and (code := printed_code(pages[0])):
        archived = replace(archived, stock_code=code, companies=[{"code": code, "name": ""}])
    return replace(
        archived,
        at=at,
        type=rules.type_of(archived.categories, archived.title),
        tags=sorted(rules.tags_of(archived.categories, archived.title) | {*archived.event_tags}),
        references=references(" ".join([archived.title, *pages]), [company["code"] for company in archived.companies]),
        taxonomy=rules.version,
    )


def _indexed(archived: ArchivedFiling, pages: Sequence[str]) -> Iterator[Indexed]:
    facets = [
        facet("type", archived.type),
        facet("language", archived.language or ""),
        *(facet("tag", tag) for tag in archived.tags),
        *(facet("stock", company["code"]) for company in archived.companies),
    ]
    heading = " ".join(
        [archived.title, archived.title, *(company["name"] for company in archived.companies)]
    )  # titles weigh more
    for part in parts(pages) if archived.state != "placeholder" else ():
        terms = " ".join([*facets, *terms_in(f"{heading} {part}"), *figure_terms(part)])
        yield Indexed(at=archived.at, filing_id=archived.filing_id, day=(archived.released_at or "")[:10], terms=terms)
