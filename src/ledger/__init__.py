"""The append-only record of every run, behind one narrow protocol."""

from .opening import open_store
from .store import Store

__all__ = ["Store", "open_store"]
