"""A4 pages that take mixed English and Chinese text. Fonts are the PDF built-ins, so files stay small."""

import re
from functools import cache

import pymupdf

WIDTH, HEIGHT = 595, 842
_RUNS = re.compile(r"[\x00-\xff]+|[^\x00-\xff]+")
_WORDS = re.compile(r"[!-\xff]+ *|. *")


@cache
def _font(name: str) -> pymupdf.Font:
    return pymupdf.Font(name)


@cache
def width_of(text: str, size: float = 9, bold: bool = False) -> float:
    latin = _font("hebo" if bold else "helv")
    return sum(latin.text_length(run, size) if run[0] <= "\xff" else len(run) * size for run in _RUNS.findall(text))


def wrapped(text: str, width: float, size: float = 9, bold: bool = False) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for word in _WORDS.findall(paragraph):
            if line and used + width_of(word.rstrip(), size, bold) > width:
                lines.append(line.rstrip())
                line, used = "", 0.0
            line += word
            used += width_of(word, size, bold)
        lines.append(line.rstrip())
    return lines


class Paper:
    def __init__(self) -> None:
        self._pdf = pymupdf.open()
        self._pages: list[list[str]] = []
        self.new_page()

    @property
    def page_count(self) -> int:
        return len(self._pages)

    def new_page(self) -> None:
        self._pages.append([])

    def text(self, x: float, baseline: float, text: str, size: float = 9, bold: bool = False, page: int = 0) -> None:
        """On the last page, unless `page` names one."""
        for run in _RUNS.findall(text.replace("\u2212", "-")):  # no font here has a minus sign
            font, encoding = ("hebo" if bold else "helv", "latin-1") if run[0] <= "\xff" else ("china-t", "utf-16-be")
            place = f"{x:.2f} {HEIGHT - baseline:.2f}"
            self._pages[page - 1].append(f"BT /{font} {size} Tf {place} Td <{run.encode(encoding).hex()}> Tj ET")
            x += width_of(run, size, bold)

    def box(self, x0: float, y0: float, x1: float, y1: float, shaded: bool = False) -> None:
        path = f"{x0:.2f} {HEIGHT - y1:.2f} {x1 - x0:.2f} {y1 - y0:.2f} re"
        self._pages[-1].append(f"q 0.5 w 0.75 0.85 0.93 rg {path} {'B' if shaded else 'S'} Q")

    def line(self, x0: float, y0: float, x1: float, y1: float) -> None:
        self._pages[-1].append(f"q 0.5 w {x0:.2f} {HEIGHT - y0:.2f} m {x1:.2f} {HEIGHT - y1:.2f} l S Q")

    def pdf(self) -> bytes:
        """The same content always gives the same bytes."""
        for operators in self._pages:
            content = "\n".join(operators)
            page = self._pdf.new_page(width=WIDTH, height=HEIGHT)
            for font in ("helv", "hebo", "china-t"):
                if f"/{font} " in content:
                    page.insert_font(font)
            stream = self._pdf.get_new_xref()
            self._pdf.update_object(stream, "<<>>")
            self._pdf.update_stream(stream, content.encode())
            page.set_contents(stream)
        return self._pdf.tobytes(garbage=3, deflate=True, no_new_id=True)
