"""Names for content."""

import hashlib

from pydantic_core import to_json


def digest(*values: object) -> str:
    """The SHA-256 of the values as JSON."""
    return hashlib.sha256(to_json(values)).hexdigest()
