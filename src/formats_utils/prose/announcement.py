"""A document read as far as the shared vocabulary goes: its clauses, and each figure's role and subject."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from functools import cached_property

from ...core.events.evidence import Cited
from ...core.layout.block_types import Look
from ...core.pdf.passage import Passage
from ...core.plugin.blocks import PdfBlock
from ..text_extract.prose import sentences
from .clauses import Clause
from .figures import Calendar, Figure, cell_names, figures_in, not_applicable
from .lexicon import Lexicon
from .marks import carry_unchanged, mark, part_changed_periods
from .outline import Node
from .roles import assign_roles
from .subjects import MEETING, assign_subjects

# No step sees more than this at once, so the time to read grows only in step with the document.
LONGEST_SENTENCE, MOST_FIGURES = 2000, 40
_HIDE_TERMS = ("date", "period", "month", "amount", "par", "total")

_UNDATED = date(1900, 1, 1)  # before any printed day, with room to count back from


@dataclass(eq=False)
class Outline:
    """What `join` makes of a document."""

    title: Passage
    day: Cited | None
    zone: tzinfo
    nodes: list[Node]
    in_rupees: bool = False

    @cached_property
    def memo(self) -> dict[object, object]:
        return {}


@dataclass(eq=False)
class Announcement:
    outline: Outline
    lexicon: Lexicon
    clauses: list[Clause] = field(default_factory=list)
    overlong: list[Passage] = field(default_factory=list)

    @classmethod
    def of(cls, outline: Outline, lexicon: Lexicon, sections: Iterable[Sequence[Node]]) -> "Announcement":
        """Reads the given sections of the outline."""
        whole = cls(outline, lexicon)
        last: dict[Node, Clause] = {}
        whole.clauses = [clause for nodes in sections for clause in whole._read(nodes, last)]
        # A document that names no rights issue has no last day for acceptance.
        roles = {
            name
            for name, role in lexicon.roles.items()
            if not role.about or whole.names & {*role.about, *MEETING.intersection(role.others)}
        }
        for clause in (whole.title, *whole.clauses):
            part_changed_periods(clause)
            carry_unchanged(clause)
            assign_roles(clause, lexicon, roles, whole.today)
            mark(clause, whole.today)
        assign_subjects([whole.title, *whole.clauses], lexicon)
        return whole

    @cached_property
    def title(self) -> Clause:
        words = self.outline.title[:LONGEST_SENTENCE]
        return self._clause(words, Node(PdfBlock(Look.HEADING, words), -1, is_heading=True))

    @property
    def today(self) -> date:
        return self.outline.day.value if self.outline.day else _UNDATED

    @cached_property
    def names(self) -> frozenset[str]:
        return self.title.names.union(*(clause.names for clause in self.clauses))

    def figures(self) -> Iterator[tuple[Clause, Figure]]:
        return ((clause, figure) for clause in (self.title, *self.clauses) for figure in clause.figures)

    def _read(self, nodes: Sequence[Node], last: dict[Node, Clause]) -> Iterator[Clause]:
        previous = None
        for node in nodes:
            above = tuple(last[other] for other in node.above if other in last)
            for words in [node.words] if node.is_row else sentences(node.words):
                header = last.get(node.header) if node.header and node.is_row else None
                clause = self._clause(words[:LONGEST_SENTENCE], node, above, header, previous)
                if len(words.text) > LONGEST_SENTENCE or len(clause.figures) > MOST_FIGURES:
                    self.overlong.append(words)
                    continue
                last[node] = previous = clause
                yield clause

    def _clause(
        self,
        words: Passage,
        node: Node,
        above: tuple[Clause, ...] = (),
        header: Clause | None = None,
        previous: Clause | None = None,
    ) -> Clause:
        calendar = Calendar(self.outline.zone, self.outline.day, node.years if node.is_row else ())
        figures = figures_in(words, calendar, previous.figures if previous else (), self.outline.in_rupees)
        if node.is_row and not any(figure.family != "count" for figure in figures):
            figures += cell_names(words, [cell.words for cell in node.block.cells[1:]])
        figures += not_applicable(words) if node.is_row else []
        hidden = [figure for figure in figures if figure.kind in _HIDE_TERMS]
        terms = [
            t
            for t in self.lexicon.find(words.text)
            if not any(f.start < t.stop <= f.stop and f.start <= t.start for f in hidden)
        ]
        return Clause(words, node, terms, figures, above, header, previous)
