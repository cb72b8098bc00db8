"""What the decisions on one filing come to."""

import re
from collections.abc import Collection, Iterator, Sequence

from pydantic import TypeAdapter

from ...core.pipeline.corrections import Correction
from ...core.pipeline.edits import Added, Dropped, Edit, Entered
from ...core.pipeline.toolkit import Toolkit
from ...core.reasons import Reason
from ...core.revisions import RULE, Link
from ...ledger.records import Decision, Json

_EDITS = {"correct": Correction, "add": Added, "enter": Entered, "amend": Entered, "drop": Dropped, "retract": Dropped}
_FACTS = re.compile(r'"[^"]*"|\w*[\d_]\w*')  # quoted words, figures, ids and the names of fields


def current_rules(toolkit: Toolkit) -> set[str]:
    return {RULE, *(f"{rule.name}@{rule.version}" for rule in toolkit.rules)}


class Decisions:
    """A decision whose rule has a new version has lapsed. One on other bytes never gets here."""

    def __init__(self, decisions: Sequence[Decision] = (), rules: Collection[str] = ()) -> None:
        undone = {decision.details["decision_id"] for decision in decisions if decision.action == "undo"}
        standing = (one for one in decisions if one.action != "undo" and one.decision_id not in undone)
        self.in_force = [decision for decision in standing if all(rule in rules for rule in decision.rules)]

    def _of(self, *actions: str) -> list[Decision]:
        return [decision for decision in self.in_force if decision.action in actions]

    @property
    def edits(self) -> tuple[Edit, ...]:
        return tuple(map(_edit, self._of(*_EDITS)))

    @property
    def has_no_event(self) -> bool:
        return bool(self._of("no_event"))

    def links(self, since: str = "") -> dict[int, Link]:
        """By the event's place in the document, which a drop changes."""
        since = max([since, *(decision.at for decision in self._of("drop", "retract"))])
        details = (decision.details for decision in self._of("associate", "merge") if decision.at > since)
        return {link["event"]: Link(link["event_id"], link["order"]) for link in details}

    def settles(self, reason: Reason) -> bool:
        return reason.doubt and _subject(reason._asdict()) in self._confirmed()

    def _confirmed(self) -> Iterator[tuple[str, ...]]:
        return (_subject(one) for decision in self._of("confirm") for one in decision.details["doubts"])

    def rejection(self, case: Json) -> Decision | None:
        """It holds only for the case that was judged: other URLs may serve the same error page."""
        for decision in reversed(self.in_force):
            if decision.action != "reject":
                return None
            if decision.details == case:
                return decision
        return None


def _subject(doubt: Json) -> tuple[str, ...]:
    """What a doubt is about. A confirmation outlives a release that only rewords the message."""
    return doubt["code"], *(_FACTS.findall(doubt["message"]) or [doubt["message"]])


def _edit(decision: Decision) -> Edit:
    kind = _EDITS[decision.action]
    own = {name: value for name, value in decision.details.items() if name != "event_id"}
    edit: Edit = TypeAdapter(kind).validate_python(own)
    return edit
