"""The first schema."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
TYPES: dict[str, Any] = {"text": TEXT, "json": sa.Text(), "integers": sa.BigInteger(), "flags": sa.Boolean()}


def records(table: str, *indexes: str, unique: str = "", **columns: str) -> None:
    """Columns are listed by type. A name that ends in `?` may be null."""
    name = f"ledger_{table}"
    op.create_table(
        name,
        sa.Column("seq", SERIAL, primary_key=True),
        *(
            sa.Column(column.rstrip("?"), TYPES[kind], nullable=column.endswith("?"))
            for kind, names in columns.items()
            for column in names.split()
        ),
    )
    for index in filter(None, (*indexes, unique)):
        op.create_index("_".join([name, *index.split()]), name, index.split(), unique=index == unique)


def upgrade() -> None:
    records("sweeps", "sweep_id seq", text="at sweep_id exchange base_url start end", flags="finished", json="scope")
    records(
        "coverage",
        "sweep_id",
        "window_id seq",
        text="at window_id sweep_id exchange stream start end state problem?",
        integers="rows",
        json="filing_ids",
    )
    records(
        "filings",
        "source_key",
        "stock_code",
        "released_at",
        "queued",
        "sha256",
        "filing_id seq",
        text="at filing_id exchange? source source_key released_at? stock_code? language? title state"
        " sha256? type taxonomy text?",
        integers="metadata_version",
        flags="required queued",
        json="companies categories raw tags event_tags references",
    )
    records(
        "texts",
        "sha256 seq",
        text="at sha256 version method content",
        integers="characters page_count",
        json="empty_pages",
    )
    records("search", "filing_id", text="at filing_id day terms")
    records("embeddings", "sha256", text="at sha256 content model version packed", json="places")
    records(
        "dead_letters",
        "open",
        "letter_id seq",
        text="at letter_id stage source run_id? version code message",
        flags="open",
    )
    records("runs", unique="run_id", text="at run_id kind list_path?", integers="size", json="settings")
    records(
        "targets",
        unique="run_id position",
        text="at run_id source source_key unit id? stock_code? format? sha256? released_at? event_id?",
        integers="position",
        flags="required",
    )
    records("sightings", "run_id position", "sha256", text="at run_id sha256?", integers="position", json="reasons")
    records(
        "attempts",
        "attempt_id",
        "sha256",
        text="at attempt_id sha256 versions pages? outcome confidence format? summary",
        integers="rank",
        json="reasons verdicts messages events denials tags",
    )
    records(
        "standings",
        "run_id position",
        "sha256",
        "source_key",
        "open security",
        "attempt_id",
        "sighted seq",
        text="at sighted source_key source sha256? run_id unit attempt_id? question? outcome"
        " confidence summary effect security?",
        integers="position receipt?",
        flags="open withheld",
        json="reasons decisions event_ids may_revise",
    )
    records(
        "decisions",
        "filing",
        unique="decision_id",
        text="at decision_id filing action author why",
        json="rules details",
    )
    records(
        "consultations",
        "attempt_id",
        "state at",
        "call_id seq",
        text="at call_id attempt_id model state reply",
        json="prompt usage proposals",
    )
    records(
        "claims",
        "bucket",
        "event_id",
        "sha256",
        "receipt",
        "slot seq",
        text="at event_id type security stock_code? ex_date? source released_at? slot sha256 attempt_id bucket role",
        integers="receipt rank",
        json="row follows precedes",
    )
    records(
        "revisions",
        "stock_code",
        "ex_date",
        "receipt",
        "type",
        "security",
        "event_id seq",
        unique="event_id revision",
        text="at event_id type security stock_code? ex_date? source released_at?",
        integers="receipt revision",
        flags="withdrawn final",
        json="row",
    )
    records(
        "receipts",
        "run_id",
        unique="number",
        text="at run_id unit digest",
        integers="number targets revisions",
        json="rejected",
    )
    records("endings", "run_id seq", text="at run_id", integers="withheld_units", flags="fresh")
    op.create_table(
        "ledger_blobs", sa.Column("sha256", TEXT, primary_key=True), sa.Column("data", sa.LargeBinary, nullable=False)
    )
    op.create_table(
        "ledger_leases",
        sa.Column("name", TEXT, primary_key=True),
        sa.Column("holder", TEXT, nullable=False),
        sa.Column("token", sa.BigInteger, nullable=False),
        sa.Column("expires", TEXT, nullable=False),
    )
    for statement in SEARCH_INDEX[op.get_bind().dialect.name]:
        op.execute(statement)


SEARCH_INDEX = {
    "sqlite": [
        "CREATE VIRTUAL TABLE ledger_search_fts"
        " USING fts5(terms, content=ledger_search, content_rowid=seq, tokenize=ascii)",
        "CREATE TRIGGER ledger_search_added AFTER INSERT ON ledger_search BEGIN"
        " INSERT INTO ledger_search_fts(rowid, terms) VALUES (new.seq, new.terms); END",
        "CREATE TRIGGER ledger_search_removed AFTER DELETE ON ledger_search BEGIN"
        " INSERT INTO ledger_search_fts(ledger_search_fts, rowid, terms) VALUES ('delete', old.seq, old.terms); END",
    ],
    "postgresql": [
        "ALTER TABLE ledger_search ADD vector tsvector GENERATED ALWAYS AS (to_tsvector('simple', terms)) STORED",
        "CREATE INDEX ledger_search_vector ON ledger_search USING gin (vector)",
    ],
}
