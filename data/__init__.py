"""Data files that ship with exdate."""
