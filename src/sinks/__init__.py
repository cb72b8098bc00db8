"""Where published events are delivered. Nothing here imports a driver until its sink is used."""

from collections.abc import Iterable
from typing import Any

from ..core.hooks import hookimpl
from ..core.sinks import DatabaseSink, Digits, FileSink, Sink

DECIMAL_38_18 = Digits(38, 18, 20)


def _file(name: str, entry: str, *suffixes: str, **declared: Any) -> Sink:
    return FileSink(name=name, entry=f"{__name__}.files.{entry}", suffixes=suffixes, **declared)


def _database(name: str, entry: str, schemes: str, **declared: Any) -> Sink:
    declared = {"extra": name} | declared
    return DatabaseSink(name=name, entry=f"{__name__}.databases.{entry}", schemes=tuple(schemes.split()), **declared)


@hookimpl
def exdate_sinks() -> Iterable[Sink]:
    sql = "sql:SqlDatabase"
    return [
        _file("csv", "text:write_csv", ".csv"),
        _file("jsonl", "text:write_json_lines", ".jsonl", ".ndjson"),
        _file("excel", "excel:write_workbook", ".xlsx", extra="excel"),
        _file("parquet", "parquet:write_parquet", ".parquet", extra="parquet", digits=DECIMAL_38_18),
        _file("iso20022", "iso20022:write_messages", folder=True, history=True, digits=Digits(14, 13, 14)),
        _file("zipline", "zipline:write_adjustments", folder=True),
        _database("sqlite", sql, "sqlite", suffixes=(".db", ".sqlite", ".sqlite3"), extra=None, atomic=True),
        _database("postgres", sql, "postgresql postgres", atomic=True),
        _database("mysql", sql, "mysql mariadb", atomic=True, digits=Digits(65, 30, 35)),
        _database("duckdb", "duckdb:DuckDatabase", "duckdb", suffixes=(".duckdb",), atomic=True, digits=DECIMAL_38_18),
        _database("mongodb", "mongodb:MongoDatabase", "mongodb", digits=Digits(34, 34, 34)),
        _database("clickhouse", "clickhouse:ClickHouseDatabase", "clickhouse clickhouses chdb", digits=DECIMAL_38_18),
        _database("neo4j", "neo4j:Neo4jDatabase", "neo4j bolt"),
        _database(
            "surrealdb", "surrealdb:SurrealDatabase", "surrealdb surrealdbs surrealkv", digits=Digits(28, 28, 28)
        ),
    ]
