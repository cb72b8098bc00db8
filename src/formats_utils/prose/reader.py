"""The stages that turn an outline into findings."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, cast

from ...core.events.event import Denial, Event
from ...core.events.types import CashDividend
from ...core.layout.block_types import Look, Role
from ...core.pdf.passage import NOTHING
from ...core.plugin.blocks import PdfBlock, TextBlock
from ...core.plugin.findings import Draft, Finding, Keep, Promise
from ...core.plugin.format import Company
from ..deserialize.drafting import keep_frame, promised
from ..text_extract.prose import field_block
from .actions import Action, Found, NoEvent, Problem, problem
from .announcement import Announcement, Outline
from .audit import audit
from .clauses import Clause
from .dividends import find_dividends
from .figures import Figure
from .finding import find_action
from .lexicon import Lexicon
from .outline import Node
from .skimming import Skimmer
from .spec import ProseSpec


class _Read(NamedTuple):
    found: list[Found]
    by_node: Mapping[Node | None, Sequence[TextBlock]]


class Prose:
    """Reads an outline by a spec. Whoever knows the exchange's layout makes the outline."""

    def __init__(self, spec: ProseSpec, lexicon: Lexicon, event_types: Mapping[str, type[Event]]) -> None:
        self.spec, self.lexicon = spec, lexicon
        self.events = {event_types[name]: event for name, event in spec.events.items()}
        self.subjects = tuple({subject: None for event in self.events.values() for subject in event.subjects})
        self.skimmer = Skimmer(lexicon, self.subjects)

    def blocks(self, outline: Outline, frame: Sequence[PdfBlock] = ()) -> list[PdfBlock]:
        """What `join` gives. Each block's metadata has its `node` and the whole `outline`."""
        placed = [
            *((block, None) for block in (PdfBlock(Look.HEADING, outline.title), *frame)),
            *((replace(n.block, type=Look.HEADING) if n.is_heading else n.block, n) for n in outline.nodes),
        ]
        placed.sort(key=lambda one: one[0].page)
        return [replace(one, metadata={**one.metadata, "node": node, "outline": outline}) for one, node in placed]

    def found(self, outline: Outline) -> list[Found]:
        return self._read(outline).found

    def text_extract(self, blocks: Sequence[PdfBlock], _: Sequence[Company]) -> Iterator[TextBlock]:
        """A block for each figure, each action that is declared, and each thing in doubt."""
        by_node = self._read(blocks[0].metadata["outline"]).by_node
        for block in blocks:
            if block.type is not Look.FRAME:
                yield from (replace(found, source=block) for found in by_node.get(block.metadata["node"], ()))
            elif by_node:
                yield field_block(block.metadata["field"], block.content, block.metadata["label"], block)

    def _read(self, outline: Outline) -> _Read:
        """Once for a document, since a figure's subject may be named pages away."""
        if self not in outline.memo:
            outline.memo[self] = self._read_afresh(outline)
        return cast(_Read, outline.memo[self])

    def _read_afresh(self, outline: Outline) -> _Read:
        whole = Announcement.of(outline, self.lexicon, self.skimmer.sections(outline.nodes))
        found: list[Found] = []
        for event_type, spec in self.events.items():
            find = find_dividends if issubclass(event_type, CashDividend) else find_action
            found += find(whole, event_type, spec, self.spec.titles)
        actions = [one for one in found if isinstance(one, Action)]
        found += audit(whole, actions)
        if found:
            found += (
                problem("unread_words", whole.title, words[:60], "starts a sentence that is too long to read")
                for words in whole.overlong
                if self.skimmer.subjects.first(words.text)
            )
        by_node: dict[Node | None, list[TextBlock]] = defaultdict(list)
        for clause, block in _text_blocks(whole, found) if found else ():
            by_node[None if clause is whole.title else clause.node].append(block)
        return _Read(found, by_node)

    def deserialize(self, block: TextBlock) -> Iterator[Finding]:
        metadata = block.metadata
        if block.type is Role.FIELD:
            yield from keep_frame(block)
        for action, value in metadata.get("values", ()):
            weak = value not in action.standing(value.field)
            yield Keep(value.field, value.cited, scope=action.scope, item=value.item, weak=weak)
        yield from metadata.get("doubts", ())
        if action := metadata.get("action"):
            fields = {
                *action.spec.fields,
                *action.spec.choices,
                *(value.field.partition(".")[0] for value in action.values),
            }
            promises = promised(*action.expected, optional=sorted(fields), scope=action.scope)
            yield Draft(action.event_type, **_FRAME, **promises, status=action.status)
        if denial := metadata.get("denial"):
            stated = {"statement": block.cite(block.content.raw), "period_end": denial.period_end}
            yield Draft(Denial, **promised(optional=_FRAME), **{name: one for name, one in stated.items() if one})


_FRAME: dict[str, Promise] = promised("announcement_date", "language", optional=["stock_code", "issuer"])


def _text_blocks(whole: Announcement, found: Sequence[Found]) -> Iterator[tuple[Clause, TextBlock]]:
    about: dict[Figure, dict[str, list[object]]] = defaultdict(lambda: defaultdict(list))
    for one in found:
        source = one.clause.node.block
        if isinstance(one, Action):
            worded = [(one, value) for value in one.values if not value.figure]
            yield one.clause, TextBlock(Role.TITLE, one.words, source, metadata={"action": one, "values": worded})
            for value in one.values:
                if value.figure:
                    about[value.figure]["values"].append((one, value))
        elif isinstance(one, NoEvent):
            yield one.clause, TextBlock(Role.TITLE, one.clause.words, source, metadata={"denial": one})
        elif isinstance(one, Problem) and one.figure:
            about[one.figure]["doubts"].append(one.doubt)
        elif isinstance(one, Problem):
            yield one.clause, TextBlock(Role.UNKNOWN, one.doubt.words, source, metadata={"doubts": [one.doubt]})
    for clause, figure in whole.figures():
        if figure in about or figure.kind not in ("count", "name", "total"):
            cue = figure.roles[0].cue if figure.roles else NOTHING
            metadata = {"figure": figure, "role": figure.role, **about.get(figure, {})}
            yield clause, TextBlock(Role.FIGURE, figure.words, clause.node.block, cue, metadata)
