"""100,000 events to each of the bulk sinks."""

import os
import tempfile
import uuid
from collections.abc import Iterator
from pathlib import Path

import psycopg

from .ledgers import large_ledger
from .measuring import Figure, exdate


def sinks() -> Iterator[Figure]:
    server, name = os.environ.get("EXDATE_TEST_POSTGRES"), f"exdate_{uuid.uuid4().hex}"
    if not server:
        raise SystemExit("Start it through devtools/services/with-services, which provides PostgreSQL.")
    with tempfile.TemporaryDirectory() as folder, psycopg.connect(server, autocommit=True) as admin:
        store = large_ledger(Path(folder))
        admin.execute(f"CREATE DATABASE {name}")
        places = {"PostgreSQL": f"{server.rpartition('/')[0]}/{name}", "DuckDB": "a.duckdb", "Parquet": "a.parquet"}
        try:
            for sink, place in places.items():
                used = exdate("export", "--store", store, "--to", place, cwd=Path(folder))
                result = f"{used.wall:.1f} s ({used.cpu:.1f} s of CPU), {used.megabytes:.0f} MB"
                yield Figure(f"100,000 events to {sink}", result, "20 s", used.wall < 20)
        finally:
            admin.execute(f"DROP DATABASE {name}")
