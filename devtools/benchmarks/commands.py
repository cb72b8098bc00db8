"""Whole commands, as a user starts them."""

from collections.abc import Iterator

from .measuring import Figure, best_of, corpus, exdate, python


def long_report() -> Iterator[Figure]:
    folder = corpus() / "fund_reports"
    command = ("parse", folder / "eurizon_2021.pdf", "--targets", folder / "targets.csv", "--json", "--workers")
    one, two = best_of(3, lambda: exdate(*command, 1), lambda: exdate(*command, 2))
    assert one.output == two.output
    result = f"{one.wall / two.wall:.2f} x faster ({two.wall:.1f} s against {one.wall:.1f} s)"
    yield Figure("One 450-page report, two workers against one", result, "1.7 x", one.wall >= 1.7 * two.wall)


def start_up() -> Iterator[Figure]:
    form = min((corpus() / "hkex_dividend_form").glob("[0-9]*final*.pdf"))
    bare, ours = best_of(8, lambda: python("-c", "import pymupdf"), lambda: exdate("parse", form, "--json"))
    result = f"{ours.wall / bare.wall:.1f} x importing PyMuPDF ({ours.wall:.2f} s against {bare.wall:.2f} s)"
    yield Figure("`parse` of one form, whole process", result, "4 x", ours.wall <= 4 * bare.wall)
