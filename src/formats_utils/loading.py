"""A `format.yaml` as a plugin."""

import re
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from types import ModuleType

from ..core.events.event import Event
from ..core.hooks import hookimpl
from ..core.plugin.format import Format
from . import spec_mistakes, spec_types
from .form.loading import form_format
from .format_spec import FormatSpec
from .notice.loading import notice_format
from .prose.loading import load_prose
from .yaml_spec import load_spec, refuse

_PROSE = re.compile(rb"(?m)^layout: *prose\b")


class FormatFile:
    """The format is named after the file's folder. `module` has the functions that `stages` names."""

    def __init__(self, path: Path, module: ModuleType | None = None) -> None:
        self._path, self._module = path, module

    @cached_property
    def _spec(self) -> FormatSpec | None:
        """The prose engine has a schema of its own."""
        return None if _PROSE.search(self._path.read_bytes()) else load_spec(self._path, FormatSpec)

    @hookimpl
    def exdate_event_types(self, event_types: dict[str, type[Event]]) -> list[type[Event]]:
        if not self._spec:
            return []
        refuse(self._path, spec_types.mistakes(self._spec, event_types))
        declared = spec_types.declared_type(self._spec, event_types)
        return [declared] if declared else []

    @hookimpl
    def exdate_formats(self, event_types: dict[str, type[Event]]) -> list[Format]:
        if not (spec := self._spec):
            return [load_prose(self._path, event_types)]
        refuse(self._path, spec_mistakes.mistakes(spec, event_types, self._module))
        format = (form_format if spec.is_form else notice_format)(self._path.parent.name, spec, event_types[spec.event])
        stages = {stage: getattr(self._module, name) for stage, name in spec.stages if name}
        return [replace(format, readers=[replace(reader, **stages) for reader in format.readers])]
