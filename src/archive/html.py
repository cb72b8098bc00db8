"""A web page's text."""

import re
from collections.abc import Iterator
from contextlib import suppress

from lxml import etree

from ..core.errors import DocumentError
from .extracts import Extract, escaped

_BLOCKS = {"p", "div", "li", "br", "tr", "td", "pre", "center", "section", "blockquote", "dt", "dd", "table"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}
_SUPERSETS = {"big5": "big5hkscs", "gb2312": "gb18030", "iso-8859-1": "cp1252"}  # as browsers read these names
_WIDEST_SPAN = 100


def html_text(data: bytes) -> Extract:
    parser = etree.HTMLParser(remove_comments=True, huge_tree=True, encoding="utf-8")
    # Browsers show what follows the end tags, and lxml would drop it.
    root = etree.fromstring(re.sub(r"(?i)</(?:body|html)\s*>", "", _decoded(data)).encode(), parser)
    if fatal := parser.error_log.filter_from_fatals():
        raise DocumentError("corrupt", f"The web page cannot be read beyond line {fatal[0].line}.")
    extract = Extract("lxml")
    if root is not None:
        etree.strip_elements(root, "script", "style", "head", with_tail=False)
    extract.add_page(() if root is None else _parts(root))
    return extract


def _decoded(data: bytes) -> str:
    """lxml takes an undeclared page for Latin-1, and stops at the first byte that the declared set lacks."""
    with suppress(UnicodeDecodeError):
        return data.decode("utf-8-sig")
    if declared := re.search(rb"(?i)charset\s*=\W*([\w-]+)", data[:4096]):
        name = declared[1].decode().lower()
        with suppress(LookupError, UnicodeError):
            return data.decode(_SUPERSETS.get(name, name), "replace")
    return data.decode("cp1252", "replace")


def _parts(root: etree._Element) -> Iterator[str | list[list[str]]]:
    words: list[str] = []
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        if element.tag in _BLOCKS or element.tag in _HEADINGS:
            text = escaped("".join(words))
            yield f"## {text}" if text and event == "end" and element.tag in _HEADINGS else text
            words.clear()
        if event == "end":
            words.append(element.tail or "")
        elif element.tag == "table" and element.find(".//table") is None:  # one with tables in it is only layout
            yield escaped(" ".join(map(_words, element.iter("caption"))))
            yield list(_rows(element))
            walk.skip_subtree()
        else:
            words.append(element.text or "")
    yield escaped("".join(words))


def _rows(table: etree._Element) -> Iterator[list[str]]:
    """A merged cell leaves blanks, so that its neighbours stay under their headings."""
    covered: dict[int, int] = {}  # for a column, the first row that no cell above reaches
    for number, row in enumerate(table.iter("tr")):
        texts: list[str] = []
        for cell in row.iter("td", "th"):
            while covered.get(len(texts), 0) > number:
                texts.append("")
            for text in (_words(cell), *[""] * (_span(cell, "colspan") - 1)):
                covered[len(texts)] = number + _span(cell, "rowspan")
                texts.append(text)
        yield texts


def _span(cell: etree._Element, name: str) -> int:
    count = cell.get(name, "").strip()[:4]
    return min(int(count), _WIDEST_SPAN) if count.isdecimal() else 1


def _words(element: etree._Element) -> str:
    for inner in element.iter("br", "p", "div"):
        inner.tail = " " + (inner.tail or "")
    return "".join(map(str, element.itertext())).strip()
