"""What was stored with the released commit, 2578b73, opens whole, and what its manual shows still runs.

The files here were written by that commit or copied from its manual. Never change them to make a test pass.
"""

import json
import lzma
import subprocess
import sys
from pathlib import Path

import pytest

import exdate
from devtools.typesetting.dividend_forms import UPDATE, dividend_form
from exdate import formats_utils
from exdate.ledger import open_store
from tests.helpers import PROJECT, saved

HERE = Path(__file__).parent
COUPON = PROJECT / "examples" / "tutorial" / "coupon.pdf"
ANSWERS = json.loads(lzma.decompress((HERE / "answers.json.xz").read_bytes()))


@pytest.fixture
def _ledger():
    saved("exdate.db", lzma.decompress((HERE / "ledger.db.xz").read_bytes()))


def has_all_of(now, then):
    """Later releases may add keys, and derive an ex-date where there was none."""
    if isinstance(then, dict):
        if now.get("ex_date_state") == "derived":
            now = now | {"ex_date": None, "ex_date_state": then["ex_date_state"]}
        return all(name in now and has_all_of(now[name], value) for name, value in then.items())
    return len(now) == len(then) and all(map(has_all_of, now, then)) if isinstance(then, list) else now == then


@pytest.mark.usefixtures("_ledger")
@pytest.mark.parametrize("command", ANSWERS)
def test_the_ledger_gives_the_same_answers(cli, command):
    rows = cli(*command.split(), *["--json"] * (command != "export")).rows
    assert rows
    assert has_all_of(rows, list(map(json.loads, ANSWERS[command])))


@pytest.mark.usefixtures("_ledger")
def test_the_ledger_passes_its_check_and_is_searched_and_copied(cli, new_store):
    copy = new_store()
    assert [cli(*words).status for words in (["check"], ["backup", copy], ["check", "--store", copy])] == [0, 0, 0]
    assert len(cli("search", "lighthouse", "--json", "--store", copy).rows) == 1


@pytest.mark.usefixtures("_ledger")
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet", "out.duckdb"])
def test_its_events_are_delivered_with_todays_columns(cli, name):
    assert cli("export", "--to", name).status == 0
    assert len(exdate.events().to_pandas()) == len(ANSWERS["export"])


@pytest.mark.usefixtures("_ledger")
def test_its_decisions_hold_and_its_events_are_revised_under_their_ids(cli):
    (before,) = exdate.events(stock="99202")
    assert exdate.run([saved("update.pdf", dividend_form(code="99202", **UPDATE, payment="12 June 2026"))]).published
    (after,) = exdate.events(stock="99202")
    assert (after.event_id, after.revision) == (before.event_id, 2)
    cli("resume")
    assert len(exdate.events(stock="99201")) == 1  # it had been confirmed
    assert cli("check").status == 0


@pytest.mark.usefixtures("_ledger")
def test_a_replay_keeps_every_event(cli):
    before = {event.event_id for event in exdate.events()}
    cli("replay", "--publish")
    assert before <= {event.event_id for event in exdate.events()}
    assert cli("check").status == 0


@pytest.fixture(params=["postgres", "mongodb"])
def released_server(request, _ledger, cli, monkeypatch):
    """The same ledger on a server, in the released layout: each record has its own row, and no later table exists."""
    url = request.getfixturevalue(request.param)()
    with monkeypatch.context() as patched:
        for module in ("sql.store", "mongo.writing"):
            patched.setattr(f"exdate.ledger.{module}.to_store", lambda records, _: records)
        assert cli("backup", url).status == 0
    with open_store(url) as store:
        if request.param == "mongodb":
            store.database.drop_collection("ledger_rows")
            store.database.ledger_state.update_one({"_id": "format"}, {"$set": {"version": 1, "layouts": []}})
        else:
            with store.engine.begin() as connection:
                connection.exec_driver_sql("DROP TABLE ledger_rows, ledger_securities")
                connection.exec_driver_sql("UPDATE ledger_version SET version_num = '0001'")
    monkeypatch.setenv("EXDATE_STORE", url)


@pytest.mark.usefixtures("released_server")
def test_a_server_in_the_released_layout_gives_the_same_answers_and_takes_more(cli):
    for command, lines in ANSWERS.items():
        rows = cli(*command.split(), *["--json"] * (command != "export")).rows
        assert has_all_of(rows, list(map(json.loads, lines))), command
    assert exdate.run([saved("update.pdf", dividend_form(code="99202", **UPDATE, payment="12 June 2026"))]).published
    assert (exdate.events(stock="99202")[0].revision, cli("check").status) == (2, 0)


@pytest.mark.usefixtures("_ledger")
def test_a_kill_in_mid_migration_loses_nothing(cli):
    dies = "import os, exdate, alembic.operations as o; o.Operations.execute = lambda *_: os.kill(os.getpid(), 9)"
    assert subprocess.run([sys.executable, "-c", f"{dies}; exdate.events()"]).returncode == -9
    assert has_all_of(cli("export").rows, list(map(json.loads, ANSWERS["export"])))
    assert (cli("archive", "tags").status, len(cli("search", "lighthouse", "--json").rows), cli("check").status) == (
        0,
        1,
        0,
    )


def plugin(name):
    for path in (HERE / "plugins" / name).iterdir():
        saved(f"plugins/{name}/{path.stem}", path.read_bytes())
    return "plugins"


@pytest.mark.parametrize("name", ["coupon", "coupon_notice"])
def test_its_format_plugins_run(name):
    (event,) = exdate.parse(COUPON, plugins=plugin(name)).events
    assert (event.type, event.payment_date is not None) == (name, True)


def test_its_sink_plugin_runs(cli):
    exdate.run([saved("form.pdf", dividend_form())])
    assert cli("export", "--to", "out.codes", "--plugins", plugin("codes")).status == 0
    assert Path("out.codes").read_text() == "99101"


def test_its_python_runs(tmp_path):
    for name in ("src", "examples"):
        (tmp_path / name).symlink_to(PROJECT / name)
    names = {}
    exec((HERE / "use.py.txt").read_text(), names)
    assert len(names["frame"]) == 4


def test_the_names_that_it_offers_are_there():
    """Those that its manual shows, and those that a plugin needs beside them."""
    from exdate.dev import draft_plugin, trial
    from exdate.sinks.databases import Database

    assert all(map(callable, (draft_plugin, trial, Database)))
    assert set((HERE / "kit_names.txt").read_text().split()) <= set(formats_utils.__all__)
