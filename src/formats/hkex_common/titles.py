"""Claims an announcement by its title."""

from collections.abc import Sequence
from typing import NamedTuple

from ... import formats_utils as kit
from ...formats_utils import Page, Regex
from .masthead import title_of


class Title(NamedTuple):
    """A kind of title. One that says too little counts only if the opening pages match `text`."""

    words: Regex
    unless: Regex | None = None
    text: Regex | None = None

    def fits(self, title: str, pages: Sequence[Page]) -> bool:
        if not self.words.search(title) or (self.unless and self.unless.search(title)):
            return False
        return not self.text or any(self.text.search(page.text) for page in pages)


class Titled:
    def __init__(self, *kinds: Title) -> None:
        self._kinds = kinds

    def __call__(self, pages: Sequence[Page]) -> bool:
        title = title_of(kit.paragraphs(pages[0])).text
        return bool(title) and any(kind.fits(title, pages) for kind in self._kinds)

    def explain(self, pages: Sequence[Page]) -> str:
        title = title_of(kit.paragraphs(pages[0])).raw
        if not title:
            return "page 1 has no title under a stock code"
        return f"the title {kit.quoted(title)} is {'' if self(pages) else 'not '}of its kind"
