"""Why each format did or did not claim a document, and why a field has no value."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..core.errors import DocumentError
from ..core.events.evidence import Absent
from ..core.layout.lines import runs
from ..core.pdf.page import Page
from ..core.pdf.passage import Passage
from ..core.pipeline.toolkit import blamed_on
from ..core.plugin.format import JOINED_BY, Format
from ..core.text.normalising import likeness, quoted
from ..core.text.wording import Wording
from .trials import Trial

_BUILT_IN = Path(__file__).resolve().parents[1] / "formats"


def claims(trial: Trial) -> Iterator[tuple[str, str, str]]:
    """Each format's name, its answer, and why. If one reads it, the built-in ones that decline are left out."""
    for format in trial.toolkit.formats.values():
        try:
            with blamed_on(format.name):
                claimed, why = _claim(format, trial.document.opening)
        except DocumentError as error:
            yield format.name, "raised", str(error)
            continue
        owner = trial.format
        if owner and format.name in owner.name.split(JOINED_BY):
            yield format.name, "reads it" if claimed else "was named", why
        elif claimed or not (owner and format.folder and format.folder.parent == _BUILT_IN):
            yield format.name, ("yes, too" if owner else "tied") if claimed else "no", why


def _claim(format: Format, pages: Sequence[Page]) -> tuple[bool, str]:
    claimed, explain = format.claims(pages), getattr(format.claims, "explain", None)
    return claimed, explain(pages) if explain else f"its claims function answered {claimed}"


def missing_fields(trial: Trial) -> Iterator[tuple[str, str, str]]:
    """For each field that the format can read and did not: its name, its state, and why."""
    if trial.format is None:
        return
    bound = {block.label.text for block in trial.text_blocks if "field" in block.metadata}
    printed = [block.content for block in trial.pdf_blocks if block.cells]
    printed += [run for page in trial.document.opening for run in runs(page.spans)]
    free = [words for words in printed if words and words.text not in bound]
    for event in {type(event): event for event in reversed(trial.reading.candidates)}.values():
        for name in event.columns():
            state, places = event.state(name), event.evidence.get(name, ())
            if state == Absent.AMBIGUOUS and places:
                yield name, state, f"{quoted(places[0].text)} on page {places[0].page} gives no one value"
            elif state == Absent.NOT_REPORTED and trial.figures:
                yield name, state, "no figure has its role"
            elif state == Absent.NOT_REPORTED and (labels := trial.format.labels.get(name)):
                yield name, state, _label_found(labels, printed) or _nearest(labels, free)


def _label_found(labels: Wording, printed: Sequence[Passage]) -> str:
    for words in printed:
        if (label := words.text.partition(":")[0].strip()) and label in labels:
            return f"{quoted(label)} is on page {words.page}, but nothing was read from its value for this field"
    return ""


def _nearest(labels: Wording, printed: Sequence[Passage]) -> str:
    wanted = [phrase if isinstance(phrase, str) else getattr(phrase, "phrase", phrase.pattern) for phrase in labels]
    scored = ((likeness(label, words.text), label, words) for label in wanted for words in printed)
    score, label, words = max(scored, key=lambda entry: entry[0], default=(0, "", None))
    if words and score >= 0.6 and "<value>" not in label:
        return f"no label {quoted(label)}; the nearest is {quoted(words.raw)} on page {words.page}"
    return f"nothing fits {' or '.join(map(quoted, wanted[:3]))}"
