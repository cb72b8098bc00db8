"""Clocks, the corpus, and the floor that every figure is compared with."""

import os
import subprocess
import sys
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


class Usage(NamedTuple):
    wall: float
    cpu: float  # of the process and its workers
    megabytes: float  # the peak of the largest of them
    output: bytes


def python(*arguments: object, cwd: Path | None = None) -> Usage:
    """Runs with bytecode caching on, and with none of the caller's settings."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("EXDATE_", "PYTHONDONT"))}
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)], stdout=subprocess.PIPE, env=environment, cwd=cwd
    ) as process:
        output = process.stdout.read()
        _, status, used = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{arguments} failed: {output[-500:].decode()}")
    return Usage(time.perf_counter() - start, used.ru_utime + used.ru_stime, used.ru_maxrss / 1000, output)


def exdate(*arguments: object, cwd: Path | None = None) -> Usage:
    return python("-m", "exdate", *arguments, cwd=cwd)


def best_of(rounds: int, *works: Callable[[], Usage]) -> list[Usage]:
    """Each work's quickest run, from rounds in which they take turns."""
    return [min(runs) for runs in zip(*([work() for work in works] for _ in range(rounds)), strict=True)]
