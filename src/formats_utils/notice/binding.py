"""A notice's second stage: says which field each label, phrase and column gives."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from ...core.events.event import Event
from ...core.events.fields import field_types
from ...core.layout.block_types import Look, Role
from ...core.layout.lines import LIST_MARK
from ...core.pdf.passage import NOTHING, Passage
from ...core.plugin.blocks import PdfBlock, TextBlock
from ...core.plugin.format import Company
from ...core.text.wording import Regex, Wording
from ..format_spec import FormatSpec
from ..tables.records import InTable
from ..text_extract.prose import sentences
from ..text_extract.sayings import FIGURES, PERIOD, VALUE, Saying, mention

#: Labels that state no term in any notice. The last heads a timetable.
ASIDES = Wording(["(Note|Notes|Remarks|附註|註|備註)(|{n})", "(Website|網址)", "(Event|Events|事件|事項)"])


class Binder:
    def __init__(self, spec: FormatSpec, event_type: type[Event]) -> None:
        self._spec, self._ignored = spec, Wording([*spec.ignore, *ASIDES])
        self._labels = {name: Wording(field.labels) for name, field in spec.fields.items() if field.labels}
        self._must_read = mention(spec.must_read)
        self._where = {name: mention(field.where) for name, field in spec.fields.items()}
        self._unless = {name: mention(field.unless) for name, field in spec.fields.items()}
        types = field_types(event_type)
        self.sayings = {
            name: {p: Saying(p, PERIOD if "end" in one.parts else FIGURES.get(types[name].kind)) for p in one.sayings}
            for name, one in spec.fields.items()
        }
        #: The words for each value of the choices that have no label.
        self.searched: dict[str, dict[str, Regex]] = {
            name: {value: mention(phrases) for value, phrases in field.choices.items()}
            for name, field in spec.fields.items()
            if field.is_searched
        }
        self.chosen_by = lru_cache(maxsize=4)(self._chosen_by)

    def __call__(self, blocks: Sequence[PdfBlock], _: Sequence[Company]) -> Iterator[TextBlock]:
        for block in blocks:
            if block.type is Look.FRAME:
                field, label = block.metadata["field"], block.metadata.get("label", NOTHING)
                role = Role.TITLE if field == "title" else Role.FIELD
                yield TextBlock(role, block.content, block, label, {"field": field, "in_frame": True})
                yield from self._by_saying(block) if field == "title" else ()
            elif isinstance(block.type, InTable):
                yield TextBlock(block.type, block.content, block)
            elif found := list(self._by_label(block)):
                yield from found
            else:
                found = list(self._by_saying(block))
                yield from found or self._unknown(block)

    def is_label(self, words: Passage) -> bool:
        return bool(self._named(words))

    def _chosen_by(self, title: Passage) -> dict[str, tuple[str, Passage]]:
        """For each choice that the title decides, its value and its words. A default has none."""
        chosen = {}
        for name, values in self.searched.items():
            field = self._spec.fields[name]
            found = ((value, title.find(words)) for value, words in values.items() if field.look_in == "title")
            if one := next((one for one in found if one[1]), (field.default, NOTHING) if field.default else None):
                chosen[name] = one
        return chosen

    def _named(self, words: Passage) -> list[tuple[str, Passage]]:
        mark = LIST_MARK.match(words.text)
        labels = [
            label for one in (words, words[mark.end() :] if mark else NOTHING) if (label := one.find(r".*[^\s:]"))
        ]
        return [(name, label) for label in labels for name, wording in self._labels.items() if label.text in wording]

    def _by_label(self, block: PdfBlock) -> Iterator[TextBlock]:
        value = block.value.find(r"[^\s:].*")
        for field, label in self._named(block.content) if block.cells else ():
            yield TextBlock(Role.FIELD, value, block, label, {"field": field, "years": block.metadata["years"]})

    def _by_saying(self, block: PdfBlock) -> Iterator[TextBlock]:
        cases = {value for value, _ in self.chosen_by(block.metadata["title"]).values()}
        whole = block.words
        fields = [n for n, one in self._spec.fields.items() if not one.where or self._where[n].search(whole.text)]
        for sentence in sentences(whole):
            found = [one for name in fields for one in self._in_sentence(name, cases, sentence, block)]
            read = [one for one in found if one.type is Role.FIELD]
            if any(one.metadata["field"] == self._spec.event_for_each for one in read):
                found = [replace(one, metadata={**one.metadata, "scope": sentence.place}) for one in found]
            elif self._is_missed(sentence, block, read):
                found.append(TextBlock(Role.UNKNOWN, sentence, block, metadata={"must_read": True}))
            yield from found

    def _is_missed(self, sentence: Passage, block: PdfBlock, read: Sequence[TextBlock]) -> bool:
        """A title or a heading only names what the text says."""
        is_heading = block.type is Look.FRAME or all(span.bold for span in sentence.spans)
        return not (is_heading or (read and not self._spec.event_for_each)) and bool(
            self._must_read.search(sentence.text)
        )

    def _in_sentence(
        self, name: str, cases: Collection[str], sentence: Passage, block: PdfBlock
    ) -> Iterator[TextBlock]:
        field = self._spec.fields[name]
        phrases = [*field.says, *(phrase for case in cases for phrase in field.when.get(case, ()))]
        yield from self._said(name, [self.sayings[name][phrase] for phrase in phrases], sentence, block)
        for value, words in self.searched[name].items() if field.look_in == "text" else ():
            if found := sentence.find(words):
                yield TextBlock(Role.FIELD, found, block, metadata={"field": name, "choice": value})

    def _said(self, field: str, sayings: Sequence[Saying], sentence: Passage, source: PdfBlock) -> Iterator[TextBlock]:
        """If no phrase fits, a phrase's opening words with a figure after them are `UNKNOWN`."""
        matches = {match.span("value"): (one, match) for one in sayings for match in one.finditer(sentence.text)}
        for (start, stop), (saying, match) in sorted(matches.items()):
            if not self._unless[field].search(saying.before(sentence.text, start) + VALUE):
                after = sentence[stop : stop + 30] if stop >= match.start() + len(match[0].rstrip()) else NOTHING
                metadata = {"field": field, "around": sentence[max(start - 12, 0) : stop + 30], "after": after}
                metadata |= {"one_of_two": saying.is_one_of_two(match)}
                yield TextBlock(Role.FIELD, sentence[start:stop], source, sentence.group(match), metadata)
        for cue in filter(None, (sentence.find(one.cue) for one in sayings if one.cue and not matches)):
            yield TextBlock(Role.UNKNOWN, cue, source, metadata={"field": field})

    def _unknown(self, block: PdfBlock) -> Iterator[TextBlock]:
        """A row that is listed with those that were read."""
        if any(map(self.is_label, block.metadata["labels"])):
            kind = InTable.NO_TERMS if block.content.text.rstrip(" :") in self._ignored else Role.UNKNOWN
            yield TextBlock(kind, block.value, block, block.content)
