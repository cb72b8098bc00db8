"""Subdivisions, consolidations and bonus issues, each with the values that it states."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

from .announcements import Heading, Timetable, announcement, spelt

# A field, days after the effective date, whether a time is printed, and the label in English and Chinese.
_SPLIT_ROWS = [
    ("", -4, False, "Record date for attending and voting at the EGM", "釐定出席股東特別大會並於會上投票的記錄日期"),
    ("", -4, False, "Publication of the poll results of the EGM", "公佈股東特別大會的投票表決結果"),
    ("effective_date", 0, False, "Effective date of the Share {action}", "股份{action}生效日期"),
    ("certificate_exchange_start", 0, False, "First day of free exchange of existing share certificates for new share certificates", "以現有股票免費換領新股票的首日"),
    ("dealing_start_date", 1, True, "Dealings in the {kind} Shares commence", "{kind}股份開始買賣"),
    ("", 1, True, "Original counter for trading in the Existing Shares in board lots of {before:,} Shares (in the form of existing share certificates) temporarily closes", "以每手買賣單位{before:,}股買賣現有股份的原有櫃檯臨時關閉"),
    ("temporary_counter_start", 1, True, "Temporary counter for trading in the {kind} Shares in board lots of {temporary:,} Shares (in the form of existing share certificates) opens", "以每手買賣單位{temporary:,}股（以現有股票的形式）買賣{kind}股份的臨時櫃檯開放"),
    ("", 15, True, "Original counter for trading in the {kind} Shares in board lots of {after:,} Shares (in the form of new share certificates) re-opens", "以每手買賣單位{after:,}股買賣{kind}股份的原有櫃檯重新開放"),
    ("parallel_trading_start", 15, True, "Parallel trading in the {kind} Shares (in the form of new and existing share certificates) commences", "{kind}股份（以新股票及現有股票的形式）的並行買賣開始"),
    ("", 15, True, "Designated broker starts to provide matching services for odd lots", "指定經紀開始為碎股提供對盤服務"),
    ("temporary_counter_end", 35, True, "Temporary counter for trading in the {kind} Shares in board lots of {temporary:,} Shares closes", "以每手買賣單位{temporary:,}股買賣{kind}股份的臨時櫃檯關閉"),
    ("parallel_trading_end", 35, True, "Parallel trading in the {kind} Shares ends", "{kind}股份的並行買賣結束"),
    ("certificate_exchange_end", 37, False, "Last day for free exchange of existing share certificates for new share certificates", "以現有股票免費換領新股票的最後日期"),
]  # fmt: skip
_BONUS_ROWS = [
    ("", -1, False, "Last day of dealings in the Shares on a cum-entitlement basis", "按連權基準買賣股份的最後日期"),
    ("ex_date", 0, False, "First day of dealings in the Shares on an ex-entitlement basis", "按除權基準買賣股份的首日"),
    ("", 1, True, "Latest time for lodging transfers of Shares", "遞交股份過戶文件的最後時限"),
    ("record_date", 7, False, "Record Date", "記錄日期"),
    ("", 15, True, "Dealings in the Bonus Shares commence", "紅股開始買賣"),
]
_WORDS = {
    ("en", True): {"action": "Subdivision", "kind": "Subdivided"},
    ("en", False): {"action": "Consolidation", "kind": "Consolidated"},
    ("zh", True): {"action": "拆細", "kind": "拆細"},
    ("zh", False): {"action": "合併", "kind": "合併"},
}
SPRING, WINTER = date(2026, 4, 20), date(2026, 12, 14)


class Sample(NamedTuple):
    pdf: bytes
    values: dict[str, Any]


def _timetable(
    rows: list[Any], start: date, language: str, style: str, header: str, **words: Any
) -> tuple[Timetable, dict[str, str]]:
    """With a `header`, a date shows its year only if the header does not."""
    printed, values = [], {}
    for field, offset, timed, *labels in rows:
        day = start + timedelta(days=offset)
        in_header = str(day.year) in header or spelt(day, "zh")[:4] in header
        when = spelt(day, language, year=not in_header, weekday=True)
        when = (f"9:00 a.m. on {when}" if language == "en" else f"{when}\n上午九時正") if timed else when
        printed.append((labels[language == "zh"].format(**words), when))
        values |= {field: day.isoformat()} if field else {}
    return Timetable(printed, header or ("Date" if language == "en" else "日期"), style), values


def split(
    old: int,
    new: int,
    sentence: str,
    title: str = "",
    *,
    language: str = "en",
    start: date = SPRING,
    style: str = "leaders",
    header: str = "",
    lots: tuple[int, int] = (2000, 2000),
    status: str = "new",
    day: date = date(2026, 3, 19),
    **layout: Any,
) -> Sample:
    words = _WORDS[language, new > old] | {"before": lots[0], "after": lots[1], "temporary": lots[0] * new // old}
    table, values = _timetable(_SPLIT_ROWS, start, language, style, header, **words)
    title = title or (f"PROPOSED SHARE {words['action'].upper()}" if language == "en" else f"建議股份{words['action']}")
    body = [sentence, Heading("EXPECTED TIMETABLE" if language == "en" else "預期時間表"), table._replace(**layout)]
    values |= {"type": "share_subdivision" if new > old else "share_consolidation", "status": status}
    values |= {"board_lot_before": lots[0], "board_lot_after": lots[1], "record_date": None}
    ratio = {"old_shares": old, "new_shares": new} if status == "new" else {}
    return Sample(announcement(title, body, language, day=day), values | ratio)


def bonus(new: int, held: int, sentence: str, language: str = "en", style: str = "leaders", header: str = "") -> Sample:
    table, values = _timetable(_BONUS_ROWS, SPRING, language, style, header)
    pdf = announcement(
        "PROPOSED BONUS ISSUE OF SHARES" if language == "en" else "建議發行紅股", [sentence, table], language
    )
    return Sample(pdf, values | {"type": "bonus_issue", "new_shares": new, "held_shares": held, "status": "new"})


EIGHT = (
    "The Board proposes that each of the existing issued and unissued Shares of HK$0.08 each in the share capital of"
    " the Company be subdivided into eight (8) Subdivided Shares of HK$0.01 each."
)
_TWENTY = (
    "The Board proposes a Share Consolidation on the basis that every twenty (20) issued and unissued Shares of"
    " HK$0.01 each be consolidated into one (1) Consolidated Share of HK$0.20 each."
)
_REORGANISED = (
    "The Capital Reorganisation involves: (i) the Share Consolidation, whereby every ten Existing Shares will be"
    " consolidated into one Consolidated Share; (ii) the reduction of the par value of each issued Consolidated Share;"
    " and (iii) the Share Subdivision, whereby each authorised but unissued Consolidated Share will be sub-divided"
    " into 100 New Shares."
)


def varied() -> Iterator[tuple[str, Sample]]:
    yield "subdivision_leaders_en", split(1, 8, EIGHT, lots=(2000, 4000))
    yield (
        "subdivision_columns_en",
        split(
            1,
            5,
            "It is proposed to sub-divide every 1 Existing Share into 5 Subdivided Shares.",
            style="columns",
            header="2026",
        ),
    )
    yield "subdivision_ruled_en", split(2, 5, "Every two Shares will be subdivided into five Shares.", style="ruled")
    yield (
        "subdivision_new_year_en",
        split(1, 10, "The Board proposes a 1-to-10 subdivision of the Shares.", start=WINTER, header="2026"),
    )
    yield (
        "subdivision_two_years_en",
        split(
            1, 4, "Each Share will be subdivided into four Shares.", start=WINTER, style="columns", header="2026/2027"
        ),
    )
    yield (
        "subdivision_leaders_zh",
        split(
            1,
            4,
            "董事會建議將每一(1)股每股面值0.04港元的已發行及未發行股份拆細為四(4)股每股面值0.01港元的拆細股份。",
            language="zh",
            header="二零二六年",
        ),
    )
    yield (
        "subdivision_columns_zh",
        split(
            1,
            2,
            "董事會建議將每股現有股份拆細為兩股拆細股份。",
            language="zh",
            style="columns",
            start=WINTER,
            lots=(1000, 500),
        ),
    )
    yield "consolidation_leaders_en", split(20, 1, _TWENTY, header="2026", lots=(2000, 10_000))
    yield (
        "consolidation_columns_en",
        split(5, 1, "The Board proposes a five-to-one share consolidation.", style="columns"),
    )
    yield (
        "reorganisation_en",
        split(10, 1, _REORGANISED, "PROPOSED CAPITAL REORGANISATION", style="ruled", header="2026"),
    )
    yield (
        "consolidation_ruled_zh",
        split(25, 2, "每二十五股現有股份將合併為兩股合併股份。", language="zh", style="ruled"),
    )
    yield (
        "bonus_leaders_en",
        bonus(
            1,
            10,
            "The Board proposes a Bonus Issue on the basis of one (1) Bonus Share for every ten (10) existing Shares held.",
        ),
    )
    yield (
        "bonus_columns_en",
        bonus(
            3,
            2,
            "The Bonus Issue will be of 3 new Shares for every 2 Shares held on the Record Date.",
            style="columns",
            header="2026",
        ),
    )
    yield (
        "bonus_leaders_zh",
        bonus(2, 5, "董事會建議按每持有五(5)股現有股份獲發兩(2)股紅股的基準發行紅股。", "zh", header="二零二六年"),
    )
    yield (
        "revised_timetable_en",
        split(
            1,
            8,
            "The expected timetable for the Share Subdivision is revised as follows.",
            "REVISED EXPECTED TIMETABLE FOR THE PROPOSED SHARE SUBDIVISION",
            start=SPRING + timedelta(days=7),
            lots=(2000, 4000),
            status="update",
            day=date(2026, 4, 2),
        ),
    )
    poll = [
        "The resolution to approve the Share Subdivision was duly passed.",
        "All conditions have been fulfilled, and the Share Subdivision will become effective on Monday, 27 April 2026.",
    ]
    yield (
        "poll_results_en",
        Sample(
            announcement("POLL RESULTS OF THE EXTRAORDINARY GENERAL MEETING", poll, day=date(2026, 4, 23)),
            {"type": "share_subdivision", "status": "update", "effective_date": "2026-04-27", "old_shares": None},
        ),
    )
    lapse = ["As its conditions were not met, the Share Subdivision has lapsed."]
    yield (
        "lapse_en",
        Sample(
            announcement("LAPSE OF THE PROPOSED SHARE SUBDIVISION", lapse, day=date(2026, 4, 24)),
            {"type": "share_subdivision", "status": "withdrawal"},
        ),
    )
