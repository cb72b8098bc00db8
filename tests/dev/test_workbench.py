import json
import os
import subprocess
import sys
from pathlib import Path

import pymupdf
import pytest

import exdate
from devtools.typesetting.dividend_forms import dividend_form
from devtools.typesetting.paper import Paper
from devtools.typesetting.tutorial import notices
from exdate.dev import trial
from tests.helpers import codes, saved

NOTICES = notices()


def run_pytest(*arguments):
    return subprocess.run([sys.executable, "-m", "pytest", "-q", *arguments], capture_output=True, text=True).stdout


def edit(path, old, new):
    text = Path(path).read_text("utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new), "utf-8")


def approve():
    for path in Path().rglob("*.expected.yaml"):
        path.write_text(path.read_text("utf-8").replace("reviewed: false", "reviewed: true"), "utf-8")


@pytest.fixture
def drafted(cli):
    result = cli("dev", "new", "coupon", "--from", saved("coupon.pdf", NOTICES["coupon"]), "--plugins", "plugins")
    assert "Outcome: accepted" in result.out
    return Path("plugins/coupon")


def test_the_tutorial_from_one_pdf_to_published_events(drafted, cli):
    assert all("1 failed, 2 passed" in run_pytest("plugins") for _ in range(2))
    approve()
    assert "3 passed" in run_pytest("plugins")
    second = saved(drafted / "samples" / "second.pdf", NOTICES["coupon_reworded"])
    assert 'the nearest is "Date of payment" on page 1' in cli("dev", "explain", second, "--plugins", "plugins").words
    edit(drafted / "format.yaml", "en: Payment date", "en: [Payment date, Date of payment]")
    assert exdate.run(["coupon.pdf", second], plugins="plugins").published
    assert sorted(str(event.amount_per_note) for event in exdate.events(plugins="plugins")) == ["21.25", "212.50"]
    assert len(cli("export").rows) == 2  # without the plugin too


def test_changed_output_fails_with_a_diff_until_it_is_updated_and_looked_at(drafted):
    run_pytest("plugins")
    approve()
    edit(drafted / "plugin.py", "amount_per_note: Money", "amount_per_note: Money | None = None\n    extra: str")
    edit(drafted / "format.yaml", "  paying_agent:", "  extra:")
    assert "+    extra: Paper Lantern Trustees" in run_pytest("plugins")
    assert "1 failed" in run_pytest("plugins", "--exdate-update")
    approve()
    assert "3 passed" in run_pytest("plugins")


def test_a_format_fails_without_a_sample_or_if_it_claims_anothers(drafted):
    (drafted / "samples" / "coupon.pdf").unlink()
    edit(drafted / "format.yaml", "marker: CP01", "marker: EF001")
    report = run_pytest("plugins")
    assert ("has no sample" in report, "belongs to another format" in report) == (True, True)


def test_a_drafted_package_installs_and_is_found(cli, tmp_path):
    cli("dev", "new", "coupon", "--from", saved("coupon.pdf", NOTICES["coupon"]), "--package")
    install = ["install", "--quiet", "--no-index", "--no-build-isolation", "--target", "site", "./exdate_coupon"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    command, environment = (
        [sys.executable, "-m", "exdate", "parse", "coupon.pdf"],
        {"PYTHONPATH": str(tmp_path / "site")},
    )
    assert subprocess.run(command, env=os.environ | environment, capture_output=True).returncode == 0


def test_a_draft_fills_a_known_type_where_one_fits(cli):
    result = cli("dev", "new", "other", "--from", saved("a.pdf", dividend_form(form="XY99")), "--plugins", "plugins")
    assert ("accepted, final HKD 4.50" in result.out, Path("plugins/other/plugin.py").exists()) == (True, False)


def test_a_draft_from_a_form_without_rules(cli):
    paper = Paper()
    paper.text(50, 80, "Interest Notice", 16, bold=True)
    paper.text(50, 120, "Stock code: 99301")
    paper.text(50, 140, "Payment date")
    paper.text(250, 140, "1 April 2026")
    cli("dev", "new", "interest", "--from", saved("a.pdf", paper.pdf()), "--plugins", "plugins")
    (event,) = exdate.parse("a.pdf", plugins="plugins").events
    assert (event.stock_code, event.payment_date.day) == ("99301", 1)


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("format.yaml", "marker:", "markr:", "format.yaml:3: markr: 'markr' is no key; did you mean 'marker'?"),
        ("format.yaml", "  payment_date:", "  paymnt_date:", "did you mean 'payment_date'?"),
        ("format.yaml", "  coupon_rate:", "  issuer:", "issuer is given twice"),
        ("format.yaml", "fields:", "fields: [", "format.yaml:"),
        ("plugin.py", "from datetime", "from nowhere", "No module named 'nowhere' at"),
        ("plugin.py", "class Coupon(Event):", "class Coupon(Event)", "SyntaxError"),
        ("plugin.py", "return [Coupon]", "return 1 / 0", "ZeroDivisionError"),
        ("plugin.py", "def exdate_event_types", "def exdate_types", "exdate_types"),
        ("plugin.py", "Percent | None", "float | None", "coupon_rate cannot be"),
    ],
)
def test_a_broken_plugin_is_named_and_other_documents_go_on(drafted, cli, file, old, new, message):
    edit(drafted / file, old, new)
    with pytest.warns(UserWarning, match="The plugin coupon did not load") as caught:
        form, own = exdate.parse_all([saved("form.pdf", dividend_form()), "coupon.pdf"], plugins="plugins")
    assert message in str(caught[0].message)
    assert (form.outcome, own.outcome, message in own.reasons[0].message) == ("accepted", "unsupported", True)
    assert cli("formats", "--plugins", "plugins").status == 1


