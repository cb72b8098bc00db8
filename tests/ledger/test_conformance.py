"""What every store must do. A new database joins by being added to `pytestmark`."""

import hashlib
import random
import threading
from dataclasses import replace

import pytest

from exdate.ledger import open_store
from exdate.ledger.archive_records import Coverage, Indexed
from exdate.ledger.leases import LeaseError, holding
from exdate.ledger.records import Ending, Revision
from exdate.ledger.store import Between, Has, Query, StoreError, blob, every, latest, newest

pytestmark = pytest.mark.parametrize("new_store", ["sqlite", "postgres", "mongodb"], indirect=True)


def revision(event_id, number=1, at="2026-01-01", **changes):
    columns = {"type": "t", "security": "s", "stock_code": None, "ex_date": None, "source": "", "released_at": None}
    plain = Revision(
        at=at, event_id=event_id, revision=number, receipt=1, row={}, withdrawn=False, final=True, **columns
    )
    return replace(plain, **changes)


@pytest.fixture
def opened(store):
    with open_store(store, create=True) as found:
        yield found


def add(store, *records):
    with store.transaction() as transaction:
        transaction.append(records)


def ids(store, query):
    return [f"{record.event_id}{record.revision}" for record in store.find(query)]


def test_a_record_comes_back_exactly(opened):
    row = {"z": "4.50", "a": "0.000012345678901234", "$text.x": "騰訊𠮷\x00'", "count": 2**70, "none": None}
    record = revision("A", row=row, source="騰訊𠮷")
    add(opened, record)
    (found,) = opened.find(every(Revision))
    assert (found, list(found.row)) == (record, list(row))


def test_a_25_mb_original_comes_back_byte_for_byte(opened):
    data = random.Random(1).randbytes(25 * 2**20)
    digest = hashlib.sha256(data).hexdigest()
    for _ in range(2):
        opened.put_blobs({digest: data, "empty": b""})
    assert (blob(opened, digest) == data, dict(opened.blobs(["empty", "absent"]))) == (True, {"empty": b""})


def test_queries(opened):
    add(opened, revision("a", ex_date="2026-05-01"), revision("A", ex_date="2026-06-01"), revision("b"))
    add(opened, revision("a", 2, at="2026-02-01", withdrawn=True))
    assert ids(opened, every(Revision, event_id="a")) == ["a1", "a2"]
    assert ids(opened, every(Revision, event_id=["A", "b"], ex_date=None)) == ["b1"]
    assert ids(opened, every(Revision, event_id=[])) == []
    assert ids(opened, every(Revision, ex_date=Between(high="2026-05-01"))) == ["a1"]
    assert ids(opened, every(Revision, ex_date=Between())) == ["a1", "A1"]
    assert ids(opened, latest(Revision, withdrawn=False)) == ["A1", "b1"]
    assert ids(opened, replace(latest(Revision, withdrawn=False), until="2026-01-31")) == ["a1", "A1", "b1"]
    assert ids(opened, newest(Revision)) == ["a2"]
    assert ids(opened, Query(Revision, offset=1, limit=2)) == ["A1", "b1"]
    assert ids(opened, Query(Revision, after={"event_id": "A"})) == ["b1", "a2"]
    assert ids(opened, Query(Revision, after={"event_id": "b"}, newest_first=True)) == ["A1", "a1"]
    assert ids(opened, Query(Revision, after={"event_id": "none"})) == []
    assert ids(opened, Query(Revision, limit=0)) == []
    assert opened.count(latest(Revision)) == 3
    add(opened, revision("a", 3, at="2026-03-01"), revision("a", 4, at="2026-01-15"))  # a clock was set back
    for until, current in (("2026-01-10", "a1"), ("2026-02-10", "a4"), (None, "a4")):
        assert ids(opened, replace(latest(Revision, event_id="a"), until=until)) == [current]


def test_words_are_found_whole(opened):
    window = dict.fromkeys(["at", "sweep_id", "exchange", "stream", "start", "end", "state", "problem"], "")
    add(
        opened, *(Coverage(window_id=word, rows=1, filing_ids=["x", word], **window) for word in ("a.b", "a.bc", "a-b"))
    )
    assert [found.window_id for found in opened.find(every(Coverage, filing_ids=Has("a.b")))] == ["a.b"]
    texts = {"often": "ferry ferry ferry 股息", "once": "ferry pier 股息 and more", "other": "ferryboat 股息"}
    add(opened, *(Indexed(at="", filing_id=name, day=f"2026-0{len(name)}", terms=texts[name]) for name in texts))
    for days, expected in ((Between(), ["often", "once"]), (Between(high="2026-04"), ["once"])):
        assert [name for name, _ in opened.search(["ferry", "股息"], days, 10)] == expected


def test_a_transaction_shows_whole_or_not_at_all(opened):
    with opened.transaction() as transaction:
        transaction.append(revision(str(n)) for n in range(500))
        assert (transaction.count(every(Revision)), opened.count(every(Revision))) == (500, 0)
    with pytest.raises(StoreError):
        add(opened, revision("fresh"), revision("0"))
    assert opened.count(every(Revision)) == 500
    assert ids(opened, Query(Revision, newest_first=True, offset=1, limit=400)) == [f"{n}1" for n in range(498, 98, -1)]


def test_transactions_take_turns(opened):
    def count_up():
        for _ in range(10):
            with opened.transaction() as transaction:
                transaction.append([revision("a", transaction.count(every(Revision)) + 1)])

    threads = [threading.Thread(target=count_up) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert [record.revision for record in opened.find(every(Revision))] == list(range(1, 31))


def test_deleting(opened):
    add(opened, revision("a"), revision("b"))
    opened.put_blobs({"x": b"1", "y": b"2"})
    with opened.transaction() as transaction:
        transaction.delete(every(Revision, event_id="a"))
        transaction.delete_blobs(["x"])
    assert (ids(opened, every(Revision)), dict(opened.blobs(["x", "y"]))) == (["b1"], {"y": b"2"})
    add(opened, revision("b", 2))
    with opened.transaction() as transaction:
        transaction.delete(latest(Revision))
    assert ids(opened, latest(Revision)) == ["b1"]


def test_a_lease_keeps_others_out_and_fences_its_last_holder(opened):
    with holding(opened, "run", 60) as stale:
        with pytest.raises(LeaseError, match="in the hands of"), holding(opened, "run", 60):
            pass
        stale.extend(0)
        with holding(opened, "run", 60), pytest.raises(LeaseError, match="taken over"):
            add(stale, Ending(at="", run_id="run", withheld_units=0, fresh=True))
    assert opened.count(every(Ending)) == 0
