"""Tables for a notebook. A document's text is always escaped."""

from collections.abc import Container, Iterable, Mapping, Sequence
from html import escape
from typing import Any


def table(headings: Sequence[str], rows: Iterable[Sequence[object]], red: Container[int] = ()) -> str:
    """`red` has the indexes of the rows to show in red."""

    lines = [headings, *rows]
    width = max(map(len, lines))

    def line(tag: str, cells: Sequence[object], is_red: bool = False) -> str:
        style = "text-align:left" + ";color:#c00" * is_red
        spans = [*[1] * (len(cells) - 1), width - len(cells) + 1]  # the last cell takes the rest of a short row
        opened = (f'<{tag} colspan="{span}" style="{style}">' for span in spans)
        return "<tr>" + "".join(f"{o}{escape(str(c))}</{tag}>" for o, c in zip(opened, cells, strict=True)) + "</tr>"

    body = line("th", headings) + "".join(line("td", row, index in red) for index, row in enumerate(lines[1:]))
    # The class stops a notebook from reading the text between two dollar signs as mathematics.
    return f'<table class="tex2jax_ignore mathjax_ignore">{body}</table>'


def event_html(row: Mapping[str, Any]) -> str:
    def cells(name: str) -> tuple[object, ...]:
        place: Mapping[str, Any] = next(iter(row["evidence"].get(name, ())), {})
        value = row[name + "_state"] if row[name] is None else row[name]
        return name, value, *(place.get(key, "") for key in ("page", "label", "text"))

    stated = (name for name in row if row.get(name + "_state", "not_read") not in ("not_reported", "not_read"))
    return table((row["type"], "Value", "Page", "Label", "Words"), map(cells, stated))
