"""A long filing may come in several files. Its row then links to an index page, which links to them."""

from collections.abc import Iterator
from html import escape
from urllib.parse import urljoin, urlsplit

from ...core.errors import DocumentError
from .exchange import Get, Raw, suspect


def parts_of(row: Raw, get: Get) -> Iterator[Raw]:
    """A row for each of its files. An index that is gone stays a row, whose download then fails in the open."""
    index = row["FILE_LINK"]
    try:
        titles = _linked(get(index, {}), index) if row.get("FILE_INFO") == "Multi-Files" and index else None
    except DocumentError as error:
        if error.code != "not_found":
            raise
        titles = None
    if titles is None:
        yield row
    for number, (link, title) in enumerate((titles or {}).items(), start=1):
        own = {"NEWS_ID": f"{row['NEWS_ID']}-{number}", "TITLE": f"{row['TITLE']}: {escape(title)}", "FILE_LINK": link}
        yield row | own | {"FILE_INFO": ""}


def _linked(page: bytes, index: str) -> dict[str, str]:
    from lxml import html

    titles: dict[str, str] = {}
    for anchor in html.fromstring(page or b"<p>", parser=html.HTMLParser(encoding="utf-8")).iter("a"):
        path = urlsplit(urljoin(index, anchor.get("href", ""))).path
        if path.startswith("/listedco/") and path.lower().endswith((".pdf", ".doc", ".htm", ".xls")) and path != index:
            titles.setdefault(path, " ".join("".join(map(str, anchor.itertext())).split()))
    if not titles:
        raise suspect(f"The index page {index} links to no file.")
    return titles
