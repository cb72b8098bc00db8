"""What the plugins supply, taken together, and the choice of a format for a document."""

import re
import sysconfig
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from traceback import extract_tb

from ..errors import DocumentError, PluginError, UsageError
from ..events.event import Event, Row
from ..pdf.document import Document
from ..plugin.format import JOINED_BY, Format
from ..sinks import Sink
from ..verifier import Rule


@dataclass(frozen=True)
class Toolkit:
    formats: Mapping[str, Format]
    event_types: Mapping[str, type[Event]]
    rules: Sequence[Rule]
    url_mapping: Sequence[tuple[re.Pattern[str], str]] = ()
    problems: Sequence[str] = ()  # plugins that did not load, and why
    folders: Collection[Path] = ()  # of every plugin that was found, loaded or not
    sinks: Mapping[str, Sink] = field(default_factory=dict)

    def format(self, name: str) -> Format:
        """One format, or several as in `a+b`."""
        names = name.split(JOINED_BY)
        if unknown := [one for one in names if one not in self.formats]:
            known = f"There is no format {unknown[0]!r}. The formats are: {', '.join(self.formats)}."
            raise UsageError(" ".join([known, *self.problems]))
        return Format.together([self.formats[one] for one in names])

    def event(self, row: Row) -> Event:
        if row["type"] not in self.event_types:
            raise UsageError(f"No plugin defines the event type {row['type']}. Install it or name it in --plugins.")
        return self.event_types[row["type"]].from_row(row)

    def proposed_for(self, source: str) -> str | None:
        return next((name for pattern, name in self.url_mapping if pattern.search(source)), None)

    def owners(self, document: Document, proposed: str | None = None) -> list[Format]:
        """The formats with the best claim on a document."""
        opening = document.opening
        owners: list[Format] = []
        for rank in sorted({format.rank for format in self.formats.values()}, reverse=True):
            failures = []
            rivals = (format for format in self.formats.values() if format.rank == rank)
            for format in sorted(rivals, key=lambda format: format.name != proposed):
                try:
                    with blamed_on(format.name):
                        owners += [format] if format.claims(opening) else []
                except DocumentError as error:
                    failures.append(error)
                if owners and format.name == proposed:
                    break
            if owners:
                break
            if failures:  # it might have owned the document
                raise failures[0]
        return owners


@contextmanager
def blamed_on(plugin: str) -> Iterator[None]:
    """Turns a plugin's exception into a failure of the one document."""
    try:
        yield
    except (DocumentError, MemoryError):
        raise
    except Exception as error:
        raise DocumentError("plugin_error", f"{plugin} raised {described(error)}. Fix the plugin.") from error


def described(error: Exception) -> str:
    """An exception and the innermost line that raised it, preferring a plugin's own code to exdate's."""
    frames = [
        frame for frame in extract_tb(error.__traceback__) if not frame.filename.startswith(("<frozen", "<string"))
    ]
    home = Path(__file__).parents[2]
    if isinstance(error, SyntaxError):
        return f"SyntaxError: {error.msg} at {error.filename}:{error.lineno}"
    if isinstance(error, PluginError):
        return str(error)
    libraries = [home, *(Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib"))]
    own = [f for f in frames if not any(map(Path(f.filename).is_relative_to, libraries))]
    own = own or [f for f in frames if Path(f.filename).name == "plugin.py"]
    place = f" at {(own or frames)[-1].filename}:{(own or frames)[-1].lineno}" if frames else ""
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"
