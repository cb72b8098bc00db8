"""Guesses a notice's `format.yaml` from one sample's table, labelled rows and sentences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ...core.events.fields import Kind
from ...core.layout.ruled import ruled_rows
from ...core.pdf.document import Document
from ...core.pdf.passage import Passage
from ...core.plugin.blocks import PdfBlock
from ...core.text.normalising import language_of
from ...core.text.wording import Regex, Wording
from ...formats_utils import DATE, sentences, timetable_lines
from ...formats_utils.deserialize.drafting import HONG_KONG
from ...formats_utils.notice.binding import ASIDES
from ...formats_utils.notice.layout import rows_and_paragraphs, without_furniture
from ...formats_utils.notice.values import Cast, Place
from ...formats_utils.prose.frames import HkexFrame
from ...formats_utils.tables.columns import Wanted, is_figure
from ...formats_utils.tables.numbering import starts_with_number
from ...formats_utils.tables.records import TOTALS, tables_in
from ...formats_utils.text_extract.sayings import FIGURES, PER, PERIOD, VALUE, Saying
from .forms import marker_of
from .guesses import FILLERS, Survey, field_name, typed, value_of, with_parts
from .tables import Found, first_table

_IN_PROSE = {
    Kind.DATE: Regex(PERIOD, DATE),
    Kind.MONEY: Regex(FIGURES[Kind.MONEY]),
    Kind.COUNT: Regex(r"(?<![$\d.,])\d{1,3}(?:,\d{3})+(?![.,]?\d)"),
}
_PERIOD = Regex(PERIOD)
_BEFORE = re.compile(r"(?:[A-Za-z]+ ){1,3}$|[\u3400-\u9fff]{1,4}$")
_AFTER = re.compile(r"(?: [A-Za-z]+){1,2}|[\u3400-\u9fff]{2,4}")
_VERB = re.compile(r"(?:.*\b)?([a-z]+ed|held|made|paid)\b[^;]{2,100} (on|at|from|of) $")
_OPENING = 2  # pages; a later table or list is not what the notice is about
Fields = dict[str, tuple[dict[str, Any], str]]  # each with its words in the sample


def survey(name: str, document: Document) -> Survey | None:
    """None if it is a form."""
    first, frame = document.page(1), HkexFrame()
    title = frame.title(first)
    codes = [block for block in frame.blocks(first) if block.metadata["field"] == "stock_code"]
    is_framed = bool(title) and all(_is_alone_in_its_line(code, timetable_lines(first)) for code in codes[:1])
    lines = without_furniture([line for page in document for line in timetable_lines(page)])
    if is_framed:
        dateline = frame.chosen([block for page in document for block in frame.blocks(page)])[-1].content.place
        end = dateline if dateline > title.place else (document.page_count + 1, 0, 0)
        lines = [one for one in lines if (1, title.box.y1) < (one.page, one.box.centre[1]) < (end[0], end[1] - 1)]
    table, blocks = first_table(lines), rows_and_paragraphs(lines)
    said = list(_cues([title, *(block.content for block in blocks if not block.cells)]))
    if table and (table.rows[0].page > _OPENING or 3 * sum(len(row.cells) - 1 for row in table.rows) <= len(said)):
        table = None  # it is only an aside
    if table and not _is_found_again(table, lines):
        table = None
    if not (is_framed or (table and len(table.rows) > 1 and len(table.rows[0].cells) < 12)):
        return None
    fields: Fields = {}
    for header, words in table.columns if table else ():
        _add(fields, header.text, words, "column")
    for row in (block for block in blocks if block.page <= _OPENING and _is_labelled(block)):
        _add(fields, row.content.text.rstrip(" :"), row.value, "label")
    layout = "a table" if table else "labelled rows" if fields else "prose"
    for kind, phrase, words in said if layout != "labelled rows" else ():
        if kind is Kind.DATE or not table:
            field = field_name(phrase.replace(VALUE, ""), fields, kind.name.lower())
            parts = with_parts(field, "end") if _PERIOD.fullmatch(words.text) else {}
            fields[field] = {"type": kind.name.lower(), **parts, "says": phrase}, words.raw
    claim = {"frame": "hkex", "title": title.text} if is_framed else {"marker": marker_of(ruled_rows(first))}
    spec: dict[str, Any] = {"description": claim.get("title") or claim["marker"], **claim, "event": name}
    spec["fields"] = {field: given for field, (given, _) in fields.items()}
    printed = {field: words for field, (_, words) in fields.items()}
    return Survey(spec, printed, language_of(title.text or first.text), layout)


def _is_found_again(table: Found, lines: Sequence[PdfBlock]) -> bool:
    """Whether the engine would know the table by the headers that were guessed."""
    headers = {header.text: [header.text] for header, _ in table.columns}
    kinds = {header.text: Kind.NUMBER if is_figure(words) else Kind.TEXT for header, words in table.columns}
    return any(one.rows for one in tables_in(lines, Wanted(headers, headers, kinds, ())))


def _is_alone_in_its_line(code: PdfBlock, lines: Sequence[PdfBlock]) -> bool:
    """A masthead's code is centred, where a form's is a row."""
    line = next(line for line in lines if line.box.y0 <= code.box.centre[1] <= line.box.y1)
    return sum(bool(cell.words) for cell in line.cells) == 1 and line.box.x0 > 120


def _is_labelled(block: PdfBlock) -> bool:
    values = [cell for cell in block.cells[1:] if cell.words.text.strip(":")]
    is_definition = block.content.text.startswith(('"', "「"))
    return (
        len(values) == 1
        and len(block.metadata["labels"]) > 1
        and len(block.content.text) > 1
        and not is_definition
        and block.content.text not in Wording([*ASIDES, *TOTALS])
    )


def _add(fields: Fields, label: str, words: Passage, place: str) -> None:
    words = words.find(r"[^\s:].*")
    if place == "label" and re.fullmatch("(?i)stock code|股份代號", label):
        fields["stock_code"] = {language_of(label): label}, words.raw
    elif not any(label in (given.get("column"), given.get("en"), given.get("zh")) for given, _ in fields.values()):
        name = field_name(label.partition("(")[0], fields, _typed("", words, False)["type"])
        key = "column" if place == "column" else language_of(label)
        label = re.sub(r' ?:? ?\((?:the )?["「].*', "*", label)  # a defined term
        fields[name] = _typed(name, words, place == "column" and not fields) | {key: label}, words.raw


def _typed(name: str, words: Passage, is_first_column: bool) -> dict[str, Any]:
    """As the notice engine reads it, which lets words follow a value."""
    if is_first_column and starts_with_number(words):
        return {"type": "text"} | with_parts(name, "number")
    if (whole := typed(name, words.text))["type"] != "text":
        return whole
    is_period, has_share = bool(re.search(PERIOD, words.text)), bool(re.fullmatch(r"[\d,]+ ?\(?[\d.]+%\)?", words.text))
    tries = [(Kind.DATE, ["end"] * is_period), (Kind.MONEY, ["per"] * bool(PER.search(words.text)))]
    for kind, parts in (*tries, (Kind.COUNT, ["percent"] * has_share)):
        try:
            value = Cast(kind, [*parts, "currency"], {}, HONG_KONG)(Place(words, words))["value"]
        except ValueError:
            continue
        if value.words.spans != words.spans and (kind is not Kind.COUNT or has_share or "," in value.words.text):
            return {"type": kind.name.lower()} | (with_parts(name, *parts) if parts else {})
    return whole


def _cues(paragraphs: Sequence[Passage]) -> Iterator[tuple[Kind, str, Passage]]:
    """The words beside each figure, if they always stand beside the same value. The most repeated values go first."""
    every = [sentence for paragraph in paragraphs for sentence in sentences(paragraph)]
    cued: dict[tuple[Kind, str], list[Passage]] = defaultdict(list)
    for sentence in every:
        for kind, pattern in _IN_PROSE.items():
            for match in pattern.finditer(sentence.text):
                before, after = _BEFORE.search(sentence.text[: match.start()]), _AFTER.match(sentence.text, match.end())
                verb = _VERB.match(sentence.text[: match.start()])
                phrases = [
                    before and before[0] + VALUE,
                    after and VALUE + after[0],
                    verb and f"{verb[1]} * {verb[2]} {VALUE}",
                ]
                for phrase in (one.lower() for one in phrases if one and _says_something(one)):
                    cued[kind, phrase].append(sentence.group(match))
    repeats = Counter(value_of(words.text) for some in cued.values() for words in some)
    for (kind, phrase), (words, *_) in sorted(cued.items(), key=lambda one: -repeats[value_of(one[1][0].text)]):
        found = Saying(phrase, PERIOD if _PERIOD.fullmatch(words.text) else FIGURES[kind])
        if {value_of(match["value"]) for one in every for match in found.finditer(one.text)} == {value_of(words.text)}:
            yield kind, phrase, words


def _says_something(phrase: str) -> bool:
    words = phrase.replace(VALUE, "").lower()
    return len(words) > 1 and bool(set(words.split()) - FILLERS - {"*", "approximately", "dated", "hong", "kong"})
