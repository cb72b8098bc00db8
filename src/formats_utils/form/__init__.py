"""A whole reader for a ruled form of labels and values, described by a `format.yaml`."""

from .loading import load_form

__all__ = ["load_form"]
