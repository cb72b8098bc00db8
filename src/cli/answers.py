"""Commands that answer questions from the published events."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from ..core.errors import UsageError
from . import options as o
from .app import WITHHELD, app
from .delivery import Overwrite
from .output import complain, counted, say, say_table

if TYPE_CHECKING:
    from ..answers.answer import Answer
    from ..batch.query.questions import Questions

_PANEL = "Answers"

Output = Annotated[
    Path | None,
    typer.Option("--to", metavar="PATH", help="A .csv, .jsonl, .xlsx or .parquet file.", show_default=False),
]
Watchlist = Annotated[Path | None, typer.Option("--stocks", metavar="FILE", help="Only the stocks in this file.")]
First = Annotated[str | None, typer.Option("--from", metavar="DATE", help="The first day.")]
Last = Annotated[str | None, typer.Option("--until", metavar="DATE", help="The last day.")]


@app.command(rich_help_panel=_PANEL)
def factors(
    context: typer.Context,
    stock: o.Stock = None,
    watchlist: Watchlist = None,
    prices: o.Prices = None,
    fx: o.Fx = None,
    distributed: o.Distributed = None,
    first: First = None,
    last: Last = None,
    known_at: o.KnownAt = None,
    output: Output = None,
    overwrite: Overwrite = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Price and share factors for each ex-date, as JSON Lines. Exits with 3 if an event cannot be priced."""
    market = o.market_of(prices, fx, distributed)
    with _asking(context) as questions:
        _give(context, questions.factors(market))


