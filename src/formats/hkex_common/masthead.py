"""An announcement's frame: the issuer, stock code and title at its head, and the date under its signature."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from ... import formats_utils as kit
from ...formats_utils import DATE, NOTHING, Look, Passage, PdfBlock, Regex, TextBlock

_SHORT = 200  # no line of the frame is longer

_COUNTER = r"(?:HKD counter|港[幣元]櫃[台檯臺位])"
_OWN = rf"(?:H[ -]shares?|HKEX|SEHK|HKSE|Hong Kong|ordinary shares?|H股|香港|(?:香港)?[聯港]交所|普通股|{_COUNTER})"
_CODE_LABEL = r"stock (?:code|number|no\.)s?|(?:股份|股票|證券)(?:代號|編號|代碼)"
_CODE = Regex(
    rf"(?:^|[()|/;,] ?)(?P<label>(?:{_OWN} ?)?(?:{_CODE_LABEL})) ?:? ?"
    rf"(?:\(?{_OWN}\)? ?[:-]? ?)?(?P<code>\d{{1,5}})(?!\d)(?! ?\((?:RMB|人民幣))"
)
_NAME = Regex(
    r"^[^()]{0,3}[A-Z].*\b(?:Limited|Ltd\.?|Inc\.|Corp\.?|Corporation|plc|Trust|REIT|Group|Holdings|Company)",
    r"[\u3400-\u9fff]{2}.*(?:公司|信託基金)",
)
_NOT_A_NAME = Regex(r"^\(|responsibility|liability|概不|聯合交易所|。")  # a remark, or the exchange's disclaimer
_IN_BRACKETS = Regex(r"^\((?!\w\)).*\)$")
_ENDS_SENTENCE = Regex(r"(?<!LTD)(?<!INC)[.。]$|:$")
_ONE_SCRIPT = Regex("[a-z][ -~]*", r"[\u3400-\u9fff][^a-z]*")

_SIGN_OFF = Regex(r"\bby (?:the )?order of|^(?:for and )?on behalf of|承.{0,12}命|^(?:為及)?代表|^董事[會局]$")
_PLACE = r"(?:(?-i:[A-Z])[A-Za-z']+|the|of|[\u3400-\u9fff](?<![至於]))[,.:·•‧ ]{0,3}"
_NO_PLACE = r"(?!.*\b(?:as|at|on|ended|ending|from)\b|.*[截止])"
_DATELINE = Regex(rf"^{_NO_PLACE}(?P<place>(?:(?>{_PLACE})){{0,20}}?)(?P<date>{DATE})(?:[,.] ?(?:Hong Kong|香港)?)?$")
_KNOWN_PLACE = Regex(r"^(?:Hong Kong|香港|中國)|\b(?:PRC|China),")


def title_of(blocks: Sequence[PdfBlock]) -> Passage:
    """The headings under the stock code on the first page."""
    first_page = [block.content for block in blocks if block.page == 1]
    start = next((index + 1 for index, words in enumerate(first_page) if _find(words, _CODE)), len(first_page))
    below = [words for words in first_page[start:] if not _IN_BRACKETS.search(words.text)]
    return Passage.joined(list(takewhile(_is_heading, below[:10])))


def dateline_of(blocks: Sequence[PdfBlock]) -> Passage:
    """The date under the signature, or else the last that follows the name of a place."""
    for index, block in enumerate(blocks):
        if _find(block.content, _SIGN_OFF) and (dated := _datelines(blocks[index : index + 9])):
            return dated[0]
    placed = _datelines([block for block in blocks if _find(block.content, _KNOWN_PLACE)])
    return placed[-1] if placed else NOTHING


def day_of(dateline: Passage) -> Passage:
    return dateline.find(_DATELINE, "date")


def _datelines(blocks: Sequence[PdfBlock]) -> list[Passage]:
    """A dateline may share its line with the signature."""
    short = (block.content for block in blocks if len(block.content.text) < _SHORT)
    return [run for words in short for run in kit.runs(words.spans, 4) if _DATELINE.search(run.text)]


def _find(words: Passage, pattern: Regex) -> Passage:
    return words.find(pattern) if len(words.text) < _SHORT else NOTHING


def _is_heading(words: Passage) -> bool:
    prominent = words.spans[0].bold or words.text.isupper() or len(words.text) < 90
    return prominent and len(words.text) < 500 and not _ENDS_SENTENCE.search(words.text)


def _main_script(title: Passage) -> Passage:
    """The longest stretch in one script, since a title may quote a name in the other."""
    return max(kit.find_all(_ONE_SCRIPT, title), key=lambda words: len(words.text.encode()), default=NOTHING)


def _frame(blocks: list[PdfBlock]) -> list[PdfBlock]:
    head = [block.content for block in blocks if block.page == 1]
    coded = [words for words in head if _find(words, _CODE)]
    above = head[: head.index(coded[0])] if coded else []
    title = _main_script(title_of(blocks))
    names = [name for words in above if not _NOT_A_NAME.search(words.text) and (name := _find(words, _NAME))]
    names.sort(key=lambda name: (kit.language_of(name.text) != kit.language_of(title.text), -name.spans[0].size))
    dateline = dateline_of(blocks)
    found = [
        *(("stock_code", words.find(_CODE, "code"), words.find(_CODE, "label")) for words in coded),
        *(("issuer", name, NOTHING) for name in names[:1]),
        ("language", title, NOTHING),
        ("announcement_date", day_of(dateline), dateline.find(_DATELINE, "place")),
    ]
    return [PdfBlock(Look.LINE, words, metadata={"field": f, "label": label}) for f, words, label in found if words]


def _extract(blocks: Sequence[PdfBlock], _: Sequence[kit.Company]) -> Iterator[TextBlock]:
    return (kit.field_block(block.metadata["field"], block.content, block.metadata["label"], block) for block in blocks)


def _deserialize(block: TextBlock) -> Iterator[kit.Finding]:
    if block.metadata["field"] == "language":
        yield kit.Keep("language", block.cite(kit.language_of(block.content.text)), spare=True)
    else:
        yield from kit.keep(kit.Event, block)


_LABELS: dict[str, kit.Phrases] = {"stock_code": Regex(_CODE_LABEL), "announcement_date": ["", Regex(_PLACE)]}
MASTHEAD = kit.Reader(kit.paragraphs, _extract, _deserialize, _frame, _LABELS)
#: The fields that `MASTHEAD` keeps.
FRAME = kit.promised("stock_code", "announcement_date", "language", optional=["issuer"])
