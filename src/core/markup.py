"""A page as XML, for those who like XPath."""

from lxml import etree

from .page import Page
from .passage import lines_of


def page_xml(page: Page) -> etree._Element:
    root = etree.Element("page", number=str(page.number), width=str(page.width), height=str(page.height))
    for spans in lines_of(page.spans):
        line = etree.SubElement(root, "line")
        for span in spans:
            values = span.box.rounded()._asdict() | {"order": span.order, "size": round(span.size, 1)}
            values |= {"font": _printable(span.font), "bold": str(span.bold).lower(), "colour": f"#{span.colour:06x}"}
            element = etree.SubElement(line, "span", {name: str(value) for name, value in values.items()})
            element.text = _printable(span.text)
    return root


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)
