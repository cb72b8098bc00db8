"""Guesses a `format.yaml` from samples."""

from collections.abc import Sequence

from ...core.errors import UsageError
from ...core.pdf.document import Document
from ...core.pipeline.toolkit import Toolkit
from . import forms, notices
from .guesses import Survey
from .sharing import shared

__all__ = ["Survey", "survey"]


def survey(name: str, documents: Sequence[Document], toolkit: Toolkit, event: str | None) -> Survey:
    """It has what the samples share."""
    if event and event not in toolkit.event_types:
        raise UsageError(f"There is no event type {event}. The types are: {', '.join(toolkit.event_types)}.")
    each = [notices.survey(name, one) or forms.survey(name, one, toolkit, event) for one in documents]
    if len({"frame" in one.spec for one in each}) > 1:
        raise UsageError("Some samples are announcements under a masthead and some are forms. Draft each kind apart.")
    found = shared(each)
    if not found.spec["fields"]:
        raise UsageError("The samples share no label, column or phrase with a value. Draft from one of them.")
    return found._replace(spec=found.spec | {"event": event}) if event else found
