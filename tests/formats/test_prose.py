import pytest

import exdate
from devtools.typesetting.announcements import Heading, Timetable, announcement
from devtools.typesetting.dividend_forms import dividend_form
from devtools.typesetting.samples import FINAL_DIVIDEND, RESULTS
from tests.helpers import codes, event_of, read, saved, subset

INTERIM = "INTERIM RESULTS FOR THE SIX MONTHS ENDED 31 DECEMBER 2025"
ANNUAL_ZH = "截至二零二五年十二月三十一日止年度全年業績公告"
FINAL = "The Board recommends a final dividend of HK5 cents per share."
FINAL_ZH = "董事會建議派發末期股息每股5港仙。"


def results(*body, title=None):
    english = str(body[0]).isascii()
    return announcement(title or (RESULTS if english else ANNUAL_ZH), body, "en" if english else "zh")


def dividends(pdf):
    reading = read(pdf)
    assert not reading.reasons
    return [
        f"{e.dividend_type} {e.dividend_nature} {e.declared_currency} {e.declared_amount}/{e.declared_per}"
        for e in reading.events
    ]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        (
            "The Directors recommend a final dividend of 12.5 HK cents (2024: 10 HK cents) per share.",
            ["final ordinary HKD 0.125/1"],
        ),
        (
            "The Board proposed a final cash dividend of RMB2.80 (tax inclusive) for every 10 shares.",
            ["final ordinary CNY 2.80/10"],
        ),
        (
            "The Board has resolved to recommend a dividend of RMB0.2 (equivalent to HK$0.22) per share.",
            ["final ordinary CNY 0.2/1"],
        ),
        (
            "The Board recommends a final dividend of HK$1.20 per share, which together with the interim dividend of HK$0.5"
            " per share paid in October makes a total of HK$1.70 per share.",
            ["final ordinary HKD 1.20/1"],
        ),
        (
            "The Board recommends a final dividend of HK3 cents and a special dividend of HK2 cents per ordinary share.",
            ["final ordinary HKD 0.03/1", "other special HKD 0.02/1"],
        ),
        (
            "A final dividend of US1.5 cents per share has been proposed by the directors, amounting to US$3,000,000.",
            ["final ordinary USD 0.015/1"],
        ),
        ("董事會建議向全體股東每10股派發現金股息人民幣3.5元（含稅）。", ["final ordinary CNY 3.5/10"]),
        (
            "董事會已決議建議派付末期股息每股0.36港元（二零二四年：每股0.3港元），合共約120,000,000港元。",
            ["final ordinary HKD 0.36/1"],
        ),
    ],
)
def test_declarations(sentence, expected):
    assert dividends(results(sentence)) == expected


def test_repeated_mentions_are_one_event_and_must_agree():
    assert len(event_of(results(FINAL, FINAL))["evidence"]["declared_amount"]) == 2
    assert "conflicting_values" in codes(read(results(FINAL, FINAL.replace("5", "6"))))


@pytest.mark.parametrize(
    "earlier",
    [
        "On 28 August 2025, the Board declared a special dividend of HK9 cents per share.",
        "The Board declared an interim dividend of HK9 cents per share.",
        "The Board recommended a final dividend of HK9 cents per share for the year ended 31 December 2024.",
        "A special dividend of HK9 cents per share declared by the Board was paid in June.",
    ],
)
def test_earlier_dividends_are_not_events(earlier):
    assert dividends(results(earlier, FINAL)) == ["final ordinary HKD 0.05/1"]


@pytest.mark.parametrize(
    "sentence",
    [
        "The Board has resolved not to declare an interim dividend (2024: HK2 cents per share).",
        "No dividend was paid, declared or proposed during the period.",
        "董事會議決不派付中期股息。",
    ],
)
def test_a_denial_is_no_event(sentence):
    assert read(results(sentence, title=INTERIM)).outcome == "no_event"


