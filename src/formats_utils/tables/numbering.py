"""The numbers of a table's rows, such as 3, 3(a) and 3.1. A sub-item takes the number of the item above."""

import re
from typing import NamedTuple

from ...core.pdf.passage import NOTHING, Passage

_HAN = "[一二三四五六七八九十甲乙丙丁戊己庚]"
_MARK = re.compile(
    rf" ?(?:(?P<mark>\d{{1,3}}(?:\.\d{{1,2}})*(?:[A-Za-z](?![A-Za-z]))?|[A-Z]\d{{1,2}})"
    rf"(?:[.、)]|(?= |$|\(|[^\W\d年月])(?![\d,]))"
    rf"|(?P<bracketed>\((?:\d{{1,2}}|[A-Za-z]|[ivx]+|[IVX]+|{_HAN})\))\.?"
    rf"|(?P<lettered>[A-Za-z]|[ivx]+|{_HAN})[.、)](?![A-Za-z]))"
)
_IN_WORDS = re.compile(
    r"(?i)(?:[a-z]+ ){1,2}(?:no\.?|number(?:ed)?) ?(\d+[a-z]?(?: ?\([a-z]+\))*)"
    r"|[^\d]{0,30}?第(\d+(?:\([a-z]+\))*)[項號]"
)
_SECOND = {"(a)": "(b)", "(A)": "(B)", "(i)": "(ii)", "(1)": "(2)", "(甲)": "(乙)", "(一)": "(二)"}


class Numbered(NamedTuple):
    number: Passage  # without its dots
    text: Passage


def starts_with_number(words: Passage) -> bool:
    return bool(_marks(words)[0])


class Numbering:
    def __init__(self) -> None:
        self._open: list[tuple[str, Passage]] = []  # the style and the mark at each level

    def split(self, words: Passage) -> Numbered:
        marks, rest = _marks(words)
        if not marks:
            match = _IN_WORDS.match(words.text)
            return Numbered(words.group(match, match.lastindex or 0) if match else NOTHING, words)
        if len(marks) > 1 and _SECOND.get(marks[-1].text, "\n") in rest.text:  # the limbs of one item
            rest = marks.pop() + rest
        for mark in marks:
            style, styles = self._style(mark.text), [style for style, _ in self._open]
            del self._open[0 if style == "1" else styles.index(style) if style in styles else len(styles) :]
            self._open.append((style, mark))
        top, *lower = (mark for _, mark in self._open)
        return Numbered(Passage.joined([top.find(r"[^()]+"), *lower]), rest or words)

    def _style(self, mark: str) -> str:
        bare = mark.strip("()")
        if re.search(r"\d", bare):
            return "1" if bare == mark else "(1)"
        follows = len(bare) == 1 and any(known.text.strip("()") == chr(ord(bare) - 1) for _, known in self._open)
        style = "i" if re.fullmatch("(?i)[ivx]+", bare) and not follows else "a" if bare.isascii() else "一"
        return style.upper() if bare.isupper() else style


def _marks(words: Passage) -> tuple[list[Passage], Passage]:
    marks: list[Passage] = []
    end = 0
    while (match := _MARK.match(words.text, end)) and not (marks and match["mark"] and not match[0].endswith(".")):
        marks.append(words.group(match, match.lastgroup or 0))
        end = match.end()
    return marks, words[end:]
