import json

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import exdate
from devtools.typesetting.dividend_forms import dividend_form
from exdate.ledger import open_store
from exdate.ledger.records import StoredRow
from exdate.ledger.sql import migrating, schema
from exdate.ledger.stored_rows import stored_row
from tests.helpers import saved

pytestmark = pytest.mark.parametrize("new_store", ["sqlite", "postgres"], indirect=True)

ROWS = schema.TABLES[StoredRow]


def execute(url, statement):
    with open_store(url) as opened, opened.engine.begin() as connection:
        connection.execute(sa.text(statement) if isinstance(statement, str) else statement)


def is_declared(name, *_):
    """Each engine's search index is its own."""
    return "_fts" not in (name or "") and "vector" not in (name or "")


def test_the_migrations_give_the_schema_that_the_records_define(store):
    with open_store(store, create=True) as opened, opened.engine.connect() as connection:
        context = MigrationContext.configure(
            connection, opts={"version_table": migrating.VERSION_TABLE, "include_name": is_declared}
        )
        assert (compare_metadata(context, schema.metadata), context.get_current_revision()) == ([], migrating.HEAD)


def test_a_store_from_a_newer_version_is_refused(store, cli):
    exdate.run([])
    execute(store, "UPDATE ledger_version SET version_num = '9999'")
    result = cli("status")
    assert (result.status, "newer exdate" in result.err) == (1, True)


@pytest.mark.parametrize(
    ("damage", "finding"),
    [
        (schema.blobs.update().values(data=b"x"), "are damaged"),
        ("DELETE FROM ledger_blobs WHERE sha256 IN (SELECT sha256 FROM ledger_claims)", "are missing"),
        (("4.50", "5.40"), "Receipt 1 does not match"),
        (("05 June", "07 July"), "not on the retained page"),
        (ROWS.update().values(evidence=b"x"), "lost or damaged the event row"),
        (ROWS.delete(), "lost or damaged the event row"),
        ("DELETE FROM ledger_revisions", "Receipt 1 does not match"),
        ("DELETE FROM ledger_attempts", "The reading behind"),
        ("DELETE FROM ledger_receipts", "receipt is missing"),
    ],
)
def test_check_finds_damage(store, cli, damage, finding):
    exdate.run([saved("a.pdf", dividend_form())])
    assert cli("check").status == 0
    if isinstance(damage, tuple):
        (row,) = cli("export").rows
        altered = stored_row(json.loads(json.dumps(row).replace(*damage)), "")
        damage = ROWS.update().values(terms=altered.terms, evidence=altered.evidence)
    execute(store, damage)
    result = cli("check")
    assert (result.status, finding in result.words) == (1, True)
