"""The pages' own words, in English or Traditional Chinese."""

import re
from functools import cache
from pathlib import Path

import yaml

_RANGE = re.compile(r"\b(en|zh)\b[^,;]*(?:;\s*q=(\d(?:\.\d+)?))?", re.IGNORECASE)


def language_of(accepted: str) -> str:
    """From an `Accept-Language` header."""
    best = max(_RANGE.findall(accepted), key=lambda found: float(found[1] or 1), default=("en", ""))
    return "zh-Hant" if best[0].lower() == "zh" else "en"


def translate(language: str, words: str, *values: object) -> str:
    """A name from the code, such as `ex_date`, is given with spaces. Each `{}` takes a value."""
    plain = str(words).replace("_", " ")
    found = plain if language == "en" else words_in(language).get(plain, plain)
    return found.format(*values) if values else found


@cache
def words_in(language: str) -> dict[str, str]:
    words: dict[str, str] = yaml.load(Path(__file__).with_name(f"{language}.yaml").read_bytes(), yaml.BaseLoader)
    return words
