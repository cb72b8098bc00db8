"""Figures of another period, and those that an earlier announcement gave."""

import re
from datetime import date, timedelta

from ..clauses import Clause
from ..figures.figure import Mark

#: The roles of dates that say when something was, and never when it will be.
BACKDROP = ("year_end", "period_end", "span", "dated")
_STALE = timedelta(days=30)  # a ratio beside so old a date is told as history
_YEAR = re.compile(r"(?:19|20)\d\d|二[零〇○]..年")


def recalled_part(clause: Clause) -> tuple[int, int]:
    """From "Reference is made to" or "Owing to an error" until the issuer speaks again."""
    recall = clause.find("recall") or clause.find("error")
    if not recall:
        return 0, 0
    again = clause.find("now", "today", start=recall[0].stop)
    return recall[0].start, again[0].start if again else len(clause.words.text)


def comparative_parts(clause: Clause) -> list[tuple[int, int]]:
    """Brackets that open with another period, and the words from "compared with" to the next comma."""
    text, parts = clause.words.text, []
    for start, stop in clause.brackets:
        money = [figure.start for figure in clause.figures if figure.family == "amount" and start < figure.start < stop]
        colon = text.find(":", start, stop)
        dated = (money or colon > 0) and _YEAR.search(text, start, min([*money, colon if colon > 0 else stop]))
        if dated or clause.find("last_year", "compared", start=start, stop=stop):
            parts.append((start, stop))
    for term in clause.find("compared", "last_year"):
        if not clause.bracket_at(term.start):
            ends = (t.start for t in clause.find("comma", "declare", "future", "together", start=term.stop))
            parts.append((term.start, next(ends, len(text))))
    return parts


def mark_comparatives(clause: Clause) -> None:
    parts = comparative_parts(clause)
    for figure in clause.figures:
        inside = [start for start, stop in parts if start <= figure.start < stop]
        if figure.family != "amount":
            inside = [start for start in inside if clause.bracket_at(start + 1)]
        elif not clause.is_chinese:  # "4 cents last year"
            inside += [
                term.start
                for term in clause.find("last_year", start=figure.stop)[:1]
                if clause.gap(figure, term) < 0.7 and not clause.is_aside(term, figure)
                if not clause.find("compared", "comma", start=figure.stop, stop=term.start)
            ]
        if inside:
            figure.marks.add(Mark.COMPARATIVE)


def mark_recalled(clause: Clause, today: date) -> None:
    start, stop = recalled_part(clause)
    dated = (figure for figure in clause.figures if figure.family == "date" and figure.role not in BACKDROP)
    stale = any(figure.is_before(today - _STALE) for figure in dated)
    for figure in clause.figures:
        if start <= figure.start < stop or (stale and figure.kind in ("ratio", "split")):
            figure.marks.add(Mark.RECALLED)
