import pytest

import exdate
from devtools.typesetting.announcements import Timetable, announcement
from devtools.typesetting.capital_changes import EIGHT, varied
from tests.helpers import codes, event_of, read, saved, subset

SAMPLES = dict(varied())
TITLE = "PROPOSED SHARE SUBDIVISION"


@pytest.mark.parametrize("name", SAMPLES)
def test_varied_layouts_are_accepted_and_right(name):
    subset(event_of(SAMPLES[name].pdf), **SAMPLES[name].values)


@pytest.mark.parametrize(
    ("title", "sentence"),
    [
        ("CHANGE IN BOARD LOT SIZE", "The board lot size will change from 2,000 Shares to 500 Shares."),
        ("PROPOSED CAPITAL REORGANISATION", "Each authorised but unissued Share will be subdivided into ten Shares."),
        (TITLE, "Each authorised but unissued Share will be subdivided into ten Shares."),
        ("BONUS ISSUE OF WARRANTS", "There will be one warrant for every five Shares."),
    ],
)
def test_what_is_not_a_split_gives_none(title, sentence):
    assert read(announcement(title, [sentence])).events == ()


@pytest.mark.parametrize(
    ("title", "body", "code"),
    [
        (f"{TITLE} AND OPEN OFFER", [EIGHT], "unsupported_part"),
        (TITLE, [EIGHT.replace("eight (8)", "eight (6)")], "unreadable_value"),
        (TITLE, [EIGHT.replace("eight (8)", "five")], "par_mismatch"),
        (TITLE, [EIGHT, "Each Share will be subdivided into two Shares."], "conflicting_values"),
        (TITLE, ["Every ten Shares will be subdivided into one Share."], "impossible_ratio"),
        (TITLE, [EIGHT, Timetable([("Effective date", "Monday, 4 January")], "2026")], "wrong_weekday"),
        (TITLE, [EIGHT, Timetable([("Effective date", "4 May")], "Date")], "unreadable_value"),
        (TITLE, [EIGHT, Timetable([("The second counter is renamed", "4 May 2026")], "Date")], "unknown_label"),
    ],
)
def test_doubtful_terms_are_held(title, body, code):
    assert code in codes(read(announcement(title, body)))


def test_a_vote_that_fails_is_a_withdrawal():
    body = ["The resolution to approve the Share Consolidation was not passed."]
    subset(event_of(announcement("POLL RESULTS OF THE EGM", body)), type="share_consolidation", status="withdrawal")


def test_amendments_change_only_what_they_state_and_need_their_original():
    names = ("subdivision_leaders_en", "revised_timetable_en", "poll_results_en", "lapse_en")
    proposal, revised, poll, lapse = (saved(f"{name}.pdf", SAMPLES[name].pdf) for name in names)
    assert codes(exdate.run([revised]).targets[0]) == ["predecessor_missing"]
    assert exdate.run([poll, revised, proposal]).published
    (event,) = exdate.events()
    subset(event.row(), old_shares=1, new_shares=8, effective_date="2026-04-27", parallel_trading_end="2026-06-01")
    assert (exdate.run([lapse]).published, exdate.events()) == (True, ())
