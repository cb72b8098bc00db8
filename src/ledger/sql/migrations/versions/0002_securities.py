"""The exchange's list of securities."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

TEXT = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "ledger_securities",
        sa.Column("seq", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        *(sa.Column(name, TEXT, nullable=name == "isin") for name in ("at", "stock_code", "name", "isin")),
        sa.Column("board_lot", sa.BigInteger()),
    )
    op.create_index("ledger_securities_stock_code_seq", "ledger_securities", ["stock_code", "seq"])
