"""The archive's stages. Each can run alone, and works only where its version or its input has changed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ..archive.extracts import Extract
from ..archive.taxonomy import taxonomy
from ..archive.text import VERSION
from ..core.batching import chunks
from ..core.errors import DocumentError
from ..ledger import Store
from ..ledger.archive_records import Notice
from ..ledger.records import Run, stamp
from ..ledger.store import Between, Query, latest
from ..sources.exchanges import EXCHANGES
from . import dead_letters
from .catalogue import blank_notice, discovered_hosts, notices_by_source, redescribed
from .concurrency import as_finished
from .crew import Crew
from .filings import Filing
from .journal import Journal
from .tagging import shelve
from .texts import current_texts, make_texts

_NOT_FOR_FORMATS = ("not_pdf", "html_page", "scanned", "no_text")  # an optional filing may well be any of these


def archive_run(run: Run, filings: Sequence[Filing], crew: Crew, store: Store) -> None:
    """Every filing of a run is kept as text and tagged, whatever became of its events."""
    fetched = {f.target.source_key: (f.target.source, None if f.sha256 else _failure(f)) for f in filings}
    read = {f.target.source_key: (f.target.source, _failure(f)) for f in filings if f.sha256}
    dead_letters.post(store, "download", fetched, run_id=run.run_id)
    dead_letters.post(store, "events", read, run_id=run.run_id)
    _take_texts({f.target.source_key: (f.target.source, f.sha256) for f in filings if f.sha256}, crew, store)
    for done, some in enumerate(chunks(filings), start=1):
        known = notices_by_source(store, (filing.target.source_key for filing in some))
        pairs = [
            (n, _after(n, filing)) for filing in some for n in known[filing.target.source_key] or [_listed(filing)]
        ]
        changed = {after.filing_id for before, after in pairs if before != after}
        _tag([after for _, after in pairs], store, changed)
        crew.progress("Archiving", min(done * 200, len(filings)), len(filings))


def _failure(filing: Filing) -> DocumentError | None:
    code, message = filing.reasons[0][:2] if filing.outcome == "failed" and filing.reasons else ("", "")
    return DocumentError(code, message) if code and (filing.target.required or code not in _NOT_FOR_FORMATS) else None


def _listed(filing: Filing) -> Notice:
    target = filing.target
    return blank_notice(f"list:{target.source_key[:16]}", target.source, target.source_key, required=target.required)


def _after(notice: Notice, filing: Filing) -> Notice:
    """With no exchange's row, a filing is described by what was read from it."""
    notice = replace(
        notice, queued=False, sha256=filing.sha256 or notice.sha256, event_tags=filing.tags or notice.event_tags
    )
    if notice.exchange or not filing.sha256:
        return notice
    read = filing.outlines[0] if filing.outlines else {}
    code = read.get("stock_code") or filing.target.stock_code
    day = filing.release.moment or filing.release.day
    return replace(
        notice,
        title=read.get("title") or filing.summary or notice.source.rpartition("/")[2],
        categories=[filing.format.replace("_", " ")] if filing.format else [],
        stock_code=code,
        companies=[{"code": code, "name": read.get("issuer", "")}] if code else [],
        language=read.get("language"),
        released_at=day.isoformat() if day else None,
    )


def _take_texts(sources: dict[str, tuple[str, str]], crew: Crew, store: Store, *, retry: bool = False) -> None:
    """`sources` gives each key's name and digest."""
    skipped = set() if retry else dead_letters.given_up(store, "text", VERSION) - _replaced(sources, store)
    tried = {key: value for key, value in sources.items() if key not in skipped}
    failures = dict(make_texts({sha256 for _, sha256 in tried.values()}, crew, store))
    dead_letters.post(
        store, "text", {key: (name, failures.get(sha256)) for key, (name, sha256) in tried.items()}, version=VERSION
    )


def _replaced(sources: dict[str, tuple[str, str]], store: Store) -> set[str]:
    """Sources whose text once failed, and which have other bytes now."""
    failed = dead_letters.given_up(store, "text", VERSION) & sources.keys()
    known = (
        notice for some in chunks(failed) for notices in notices_by_source(store, some).values() for notice in notices
    )
    return {notice.source_key for notice in known if notice.sha256 != sources[notice.source_key][1]}


def _tag(notices: Sequence[Notice], store: Store, changed: Iterable[str] = ()) -> int:
    texts = current_texts(store, {notice.sha256 for notice in notices if notice.sha256})
    changed, stale = set(changed), []
    for notice in notices:
        content = texts[notice.sha256].content if notice.sha256 in texts else None
        if notice.filing_id in changed or (notice.text, notice.taxonomy) != (content, taxonomy().version):
            stale.append(replace(notice, text=content))
    if stale:
        contents = store.blobs({notice.text for notice in stale if notice.text})
        extracts = {name: Extract.unpacked(data) for name, data in contents}
        with store.transaction() as transaction:
            shelve(transaction, stale, extracts)
    return len(stale)


def _each(store: Store, query: Query[Notice]) -> Iterator[list[Notice]]:
    """The ids are read first, so that what a stage appends does not feed back into it."""
    for ids in chunks([notice.filing_id for notice in store.find(query)]):
        yield list(store.find(latest(Notice, filing_id=ids)))


def metadata(crew: Crew, store: Store) -> int:
    count = 0
    for name, exchange in EXCHANGES.items():
        for notices in _each(store, latest(Notice, exchange=name, metadata_version=Between(high=exchange.version - 1))):
            count += _tag(list(map(redescribed, notices)), store, (notice.filing_id for notice in notices))
    return count


def download(crew: Crew, store: Store, *, retry: bool = False) -> int:
    skipped, count = set() if retry else dead_letters.given_up(store, "download"), 0
    with (
        crew.also_allowing(discovered_hosts(store)) as own_crew,
        Journal(store) as journal,
    ):
        for notices in _each(store, latest(Notice, queued=True, sha256=None, state="live")):
            wanted = (notice for notice in notices if notice.source_key not in skipped)
            results = {}
            for notice, fetched in as_finished(lambda notice: own_crew.fetcher.fetch(notice.source), wanted, 4):
                failed = isinstance(fetched, DocumentError)
                results[notice.source_key] = notice.source, fetched if isinstance(fetched, DocumentError) else None
                if not isinstance(fetched, DocumentError):
                    journal.add([replace(notice, at=stamp(), sha256=fetched.sha256)], {fetched.sha256: fetched.data})
                    journal.flush()
                count += not failed
            dead_letters.post(store, "download", results)
    return count


def text(crew: Crew, store: Store, *, retry: bool = False) -> int:
    count = 0
    for notices in _each(store, latest(Notice, sha256=Between())):
        sources = {notice.source_key: (notice.source, notice.sha256) for notice in notices if notice.sha256}
        digests = {sha256 for _, sha256 in sources.values()}
        before = len(current_texts(store, digests))
        _take_texts(sources, crew, store, retry=retry)
        count += len(current_texts(store, digests)) - before
    return count


def tags(crew: Crew, store: Store) -> int:
    return sum(_tag(notices, store) for notices in _each(store, latest(Notice)))
