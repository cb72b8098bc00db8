"""Alembic's entry point. The caller supplies a connection that already holds the write lock."""

from alembic import context

context.configure(**context.config.attributes)
context.run_migrations()
