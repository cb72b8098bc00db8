"""Printed page numbers."""

import re

from ...core.pdf.passage import Passage
from ...core.plugin.findings import Folio

FOLIO = re.compile(r"(?i)page ?(\d+) ?of ?(\d+)|第(\d+)頁[,/]?共(\d+)頁")


def to_folio(words: Passage) -> Folio | None:
    """A finding for a printed "Page 1 of 2", which the verifier checks against the file."""
    if match := FOLIO.search(words.text):
        number, total = map(int, filter(None, match.groups()))
        return Folio(number, total, words)
    return None