@app.command(rich_help_panel=_PANEL)
def adjust(
    context: typer.Context,
    prices: Annotated[Path, typer.Argument(help="Daily prices as they were traded: unadjusted.")],
    stock: o.Stock = None,
    fx: o.Fx = None,
    distributed: o.Distributed = None,
    known_at: o.KnownAt = None,
    output: Output = None,
    overwrite: Overwrite = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Adjusted prices, volumes and total return, as JSON Lines. Exits with 3 if an event cannot be priced."""
    market = o.market_of(prices, fx, distributed)
    with _asking(context) as questions:
        _give(context, questions.adjust(market))


@app.command(rich_help_panel=_PANEL)
def calendar(
    context: typer.Context,
    stock: o.Stock = None,
    watchlist: Watchlist = None,
    first: Annotated[str | None, typer.Option("--from", metavar="DATE", show_default="today")] = None,
    last: Last = None,
    days: Annotated[int | None, typer.Option(min=0, max=36_500, help="Only so many days ahead.")] = None,
    known_at: o.KnownAt = None,
    output: Annotated[Path | None, typer.Option("--to", metavar="PATH", help="An .ics file, or a sheet.")] = None,
    overwrite: Overwrite = False,
    json: o.Json = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Coming ex-dates, deadlines, payments and board meetings."""

    def cells(entry: Any) -> Sequence[object]:
        marks = [*["derived"] * (entry.state == "derived"), *["under review"] * entry.pending_review]
        what = entry.what + (f", {entry.time:%H:%M}" if entry.time else "") + "".join(f" ({mark})" for mark in marks)
        return f"{entry.date:%a %Y-%m-%d}", entry.stock_code, entry.issuer, what, entry.terms

    with _asking(context) as questions:
        answer = questions.calendar(days, cancelled=bool(output and output.suffix.lower() == ".ics"))
    _give(context, answer, _table(("Date", "Code", "Issuer", "What", "Terms"), cells, "Nothing is due."))


@app.command(rich_help_panel=_PANEL)
def entitlements(
    context: typer.Context,
    holdings: Annotated[Path, typer.Argument(help="Columns stock_code and quantity, and for trades a date.")],
    holder_class: Annotated[str | None, typer.Option(metavar="CLASS", help="Such as non_resident_individual.")] = None,
    first: First = None,
    last: Last = None,
    known_at: o.KnownAt = None,
    output: Output = None,
    overwrite: Overwrite = False,
    json: o.Json = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """The cash, new shares and rights that holdings earn."""
    from ..sources.holdings import read_holdings

    def cells(line: Any) -> Sequence[object]:
        cash = [f"{line.currency} {amount:,.2f}" if amount is not None else "" for amount in (line.gross, line.net)]
        tax = (
            f"{line.tax_rate}%" if line.tax_rate is not None else line.tax_rates or ("not known" if line.gross else "")
        )
        shares = f"{line.rights:,} rights" if line.rights else f"{line.new_shares:+,}" if line.new_shares else ""
        held = " ".join(filter(None, (line.account, line.stock_code)))
        kind = line.type.replace("_", " ")
        return held, kind, line.ex_date, f"{line.quantity:,f}", cash[0], tax, cash[1], shares, line.payment_date

    own = read_holdings(holdings, holder_class)
    headings = ("Holding", "Action", "Ex-date", "Held", "Gross", "Tax", "Net", "Shares", "Due")
    with _asking(context) as questions:
        _give(context, questions.entitlements(own), _table(headings, cells, "No published event gives anything."))


@app.command(rich_help_panel=_PANEL)
def changes(
    context: typer.Context,
    since: Annotated[str, typer.Option(metavar="TIME", help="A time, a day, or an age such as 26h.")] = "1d",
    stock: o.Stock = None,
    watchlist: Watchlist = None,
    output: Output = None,
    overwrite: Overwrite = False,
    json: o.Json = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """A digest of what is new, revised, withdrawn and held. With no change, standard output stays empty."""
    from ..answers.changes import digest

    def show(lines: Sequence[Any]) -> None:
        say("\n".join(digest(lines)).rstrip()) if lines else complain("Nothing has changed.")

    with _asking(context) as questions:
        _give(context, questions.changes(since), show)


@app.command(rich_help_panel=_PANEL)
def gaps(
    context: typer.Context,
    stock: o.Stock = None,
    watchlist: Watchlist = None,
    first: Annotated[str | None, typer.Option("--from", metavar="DATE", show_default="the first filing")] = None,
    last: Last = None,
    output: Output = None,
    overwrite: Overwrite = False,
    json: o.Json = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Where a history may be incomplete. Exits with 3 if there is any such place."""
    show = _table(("Code", "Gap", "From", "To", "Why"), lambda gap: gap[:5], "No gap was found.")
    with _asking(context) as questions:
        _give(context, answer := questions.gaps(), show)
    if answer.lines:
        raise typer.Exit(WITHHELD)


@app.command(rich_help_panel=_PANEL)
def companies(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(help="Part of a name, a code or an ISIN.")] = None,
    load: Annotated[Path | None, typer.Option(metavar="FILE", help="Take in HKEX's List of Securities.")] = None,
    output: Output = None,
    overwrite: Overwrite = False,
    json: o.Json = False,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Find a company by a name in either language, a former name, another counter or its ISIN."""
    from ..batch.query.companies import load_securities
    from ..ledger import open_store
    from ..sources.securities import read_securities

    if load:
        securities = read_securities(load)
        with open_store(o.settings_of(context).store, create=True) as opened:
            complain(f"Read {len(securities):,} securities: {load_securities(opened, securities):,} new or changed.")
        if not words:
            return

    def cells(one: Any) -> Sequence[object]:
        return one.stock_code, "\n".join(one.names), " ".join(one.other_codes), *one[3:7]

    headings = ("Code", "Names", "Counters", "ISIN", "Board lot", "Events", "Filings")
    with _asking(context) as questions:
        _give(context, questions.companies(" ".join(words or ())), _table(headings, cells, "No company was found."))


@contextmanager
def _asking(context: typer.Context) -> Iterator["Questions"]:
    from ..batch.query.exporting import selection
    from ..batch.query.questions import asking
    from ..sources.tables import read_stocks

    given = context.params
    inputs = (given.get(name) for name in ("prices", "holdings", "fx", "watchlist"))
    if given["output"] and Path(given["output"]).resolve() in {Path(path).resolve() for path in inputs if path}:
        raise UsageError("--to names an input, and would overwrite it.")
    stocks = given.get("stock") or (read_stocks(Path(given["watchlist"])) if given.get("watchlist") else ())
    chosen = selection(None, stocks, given.get("first"), given.get("last"), known_at=given.get("known_at"))
    with asking(o.settings_of(context), chosen) as questions:
        yield questions


def _table(headings: Sequence[str], cells: Callable[[Any], Sequence[object]], empty: str) -> Callable[[Any], None]:
    return lambda lines: say_table(headings, map(cells, lines)) if lines else say(empty)


def _give(context: typer.Context, answer: "Answer[Any]", show: Callable[[Sequence[Any]], None] | None = None) -> None:
    from ..sinks import answers
    from ..sinks.files.text import dump_json_lines

    given = context.params
    if given["output"]:
        path = Path(given["output"])
        answers.save(answer, path, answers.sink_for(path, answer.kind, overwrite=given["overwrite"]))
        complain(f"Wrote {counted(len(answer.lines), 'row')} to {path}.")
    elif show and not given["json"]:
        show(answer.lines)
    else:
        dump_json_lines(answer.rows(), sys.stdout.buffer)
    sys.stdout.flush()
    for note in answer.notes:
        complain(note)
    if answer.problems:
        complain(f"Not worked out ({len(answer.problems):,}):")
        for problem in answer.problems:
            complain(f"  {problem}")
        raise typer.Exit(WITHHELD)
