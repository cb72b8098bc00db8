"""Events' rows, each kept once, and compressed search terms. No record is rewritten, so it takes no time."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "ledger_rows",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        *(sa.Column(name, TEXT, nullable=False) for name in ("at", "digest")),
        *(sa.Column(name, sa.LargeBinary(), nullable=False) for name in ("terms", "evidence")),
    )
    op.create_index("ledger_rows_digest", "ledger_rows", ["digest"], unique=True)
    for statement in PACKED_TERMS if op.get_bind().dialect.name == "sqlite" else ():
        op.execute(statement)


PACKED_TERMS = [
    "DROP TRIGGER ledger_search_added",
    "DROP TRIGGER ledger_search_removed",
    "CREATE TRIGGER ledger_search_added AFTER INSERT ON ledger_search BEGIN"
    " INSERT INTO ledger_search_fts(rowid, terms) VALUES (new.seq, unpacked_terms(new.terms)); END",
    "CREATE TRIGGER ledger_search_removed AFTER DELETE ON ledger_search BEGIN"
    " INSERT INTO ledger_search_fts(ledger_search_fts, rowid, terms)"
    " VALUES ('delete', old.seq, unpacked_terms(old.terms)); END",
]
