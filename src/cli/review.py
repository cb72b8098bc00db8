"""Commands that settle held filings."""

import getpass
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ..core.errors import UsageError
from . import options as o
from .app import app
from .output import counted, say, say_json, say_table
from .reports import say_reasons

if TYPE_CHECKING:
    from ..batch.review.decide import Review
    from ..ledger.records import FilingStatus

review = typer.Typer()
app.add_typer(review, name="review", rich_help_panel="Publishing")

Ref = Annotated[
    str, typer.Argument(metavar="FILING", help="Its ref in `exdate review`, its source or its file's name.")
]
Why = Annotated[str, typer.Option(help="The reason, for the record.")]
By = Annotated[str | None, typer.Option(metavar="NAME", help="Who decides.", show_default="your login name")]
Place = Annotated[int, typer.Option("--event", help="Which of the document's events, counting from 1.")]


@review.callback(invoke_without_command=True)
def list_held(context: typer.Context, store: o.Store = None, plugins: o.Plugins = None, json: o.Json = False) -> None:
    """List the filings that are held, or record a decision on one."""
    if context.invoked_subcommand:
        return
    from ..ledger import open_store
    from ..ledger.queue import consultation, held
    from ..ledger.runs import status_row

    with open_store(o.settings_of(context).store) as opened:
        statuses = held(opened)
        calls = [consultation(opened, status) for status in statuses]
    for status, call in zip(statuses, calls, strict=True):
        if json:
            say_json(status_row(status) | {"consultation": call})
            continue
        says = f"\n  says: {status.summary}" if status.summary else ""
        say_reasons(f"[{status.ref}] {status.source}{says}", status.reasons)
        for proposal in call.proposals if call else ():
            say(
                "  A model proposes {field} = {value}, from {text!r} beside {label!r} on page {page}.".format(
                    **proposal
                )
            )
        if call and call.state == "error":
            say(f"  {call.reply}")
    if statuses and not json:
        say(f"\n{counted(len(statuses), 'filing')} held. `exdate review --help` shows how to settle one.")
    elif not json:
        say("Nothing is held for review.")


@review.command()
def save(
    context: typer.Context,
    ref: Ref,
    path: Annotated[Path, typer.Argument(help="The file to write.")],
    store: o.Store = None,
) -> None:
    """Save a held filing's retained bytes, to look at them."""
    from ..ledger import open_store
    from ..ledger.queue import find_open
    from ..ledger.store import blob

    with open_store(o.settings_of(context).store) as opened:
        digest = find_open(opened, ref).sha256
        if digest is None:
            raise UsageError("That filing was never fetched.")
        with path.open("xb") as file:
            file.write(blob(opened, digest))
    say(f"Saved {path}")


@review.command()
def confirm(
    context: typer.Context, ref: Ref, why: Why, by: By = None, store: o.Store = None, plugins: o.Plugins = None
) -> None:
    """Settle a filing's doubts: it is right as read."""
    _decide(context, lambda review: review.confirm())


@review.command()
def correct(
    context: typer.Context,
    ref: Ref,
    field: Annotated[str, typer.Argument(help="The field, such as payment_date.")],
    value: Annotated[str, typer.Argument(help="Its value, as an export would give it.")],
    text: Annotated[str, typer.Option(help="The printed words that give the value.")],
    label: Annotated[str, typer.Option(help="The printed words beside them that name the field.")],
    why: Why,
    page: Annotated[int, typer.Option(help="The page that they are on.")] = 1,
    event: Place = 1,
    by: By = None,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Give a field the value of other words on the page. It is verified again."""
    from ..core.pipeline.corrections import Correction

    _decide(context, lambda review: review.correct(Correction(field, value, page, text, label, event)))


@review.command()
def adopt(
    context: typer.Context, ref: Ref, why: Why, by: By = None, store: o.Store = None, plugins: o.Plugins = None
) -> None:
    """Take a model's proposals as your own corrections, once you have checked them on the page."""
    _decide(context, lambda review: review.adopt())


@review.command()
def associate(
    context: typer.Context,
    ref: Ref,
    event_id: Annotated[str, typer.Argument(metavar="EVENT", help="An event_id, or `new` for an event of its own.")],
    why: Why,
    order: Annotated[
        Literal["latest", "earlier"] | None, typer.Option(help="Where it comes among the event's documents.")
    ] = None,
    event: Place = 1,
    by: By = None,
    store: o.Store = None,
    plugins: o.Plugins = None,
) -> None:
    """Say which event a filing is about, and if need be whether it is the latest word."""
    _decide(context, lambda review: review.associate(None if event_id == "new" else event_id, order, event))


@review.command()
def reject(
    context: typer.Context, ref: Ref, why: Why, by: By = None, store: o.Store = None, plugins: o.Plugins = None
) -> None:
    """Let the rest of its unit be published without it. The receipt names the decision."""
    _decide(context, lambda review: review.reject())


@review.command()
def acknowledge(
    context: typer.Context,
    why: Why,
    refs: Annotated[list[str] | None, typer.Argument(metavar="[FILING]...", show_default="all that are held")] = None,
    by: By = None,
    store: o.Store = None,
) -> None:
    """Leave filings held, and stop `exdate status` from failing over them."""
    from ..ledger import open_store, trouble
    from ..ledger.queue import find_open

    with open_store(o.settings_of(context).store) as opened:
        found = trouble.trouble(opened)
        statuses = [find_open(opened, ref) for ref in refs] if refs else [*found.new, *found.known]
        trouble.acknowledge(opened, statuses, by or getpass.getuser(), why)
    say(f"Acknowledged {counted(len(statuses), 'filing')}.")


@review.command()
def log(context: typer.Context, store: o.Store = None, json: o.Json = False) -> None:
    """List who decided what, and why."""
    from ..ledger import open_store
    from ..ledger.records import Decision
    from ..ledger.store import every

    with open_store(o.settings_of(context).store) as opened:
        decisions = list(opened.find(every(Decision)))
    if json:
        for decision in decisions:
            say_json(decision)
    else:
        cells = ((d.at[:19] + "Z", d.author, d.action, d.details.get("ref", d.filing[:12]), d.why) for d in decisions)
        say_table(("When", "Who", "Action", "Filing", "Why"), cells)


def _decide(context: typer.Context, act: Callable[["Review"], "FilingStatus"]) -> None:
    from ..batch.review.decide import Review
    from ..ledger import open_store
    from ..ledger.queue import find_open

    given = context.params
    with o.resources_of(context) as resources, open_store(resources.settings.store) as store:
        status = act(
            Review(find_open(store, given["ref"]), given["by"] or getpass.getuser(), given["why"], resources, store)
        )
    if status.outcome == "review":
        say_reasons("The decision is recorded, but the filing is still held:", status.reasons)
    else:
        say("The decision is recorded. `exdate resume` publishes the unit once all of it is settled.")
