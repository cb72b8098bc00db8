"""A web page's text."""

from collections.abc import Iterator

from lxml import etree

from .extracts import Extract, escaped

_BLOCKS = {"p", "div", "li", "br", "tr", "td", "pre", "center", "section", "blockquote", "dt", "dd", "table"}
_HEADINGS = {f"h{level}" for level in range(1, 7)}


def html_text(data: bytes) -> Extract:
    root = etree.fromstring(data, etree.HTMLParser(remove_comments=True, huge_tree=True))
    etree.strip_elements(root, "script", "style", "head", with_tail=False)
    extract = Extract("lxml")
    extract.add_page(_parts(root))
    return extract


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
            yield [[_words(cell) for cell in row.iter("td", "th")] for row in element.iter("tr")]
            walk.skip_subtree()
        else:
            words.append(element.text or "")
    yield escaped("".join(words))


def _words(element: etree._Element) -> str:
    for inner in element.iter("br", "p", "div"):
        inner.tail = " " + (inner.tail or "")
    return "".join(map(str, element.itertext())).strip()
