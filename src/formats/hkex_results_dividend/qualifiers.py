"""Words around a declaration that may make its amount something other than the payment now announced."""

from collections.abc import Iterator

from ... import formats_utils as kit
from ...formats_utils import Regex, TextBlock
from ..hkex_common.announcement import Announcement
from .amounts import small_sums
from .declarations import Declaration
from .names import type_in

_HEDGED = Regex(
    r"\b(?:may|might|intends? to|consider(?:ing)?|whether to) (?:to )?(?:recommend|propos|declar)",
    "(?:可能|考慮)(?:建議|宣派)",
)
_NET_OF_INTERIM = Regex(
    r"(?:includ|inclusive of|deduct|less the|of which)[^.()]{0,40}?interim",
    r"(?:包[括含]|含已|扣[除減]|減去|其中)[^。()]{0,30}?中期",
)
_LISTED_WITH_INTERIM = Regex(r"(?:together with the|連同)[^,]{0,20}?(?:interim|中期)[^,]*?(?:special|特別)")


def qualified(whole: Announcement, found: list[Declaration]) -> Iterator[TextBlock]:
    prices = {one.amount.price for one in found}
    if not all(type_in(one.name) for one in found) and (net := kit.find_first(_NET_OF_INTERIM, whole.sentences)):
        yield whole.doubt(net, "suggests that the amount is the whole year's")
    for one in {id(one.sentence): one for one in found}.values():  # a sentence's last declaration stands for it
        if hedge := one.sentence.find(_HEDGED):
            yield whole.doubt(hedge, "leaves it unclear whether the board has decided")
        for words in small_sums(one.sentence):
            if kit.to_sum(words.text).value not in prices:
                yield whole.doubt(words, "is a second amount in the declaration")
        if one.nature == "special" and (listed := one.sentence.find(_LISTED_WITH_INTERIM)):
            yield whole.doubt(listed, "may name a special dividend that was paid with the interim one")
