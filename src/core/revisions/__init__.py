"""How documents make up an event: which event a statement is about, in what order, and to what end."""

from .history import History, revises
from .relating import NEEDS_ORDER, RULE, Link, Placement, relate
from .statement import Release, Statement

__all__ = ["NEEDS_ORDER", "RULE", "History", "Link", "Placement", "Release", "Statement", "relate", "revises"]
