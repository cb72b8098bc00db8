"""Poll results and placings."""

from datetime import date

from .announcements import Heading, Table, announcement

HELD_ON = date(2026, 5, 14)
_WORDS = {
    "en": (
        "POLL RESULTS OF THE ANNUAL GENERAL MEETING",
        "The resolutions were put to a poll at the annual general meeting held on 14 May 2026, as follows:",
        ["Resolutions", ("Number of votes (%)", "For", "Against"), "Total"],
        ["1. To receive the audited accounts for the year ended 31 December 2025.", "2. To re-elect as directors:"],
        "({letter}) Director {number} of the invented board, who retires by rotation and stands again.",
        "As more than 50% of the votes were cast in favour of each resolution, all of them were passed as proposed.",
    ),
    "zh": (
        "股東週年大會投票結果",
        "於二零二六年五月十四日舉行的股東週年大會上，各項決議案的投票結果如下：",
        ["決議案", ("票數(%)", "贊成", "反對"), "總票數"],
        ["1. 省覽截至二零二五年十二月三十一日止年度的經審核賬目。", "2. 重選以下董事："],
        "({letter}) 虛構董事會的第{number}名董事，彼輪值退任並願意連任。",
        "由於各項決議案均獲超過50%的票數贊成，全部決議案已按建議獲正式通過，並即時生效。",
    ),
}


def votes(against: int, total: int = 800_000_000) -> list[str]:
    cast = (f"{count:,}\n({count / total:.2%})" for count in (total - against, against))
    return [*cast, f"{total:,}"]


def poll_rows(language: str = "en", directors: int = 2) -> list[list[str]]:
    _, _, _, (accounts, lead_in), director, remark = _WORDS[language]
    people = (director.format(letter=chr(97 + n), number=n + 1) for n in range(directors))
    elections = [[text, *votes(4_000_000 * number)] for number, text in enumerate(people, start=1)]
    return [[accounts, *votes(0)], [lead_in, "", "", ""], *elections, [remark]]


def poll_results(language: str = "en", directors: int = 2, **changes: object) -> bytes:
    """`changes` are to the table."""
    title, opening, header, *_ = _WORDS[language]
    table = Table(header, poll_rows(language, directors), (226, 85, 85, 85))._replace(**changes)  # type: ignore[arg-type]
    return announcement(title, [opening, table], language, day=HELD_ON)


def polls() -> dict[str, bytes]:
    return {"ruled_en": poll_results(), "unruled_zh": poll_results("zh", ruled=False)}


PLACING = [
    "On 19 March 2026, the Company agreed to place up to 60,000,000 Placing Shares at HK$1.25 per Placing Share.",
    "That is a discount of about 7.41% to the closing price of HK$1.35 per Share on that day. The net price is"
    " HK$1.22 per Placing Share.",
    "Under the general mandate, the Directors are authorised to issue up to 160,000,000 new Shares.",
    Heading("FUND RAISING IN THE PAST TWELVE MONTHS"),
    "In June 2025 the Company placed 10,000,000 new Shares at HK$0.90 per Share.",
]


def placings() -> dict[str, bytes]:
    done = [
        "茲提述本公司有關配售最多60,000,000股新股份的公告。",
        "配售事項已於二零二六年四月二日完成。合共48,000,000股配售股份已按配售價每股1.25港元成功配售予不少於六名承配人。",
    ]
    return {
        "proposed_en": announcement("PLACING OF NEW SHARES UNDER GENERAL MANDATE", PLACING),
        "completed_zh": announcement("完成根據一般授權配售新股份", done, "zh", day=date(2026, 4, 2)),
    }
