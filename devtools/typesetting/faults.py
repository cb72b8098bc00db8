"""Damages a sound PDF in the ways that real ones mislead or break."""

from collections.abc import Callable

import pymupdf


def edited(pdf: bytes, words: str, edit: Callable[[pymupdf.Page, pymupdf.Rect], object]) -> bytes:
    """Calls `edit` with the page and the box where the words are last printed."""
    document = pymupdf.open(stream=pdf)
    page = [page for page in document if page.search_for(words)][-1]
    edit(page, page.search_for(words)[-1])
    return document.tobytes(garbage=3, deflate=True, no_new_id=True)


def reprinted(pdf: bytes, words: str, **style: object) -> bytes:
    """The words taken out and printed again with PyMuPDF's `insert_text` options, such as a white `color`."""

    def edit(page: pymupdf.Page, box: pymupdf.Rect) -> None:
        page.add_redact_annot(box)
        page.apply_redactions(graphics=pymupdf.PDF_REDACT_LINE_ART_NONE)
        page.insert_text((box.x0, box.y1 - 2.7), words, **{"fontsize": 9} | style)

    return edited(pdf, words, edit)


def patched(pdf: bytes, words: str, shown: str) -> bytes:
    """A picture of other words is laid over the words."""

    def edit(page: pymupdf.Page, box: pymupdf.Rect) -> None:
        patch = pymupdf.open().new_page(width=box.width + 2, height=box.height)
        patch.insert_text((0, box.height - 2.7), shown, fontsize=9)
        page.insert_image(patch.rect + (box.x0, box.y0, box.x0, box.y0), pixmap=patch.get_pixmap(dpi=200))  # noqa: RUF005

    return edited(pdf, words, edit)


def scanned(pdf: bytes, dpi: int = 50) -> bytes:
    scan = pymupdf.open()
    for page in pymupdf.open(stream=pdf):
        picture = page.get_pixmap(dpi=dpi, colorspace=pymupdf.csGRAY)
        scan.new_page(width=page.rect.width, height=page.rect.height).insert_image(page.rect, pixmap=picture)
    return scan.tobytes(deflate=True, no_new_id=True)


def encrypted(pdf: bytes, password: str = "secret") -> bytes:
    return pymupdf.open(stream=pdf).tobytes(encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw=password, owner_pw="owner")


def with_pages(pdf: bytes, *numbers: int) -> bytes:
    document = pymupdf.open(stream=pdf)
    document.select([number - 1 for number in numbers])
    return document.tobytes(garbage=3, no_new_id=True)
