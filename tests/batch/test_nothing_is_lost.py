"""Downloads, files and options that could lose data with exit status 0."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import openpyxl
import pymupdf
import pytest

import exdate
from devtools.site import LOCAL_FLAGS
from tests.batch.test_revisions import form
from tests.helpers import listed, saved


@pytest.mark.parametrize("code", ["html_page", "truncated"])
def test_bytes_that_are_not_the_document_are_asked_for_again(cli, site, code):
    pdf = Path(form("a")).read_bytes()
    url = site.add("a.pdf", pdf[:-200] if code == "truncated" else b"<html>Back soon</html>", pdf)
    first = cli("run", listed(url), *LOCAL_FLAGS)
    assert (first.status, code in first.words) == (3, True)
    assert cli("resume", "--to", "out.csv").status == 0
    assert "cash_dividend" in Path("out.csv").read_text()


@pytest.mark.parametrize("name", ["mine.xlsx", "mine.csv", "mine.jsonl", "mine.parquet"])
def test_only_a_file_that_exdate_wrote_is_renewed(cli, name):
    exdate.run([form("a")])
    book = openpyxl.Workbook()
    book.active["A1"] = "my model"
    book.save(name) if name.endswith("xlsx") else saved(name, "my notes\n")
    before = Path(name).read_bytes()
    assert (cli("export", "--to", name).status, Path(name).read_bytes()) == (2, before)
    assert cli("export", "--to", name, "--overwrite").status == 0
    assert cli("export", "--to", name).status == 0


def test_the_ledger_is_never_overwritten(cli):
    exdate.run([form("a")], store="ledger.csv")
    refused = cli("export", "--store", "ledger.csv", "--to", "ledger.csv", "--overwrite")
    assert (refused.status, "the ledger itself" in refused.err) == (2, True)


def test_a_renewed_file_keeps_its_mode_and_its_link(cli):
    cli("run", listed(form("a")), "--to", "real.csv")
    Path("real.csv").chmod(0o640)
    Path("link.csv").symlink_to("real.csv")
    cli("run", listed(form("b", code="00012")), "--to", "link.csv")
    assert (Path("link.csv").is_symlink(), Path("real.csv").stat().st_mode & 0o777) == (True, 0o640)
    assert "00012" in Path("real.csv").read_text()


def test_a_store_that_has_published_nothing_replaces_no_file(cli):
    cli("run", listed(form("a")), "--to", "out.csv")
    before = Path("out.csv").read_bytes()
    assert cli("run", listed("missing.pdf"), "--store", "new.db", "--to", "out.csv").status == 3
    assert Path("out.csv").read_bytes() == before


def test_a_path_is_not_read_as_a_url(cli, tmp_path):
    assert cli("run", listed(form("a")), "--store", "a?b.db", "--to", "x%41?.db").status == 0
    assert {path.name for path in tmp_path.glob("*.db")} == {"a?b.db", "x%41?.db"}


@pytest.mark.parametrize("arguments", [["postgresql://u:hunter2@h/db"], ["--store", "user=u password=hunter2"]])
def test_a_misplaced_password_is_not_echoed(cli, arguments):
    refused = cli("export", *arguments)
    assert (refused.status, "hunter2" in refused.words) == (2, False)


def test_no_value_of_a_repeated_option_is_dropped(cli):
    exdate.run([form(code, code=code) for code in ("00012", "00013", "00014")])
    assert {row["stock_code"] for row in cli("export", "--stock", 12, "--stock", 14).rows} == {"00012", "00014"}
    assert "--type takes one value" in cli("export", "--type", "cash_dividend", "--type", "bonus_issue").err


def test_chinese_is_printed_whatever_the_encoding():
    exdate.run([form("a", "zh", issuer="紙燈籠有限公司")])
    command = [sys.executable, "-m", "exdate", "show", next(iter(exdate.events())).event_id]
    shown = subprocess.run(command, capture_output=True, check=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert "紙燈籠有限公司" in shown.stdout.decode()


@pytest.mark.parametrize("made_as_text", [False, True])
def test_plain_sql_compares_amounts_in_sqlite(cli, made_as_text):
    exdate.run([form("a", declared="HKD 5.3 per share"), form("b", code="00012", declared="HKD 12.50 per share")])
    cli("export", "--to", "out.db")
    with closing(sqlite3.connect("out.db")) as database:
        database.execute("CREATE VIEW mine AS SELECT * FROM exdate_cash_dividend")
        if made_as_text:
            database.executescript(
                "ALTER TABLE exdate_cash_dividend DROP COLUMN declared_per_share;"
                "ALTER TABLE exdate_cash_dividend ADD COLUMN declared_per_share TEXT;"
                "UPDATE exdate_cash_dividend SET declared_per_share = printed ->> 'declared_per_share';"
            )
    assert cli("export", "--to", "out.db").status == cli("check", "--to", "out.db").status == 0
    with closing(sqlite3.connect("out.db")) as database:
        query = "SELECT printed ->> 'declared_amount' FROM mine WHERE declared_per_share > 10"
        assert database.execute(query).fetchall() == [("12.50",)]


def test_a_folder_is_published_by_issuer_and_its_other_documents_are_archived(cli, tmp_path):
    (tmp_path / "in" / "deep").mkdir(parents=True)
    for name in (form("a"), form("b", code="00012"), form("c", code="00013", declared="HKD -1 per share")):
        Path(name).rename(tmp_path / "in" / "deep" / Path(name).name)
    with pymupdf.open() as other:
        other.new_page().insert_text((72, 72), "List of directors and their roles and functions")
        other.save("in/directors.pdf")
    ran = cli("run", "in", "--json")
    effects = {Path(one["source"]).stem: (bool(one["receipt"]), one["effect"]) for one in ran.rows[0]["targets"]}
    assert (ran.status, effects["c"][0], effects["directors"][1]) == (3, False, "archived")
    assert len(cli("export").rows) == 2


def test_documents_are_run_as_a_list_of_them_is(cli):
    assert cli("run", form("a"), form("b", code="00012")).status == 0
    assert len(cli("export").rows) == 2


def test_a_discovered_filing_that_fails_to_download_counts_until_it_arrives(cli, site):
    url = site.add("a.pdf", b"<html>Back soon</html>", Path(form("a", code="00012")).read_bytes())
    rows = saved("found.csv", f"url,id,stock_code,required\n{url},hkex:1,00012,no\n")
    assert cli("run", rows, *LOCAL_FLAGS).status == cli("status").status == 3
    assert cli("resume").status == cli("status").status == 0
    assert len(cli("export").rows) == 1


def test_parse_replaces_only_its_own_csv(cli):
    saved("mine.csv", "my notes\n")
    assert [cli("parse", form("a"), "--csv", "mine.csv", *more).status for more in ([], ["--overwrite"], [])] == [
        2,
        0,
        0,
    ]


def test_python_runs_a_folder():
    form("filings/a")
    assert len(exdate.run("filings").event_ids) == 1
