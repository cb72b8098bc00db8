"""URLs and paths, and how they may be shown."""

import hashlib
import re
from urllib.parse import urlsplit, urlunsplit

_URL = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+://")


def is_url(source: str) -> bool:
    return bool(_URL.match(source))


def redacted(source: str) -> str:
    """A URL without its credentials. Any value in a query may be a token, so all are masked."""
    if not is_url(source):
        return source
    scheme, host, path, query, _ = urlsplit(source)
    query = re.sub(r"(?:^|(?<=&))[^&=]+(?=&|$)|(?<==)[^&]+", "***", query)
    return urlunsplit((scheme, re.sub(r".*@", "***@", host), re.sub(r";[^/]*", ";***", path), query, ""))


def source_key(source: str) -> str:
    """Names a source in the ledger. A password is left out, since a weak one could be guessed from a digest."""
    bare = re.sub(r"(?<=://)[^/]*@|#.*", "", source) if is_url(source) else source
    return hashlib.sha256(bare.encode()).hexdigest()
