"""Clocks, the corpus, and the floor that every figure is compared with."""

import os
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

import pymupdf

_FLOOR_FLAGS = pymupdf.TEXTFLAGS_DICT & ~pymupdf.TEXT_PRESERVE_IMAGES


class Figure(NamedTuple):
    measure: str
    result: str
    target: str = ""
    met: bool | None = None


def corpus() -> Path:
    if not os.environ.get("EXDATE_CORPUS"):
        raise SystemExit("Set EXDATE_CORPUS to the folder of labelled documents.")
    return Path(os.environ["EXDATE_CORPUS"])


def sound_forms() -> list[bytes]:
    return [path.read_bytes() for path in sorted((corpus() / "hkex_dividend_form").glob("[0-9]*.pdf"))]


def floor(pdf: bytes, pages: int | None = None) -> None:
    """The least that any reader of text and ruling lines must do."""
    for page in pymupdf.open(stream=pdf).pages(0, pages):
        page.get_text("dict", flags=_FLOOR_FLAGS)
        page.get_cdrawings()


def cpu_each(works: Sequence[Callable[[bytes], object]], pdfs: Sequence[bytes], rounds: int = 15) -> list[float]:
    """For each work, CPU seconds a document in its best round. They take turns, so that noise falls on all alike."""
    best = [float("inf")] * len(works)
    for _ in range(rounds):
        for index, work in enumerate(works):
            start = time.process_time()
            for pdf in pdfs:
                work(pdf)
            best[index] = min(best[index], (time.process_time() - start) / len(pdfs))
    return best
