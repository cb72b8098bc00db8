"""The schema of a form's `format.yaml`."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

Phrases = Annotated[tuple[str, ...], BeforeValidator(lambda given: [given] if isinstance(given, str) else given)]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class FieldSpec(Strict):
    en: Phrases = ()
    zh: Phrases = ()
    optional: bool = False
    from_marker: bool = False  # the form's marker, not a row, gives the value
    choices: dict[str, Phrases] = {}
    parts: dict[str, str] = {}  # other fields that the same cell states
    columns: dict[str, Phrases] = {}  # the headers of a table in the cell
    optional_columns: Phrases = ()  # those that may be missing or empty


class Stages(Strict):
    """Names of functions in the folder's `plugin.py` that replace the kit's."""

    pdf_filter: str | None = None
    text_extract: str | None = None
    deserialize: str | None = None


class FormSpec(Strict):
    description: str
    version: int = 1
    event: str
    marker: Annotated[Phrases, Field(min_length=1)]
    layout: Literal["ruled", "unruled"] = "ruled"
    numbered: bool = False
    utc_offset: Annotated[str, Field(pattern=r"^[+-]\d\d:\d\d$")] = "+08:00"
    fields: Annotated[dict[str, FieldSpec], Field(min_length=1)]
    headings: Phrases = ()  # they have no text of their own
    ignore: Phrases = ()  # rows, sections and loose lines that state no term
    stages: Stages = Stages()