@pytest.mark.parametrize(
    "body",
    [
        ["Revenue rose."],
        [
            "The Board does not recommend a final dividend.",
            "A special dividend of HK1 cent per share is hereby declared.",
        ],
        ["The Board does not recommend a final dividend but has declared a special dividend of HK$1 per share."],
        ["The Board recommends a final dividend of 5 cents per share."],
        [FINAL, "The Board also proposes a bonus issue of one share for every ten."],
        [FINAL, "Cheques for the final dividend leave on 9 June 2026."],
        [FINAL, "The register of members will be closed from 20 May 2026 to 22 May 2026."],
    ],
    ids=[
        "silence",
        "unread special",
        "both in one",
        "no currency",
        "bonus",
        "unknown date",
        "closure for no stated purpose",
    ],
)
def test_what_is_not_understood_is_held(body):
    assert read(results(*body)).outcome == "review"


DATES = {
    "book_close_start": "2026-05-20",
    "book_close_end": "2026-05-22",
    "lodge_deadline": "2026-05-19T16:30:00+08:00",
}


@pytest.mark.parametrize(
    "body",
    [
        FINAL_DIVIDEND,
        [
            FINAL,
            "The proposed final dividend is expected to be paid on or before Friday, 5 June 2026 to the Shareholders whose"
            " names appear on the register of members of the Company at the close of business on Friday, 22 May 2026,"
            " subject to approval at the annual general meeting to be held on 14 May 2026.",
            "For determining the entitlement to the final dividend, the register of members will be closed from"
            " Wednesday, 20 May 2026 to Friday, 22 May 2026, both days inclusive. All transfers must be lodged with the"
            " registrar at Shops 1-6, 8 Invented Road, Hong Kong by 4:30 p.m. (Hong Kong time) on Tuesday, 19 May 2026.",
        ],
        [
            FINAL,
            Heading("For determining the entitlement to the final dividend"),
            Timetable(
                [
                    ("Latest time to lodge transfers", "4:30 p.m. on 19 May 2026"),
                    ("Closure of register of members", "20 May 2026 to 22 May 2026"),
                    ("Record date", "22 May 2026"),
                    ("Payment date", "5 June 2026"),
                ],
                style="columns",
            ),
        ],
        [
            FINAL_ZH,
            "末期股息將於二零二六年六月五日或前後派付予於二零二六年五月二十二日名列本公司股東名冊之股東。",
            "為確定享有末期股息之權利，本公司將由二零二六年五月二十日（星期三）至二零二六年五月二十二日（星期五）（包括首尾兩日）暫停辦理股份過戶登記。"
            "所有過戶文件須於二零二六年五月十九日（星期二）下午四時三十分前送達過戶登記處。",
        ],
    ],
    ids=["beside the meeting's", "long sentences", "a table", "chinese"],
)
def test_a_dividends_dates(body):
    subset(event_of(results(*body)), **DATES, record_date="2026-05-22", payment_date="2026-06-05", ex_date=None)


@pytest.mark.parametrize("step", [1, -1])
def test_results_and_the_form_are_one_dividend_and_the_form_leads(step):
    for path in [saved("results.pdf", results(*FINAL_DIVIDEND)), saved("form.pdf", dividend_form())][::step]:
        assert exdate.run([path]).published
    (event,) = exdate.events()
    assert (event.source.endswith("form.pdf"), event.ex_date.day) == (True, 18)
    assert codes(exdate.run([saved("other.pdf", results(FINAL))]).targets[0]) == ["terms_differ"]


@pytest.mark.parametrize(
    ("title", "sentence", "status"),
    [
        (
            "NOTICE OF BOARD MEETING",
            "The Board will meet on March 30, 2026 on the results for the year ended December 31, 2025.",
            "new",
        ),
        ("董事會召開日期", "董事會會議將於2026年3月30日（星期一）舉行，以批准截至2025年12月31日止年度業績。", "new"),
        (
            "POSTPONEMENT OF BOARD MEETING",
            "The meeting originally scheduled on 25 March 2026 is postponed to 30 March 2026.",
            "update",
        ),
        (
            "CHANGE OF DATE OF BOARD MEETING",
            "The meeting, originally scheduled to be held on 25 March 2026, will be held on 30 March 2026.",
            "update",
        ),
    ],
)
def test_board_meetings(title, sentence, status):
    subset(
        event_of(announcement(title, [sentence], "en" if title.isascii() else "zh")),
        meeting_date="2026-03-30",
        status=status,
    )


def test_a_meeting_postponed_with_no_date_is_held():
    body = ["The meeting originally scheduled on 25 March 2026 is postponed until further notice."]
    assert "missing_value" in codes(read(announcement("POSTPONEMENT OF BOARD MEETING", body)))
