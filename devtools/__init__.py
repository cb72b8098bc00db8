"""Tools for working on exdate. They are not installed."""
