"""A row is stored once, and a long run gives what a short one does."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

import exdate
from devtools.typesetting.dividend_forms import UPDATE, dividend_form
from exdate.core.chunks import PackedList
from exdate.ledger import open_store, runs
from exdate.ledger.pruning import prune
from exdate.ledger.records import Attempt, Claim, Revision, StoredRow
from exdate.ledger.store import every, first
from tests.helpers import saved


@pytest.fixture(params=["sqlite", "postgres", "mongodb"])
def new_store(request):
    return (lambda: "a.db") if request.param == "sqlite" else request.getfixturevalue(request.param)


def test_a_reading_its_claim_and_its_revision_share_one_row_which_pruning_keeps(store, cli):
    path = saved("a.pdf", dividend_form())
    exdate.run([path])
    exdate.run([{"url": saved("b.pdf", dividend_form(code="99102")), "format": "hkex_board_meeting"}])
    exdate.run([{"url": "b.pdf", "stock_code": "99103"}])
    exdate.run(["b.pdf"])
    with open_store(store) as opened:
        attempt, claim, revision = (first(opened, every(kind)) for kind in (Attempt, Claim, Revision))
        assert (attempt.events[0], claim.row, bool(claim.row["evidence"])) == (revision.row, revision.row, True)
        counts = [opened.count(every(StoredRow))]
        pruned = prune(opened, datetime.now(UTC))
        assert (pruned, counts, opened.count(every(StoredRow))) == (2, [2], 2)
    assert cli("check").status == 0


def test_a_run_in_many_slices_is_still_one_unit_in_source_order(monkeypatch, cli):
    monkeypatch.setattr(runs, "_SLICE", 2)
    update = {"url": saved("update.pdf", dividend_form(**UPDATE, payment="12 June 2026")), "released_at": "2026-04-01"}
    forms = [saved(f"{code}.pdf", dividend_form(code=code)) for code in ("99103", "99102", "99101")]
    withheld = exdate.run([update, *forms, "missing.pdf"])
    assert (withheld.published, len(withheld.targets), exdate.events()) == (False, 5, ())
    saved("missing.pdf", dividend_form(code="99104"))
    report = cli("resume", "--json").rows[0]
    assert [target["effect"] for target in report["targets"]] == ["revision", *["new event"] * 4]
    assert (len(report["receipts"]), len(cli("search", "dividend", "--json").rows), cli("check").status) == (1, 5, 0)


@given(st.integers(0, 700), st.integers(-700, 700))
def test_a_packed_list_is_the_list(length, index):
    plain = list(range(length))
    packed = PackedList(iter(plain))
    assert (list(packed), len(packed), packed[index:]) == (plain, length, plain[index:])
