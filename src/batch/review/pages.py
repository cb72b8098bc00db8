"""A stored document's pages as they are displayed. They are drawn in the workers, under the limits."""

from functools import lru_cache
from typing import NamedTuple

from ...core.errors import NotFound
from ...core.pdf.document import Document
from ...core.pdf.geometry import Box
from ...ledger import Store
from ...ledger.archive_records import ArchivedFiling
from ...ledger.records import FilingStatus
from ...ledger.store import first, newest
from ...sources.addresses import short_name
from ..workers.processes import Budget
from ..workers.resources import Resources
from .pointing import Word, words_on


class Sheet(NamedTuple):
    sha256: str
    number: int
    page_count: int
    width: float
    height: float
    words: list[Word]
    name: str = ""  # of its document


class Viewer:
    def __init__(self, store: Store, resources: Resources) -> None:
        self._store, self._resources = store, resources
        self.sheet = lru_cache(64)(self._sheet)

    def original(self, sha256: str) -> bytes:
        for _, data in self._store.blobs([sha256]):
            return data
        raise NotFound(f"There is no document {sha256}.")

    def name(self, sha256: str) -> str:
        status = first(self._store, newest(FilingStatus, sha256=sha256))
        known = status or first(self._store, newest(ArchivedFiling, sha256=sha256))
        return short_name(known.source) if known else sha256[:12]

    def picture(self, sha256: str, number: int) -> bytes:
        budget, settings = Budget(self._resources.settings.timeout), self._resources.settings
        return self._resources.workers.call(budget, _picture, self.original(sha256), number, settings.max_pages)

    def _sheet(self, sha256: str, number: int) -> Sheet:
        budget, settings = Budget(self._resources.settings.timeout), self._resources.settings
        sheet: Sheet = self._resources.workers.call(budget, _sheet, self.original(sha256), number, settings.max_pages)
        return sheet._replace(name=self.name(sha256))


def _opened(data: bytes, number: int, max_pages: int) -> Document:
    document = Document(data, max_pages)
    if not 1 <= number <= document.page_count:
        raise NotFound(f"There is no page {number}. The document has {document.page_count}.")
    return document


def _picture(data: bytes, number: int, max_pages: int) -> bytes:
    return _opened(data, number, max_pages).picture(number)


def _sheet(data: bytes, number: int, max_pages: int) -> Sheet:
    document = _opened(data, number, max_pages)
    page = document.page(number)
    whole = page.displayed(Box(0, 0, page.width, page.height))
    return Sheet(document.sha256, number, document.page_count, whole.width, whole.height, words_on(page))
