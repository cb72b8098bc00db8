"""HKEX's masthead, title and sign-off, for a format in YAML or in Python."""

from collections.abc import Iterator, Sequence

from ...core.pdf.page import Page
from ...core.plugin.blocks import PdfBlock, TextBlock
from ...core.plugin.findings import Promise
from ...core.plugin.format import Company, Reader
from ...core.text.normalising import quoted
from ..deserialize.drafting import keep_frame, promised
from ..prose.frames import HkexFrame
from ..text_extract.prose import field_block
from ..text_extract.sayings import mention


class Titled:
    """Claims an HKEX announcement whose title has one of the phrases, and none of `unless`."""

    def __init__(self, *phrases: str, unless: Sequence[str] = ()) -> None:
        self._wanted, self._unless = mention(phrases), mention(unless)

    def __call__(self, pages: Sequence[Page]) -> bool:
        title = HkexFrame().title(pages[0]).text
        return bool(self._wanted.search(title)) and not self._unless.search(title)

    def explain(self, pages: Sequence[Page]) -> str:
        if not (title := HkexFrame().title(pages[0])):
            return "page 1 has no title under a stock code"
        if not (found := title.find(self._wanted)):
            return f"the title {quoted(title.raw)} has none of its phrases"
        ruled_out = title.find(self._unless)
        return f"the title has {quoted(found.raw)}" + (f", but also {quoted(ruled_out.raw)}" if ruled_out else "")


def hkex_frame() -> Reader:
    """A reader to put beside your own. It keeps the promises of `framed`."""
    frame = HkexFrame()
    return Reader(frame.blocks, _fields, keep_frame, frame.chosen, frame.labels)


def framed() -> dict[str, Promise]:
    """Promises of the issuer, stock code, date and language, for `Draft(EventType, **framed(), ...)`."""
    return promised("announcement_date", optional=["issuer", "stock_code", "language"])


def _fields(blocks: Sequence[PdfBlock], _: Sequence[Company]) -> Iterator[TextBlock]:
    for block in (block for block in blocks if block.metadata["field"] != "title"):
        yield field_block(block.metadata["field"], block.content, block.metadata["label"], block)