def test_a_stage_can_be_replaced_and_its_exception_names_the_line(drafted):
    edit(drafted / "format.yaml", "fields:", "stages: {deserialize: mine}\nfields:")
    edit(drafted / "plugin.py", "@hookimpl", "def mine(block):\n    return block.nothing\n\n\n@hookimpl")
    (reason,) = exdate.parse("coupon.pdf", plugins="plugins").reasons
    line = (drafted / "plugin.py").read_text().splitlines().index("    return block.nothing") + 1
    assert (reason.message.startswith("coupon raised AttributeError"), f"plugin.py:{line}" in reason.message) == (
        True,
        True,
    )


def test_a_tie_names_both_formats_unless_the_url_proposes_one(drafted):
    edit(drafted / "format.yaml", "marker: CP01", "marker: EF001")
    tied = exdate.parse(saved("a.pdf", dividend_form()), plugins="plugins")
    assert (codes(tied), "coupon and hkex_dividend_form" in tied.reasons[0].message) == (["format_tie"], True)
    assert exdate.parse(saved("ef001.pdf", dividend_form()), plugins="plugins").outcome == "accepted"


def test_inspect_prints_the_stages_and_boxes_the_evidence(cli):
    words = cli("dev", "inspect", saved("a.pdf", dividend_form())).words
    for line in (
        "ROW Record date | 22 May 2026",
        "record_date ← Record date: 22 May 2026",
        "keep record_date = 2026-05-22",
    ):
        assert line in words
    picture, box = (
        pymupdf.Pixmap("a-pages/page-1.png"),
        trial("a.pdf").reading.events[0].evidence["record_date"][0].bbox,
    )
    red, green, _ = picture.pixel(*(int((edge + 1.5) * picture.height / 842) for edge in box[:2]))
    assert green > red + 20


def test_things_show_themselves_and_text_stays_text():
    tried = trial(saved("a.pdf", dividend_form(title="<script>")))
    shown = [tried, tried.reading.events, tried.pdf_blocks, tried.text_blocks]
    for markup in (tried.page()._repr_svg_(), *(thing._repr_html_() for thing in shown)):
        assert ("&lt;script&gt;" in markup, "<script>" in markup) == (True, False)


def test_score_counts_by_format_and_field_and_compares(cli):
    def label(name, amount):
        return {
            "file": name,
            "covers": ["cash_dividend"],
            "events": [{"type": "cash_dividend", "declared_amount": amount}],
        }

    saved("set/a.pdf", dividend_form())
    saved("set/b.pdf", dividend_form())
    saved("set/labels.jsonl", "\n".join(json.dumps(label(name, "4.5")) for name in ("a.pdf", "b.pdf")))
    assert cli("dev", "score", "set", "--save", "before.json").status == 0
    saved("set/a.pdf", dividend_form(declared="HKD 4.60 per share"))
    saved("set/b.pdf", dividend_form(record=None))
    result = cli("dev", "score", "set", "--compare", "before.json")
    for part in (
        "hkex_dividend_form 0 1 1",
        "cash_dividend.declared_amount 0 1 1",
        "a.pdf: right → wrong",
        "b.pdf: right → held",
    ):
        assert part in result.words
    assert result.status == 1
