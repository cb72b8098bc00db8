"""Whether a filing proposes an action, revises it or ends it."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import DAY, Cited, Passage, Regex, TextBlock
from ..hkex_common.announcement import Announcement
from ..hkex_common.masthead import dateline_of
from .actions import ANY_ACTION

POLL = Regex(r"poll results|results of (?:the )?(?:\w+ ){1,2}general|results of (?:the )?[AES]GM", "(?:投票|表決)結果")
TIMETABLE = Regex("timetable|時間表")

_ENDING = Regex(
    r"\blapse|terminat|withdraw|cancell?ation of (?:the )?proposed|not (?:to )?proceed|失效|終止|撤回|不進行"
)
_ENDED = Regex(
    rf"(?:lapse|termination|withdrawal|cancellation|proceed(?:ing)?) (?:of|with) (?:the )?(?:proposed )?"
    rf"(?:{ANY_ACTION.pattern})",
    rf"(?:終止|撤回|不進行)(?:建議)?(?:發行)?(?:{ANY_ACTION.pattern})|(?:{ANY_ACTION.pattern})(?:發行)?之?(?:失效|終止)",
)
_REVISED = Regex(
    r"(?:revis|chang|extension|updat)\w* (?:\w+ ){0,3}(?:timetable|trading arrangement|long stop)",
    r"delay|postpone|effective|supplemental|clarification|\bupdate (?:on|in)",
    "(?:修訂|更改|更新).{0,20}時間表|延[遲期]|押後|生效|補充|澄清",
    POLL.pattern,
)
_DEFEATED = Regex(
    r"(?:was|were) (?:not (?:duly )?(?:passed|approved|carried)|voted down|rejected)",
    "(?:未獲|不獲|未能獲)(?:股東)?(?:正式)?(?:通過|批准)|被否決",
)
_ABANDONED = Regex(
    r"(?:has|have) lapsed|will not (?:proceed|become effective)|not to proceed|已失效|將?不會(?:進行|生效)"
)
_PASSED = Regex(
    r"(?:was|were|ha(?:s|ve) been) (?:duly |unanimously )?passed", "(?<![未不能])獲(?:股東)?[^,。]{0,12}通過"
)
_DAY = Regex(DAY)
_CONDITIONAL = Regex(r"\b(?:if|unless|event|may|otherwise|should)\b|[倘如若]|否則|可能")
_REFERS_BACK = Regex(r"^(?:References? (?:is|are) made|We refer)|^(?:茲|謹此)?提述")

WORDS: dict[str, kit.Phrases] = {"withdrawal": [_ENDED, _DEFEATED, _ABANDONED], "update": _REVISED, "new": Regex(".")}


def stage_of(whole: Announcement) -> Cited:
    if ended := whole.title.find(_ENDED):
        return Cited("withdrawal", ended)
    if revised := whole.title.find(_REVISED):
        return Cited("withdrawal", end) if (end := _end(whole)) else Cited("update", revised)
    return Cited("new", whole.title)


def doubts(whole: Announcement, stage: Cited) -> Iterator[TextBlock]:
    """Signs of another stage than the one that was read."""
    signs = []
    if stage.value != "withdrawal":
        signs += [whole.title.find(_ENDING), kit.find_first(_DEFEATED, _facts(whole))]
    if stage.value == "update" and not _goes_on(whole):
        signs.append(whole.title)
    if stage.value == "new":
        signs += [s.find(_REFERS_BACK) for s in whole.sentences if ANY_ACTION.search(s.text)]
    for words in filter(None, signs):
        yield whole.doubt(words, "leaves it unclear whether the action is new, revised or ended", "unclear_status")


def _goes_on(whole: Announcement) -> bool:
    """There are many ways to say that an action has ended, so an update must show that it has not."""
    if POLL.search(whole.title.text):
        return bool(kit.find_first(_PASSED, whole.sentences))
    return any(_DAY.search(s.text) for s in whole.sentences if not _is_frame(s))


def _is_frame(sentence: Passage) -> bool:
    return bool(_REFERS_BACK.search(sentence.text) or dateline_of([kit.PdfBlock(kit.Look.LINE, sentence)]))


def _facts(whole: Announcement) -> list[Passage]:
    return [sentence for sentence in whole.sentences if not _CONDITIONAL.search(sentence.text)]


def _end(whole: Announcement) -> Passage:
    """Where some resolutions passed and others failed, only the action's own sentence can say which."""
    facts = _facts(whole)
    own = [sentence for sentence in facts if ANY_ACTION.search(sentence.text) and not _PASSED.search(sentence.text)]
    mixed = kit.find_first(_PASSED, facts)
    return kit.find_first(_DEFEATED, own if mixed else facts) or kit.find_first(_ABANDONED, own)
