"""What a rule is given and what it answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from ..events.evidence import Cited
from ..markets import Listing
from ..pdf.document import Document
from ..pdf.passage import Passage
from ..plugin.findings import Doubt, Finding
from ..plugin.format import Company, Format
from ..reasons import Reason
from .candidates import Candidate


@dataclass(frozen=True)
class Case:
    """What a rule's check is given: the document, and the events that were read from it."""

    document: Document
    format: Format
    candidates: Sequence[Candidate]
    doubts: Sequence[Doubt] = ()
    findings: Sequence[Finding] = ()
    expected_code: str | None = None
    listings: Sequence[Listing] = ()
    targets: Sequence[Company] = ()
    edited: bool = (
        False  # a reviewer has entered or dropped something, so the format's own sums may be beside the point
    )

    def place_of(self, words: Passage) -> tuple[float, ...]:
        """The page and the box, as a reason gives them."""
        if not words or not 1 <= words.page <= self.document.page_count:
            return ()
        return words.page, *self.document.page(words.page).displayed(words.box).rounded()

    def citations(self) -> Iterator[tuple[Candidate, str, Cited]]:
        for candidate in self.candidates:
            for slot, citations in candidate.slots.items():
                for cited in citations:
                    yield candidate, slot.field, cited


class Rule(NamedTuple):
    """`check` yields `fail(...)` or `doubt(...)` for each thing wrong. To yield nothing is to pass."""

    name: str
    version: int
    check: Callable[[Case], Iterable[Reason]]


class Answer(StrEnum):
    PASS = "pass"
    FAIL = "fail"
    INDETERMINATE = "indeterminate"


class Verdict(NamedTuple):
    rule: str  # name@version
    answer: Answer
    reasons: tuple[Reason, ...]


def verify(case: Case, rules: Iterable[Rule]) -> Iterator[Verdict]:
    for name, version, check in rules:
        rule = f"{name}@{version}"
        reasons = tuple(reason._replace(rule=rule) for reason in dict.fromkeys(check(case)))
        if any(not reason.doubt for reason in reasons):
            yield Verdict(rule, Answer.FAIL, reasons)
        else:
            yield Verdict(rule, Answer.INDETERMINATE if reasons else Answer.PASS, reasons)
