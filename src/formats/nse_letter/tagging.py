"""Tags by the rules in tags.yaml. An event that is read brings its own tag too."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from ... import formats_utils as kit
from ...formats_utils import Regex
from ...formats_utils.yaml_spec import load_spec
from .kinds import Kind
from .letter import Letter


class _Rule(BaseModel):
    model_config = ConfigDict(extra="forbid")

    tag: str
    version: int
    within: Literal["subject", "cover", "title", "anywhere"]
    kinds: list[Kind] = [Kind.OUTCOME, Kind.OTHER]
    says: list[str]
    unless: list[str] = []
    document_says: str = ""
    document_lacks: str = ""


class _Rules(BaseModel):
    rules: dict[str, _Rule]


@cache
def _rules() -> dict[str, _Rule]:
    return load_spec(Path(__file__).with_name("tags.yaml"), _Rules).rules


def tags(letter: Letter, kind: Kind) -> Iterator[kit.Tag]:
    title = [] if letter.cover else [sentence for sentence in letter.sentences if sentence.page <= 2]
    places = {"subject": [letter.subject], "cover": letter.cover, "title": title, "anywhere": letter.sentences}
    for name, rule in _rules().items():
        if kind not in rule.kinds or not Regex(rule.document_says).search(letter.text):
            continue
        if rule.document_lacks and Regex(rule.document_lacks).search(letter.text):
            continue
        unless = Regex(*rule.unless or ["(?!)"])
        if words := kit.find_first(Regex(*rule.says), (s for s in places[rule.within] if not unless.search(s.text))):
            yield kit.Tag(rule.tag, f"{name}@{rule.version}", words)
