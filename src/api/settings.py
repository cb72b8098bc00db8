"""Keyword settings, as the command line would take them."""

import warnings
from collections.abc import Mapping
from typing import Any

from ..batch.setup.plugins import load_toolkit, reload_toolkit
from ..batch.setup.settings import Settings


def loaded(given: Mapping[str, Any]) -> Settings:
    settings = Settings.load(**given)
    toolkit = reload_toolkit(settings.plugins) if settings.plugins else load_toolkit(())
    for problem in toolkit.problems:
        warnings.warn(problem, stacklevel=3)
    return settings
