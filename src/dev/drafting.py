"""Writes a new plugin's folder from samples."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from ..batch.setup.plugins import reload_toolkit
from ..core.errors import UsageError
from ..core.pdf.document import Document
from .surveying import Survey, survey

_BUILT_IN = Path(__file__).parent.parent / "formats"

_PYPROJECT = """[build-system]
requires = ["setuptools>=77"]
build-backend = "setuptools.build_meta"

[project]
name = "{package}"
version = "0.1.0"

[project.entry-points.exdate]
{package} = "{package}"

[tool.setuptools.packages.find]
include = ["{package}*"]

[tool.setuptools.package-data]
"*" = ["*.yaml"]
"""


class _Dumper(yaml.SafeDumper):
    """It writes a list on one line."""

    def represent_sequence(self, tag: str, sequence: Any, flow_style: bool | None = None) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, flow_style=len(str(sequence)) < 100)


def draft_plugin(
    name: str,
    sample: str | Path | Sequence[str | Path],
    plugins: str | Path | None = None,
    *,
    package: bool = False,
    event: str | None = None,
) -> Path:
    """Drafts a format from what the samples share.

    Returns its folder: in `plugins`, in a new `package` there, or else among the built-in formats."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise UsageError("A format's name is lower-case letters, digits and underscores, such as sgx_dividend_form.")
    if not (plugins or package or (_BUILT_IN.parent.parent / "pyproject.toml").exists()):
        raise UsageError("This exdate is not a checkout. Say where the plugin goes, with --plugins DIR or --package.")
    root = Path(plugins or ".") / f"exdate_{name}" / f"exdate_{name}" if package else Path(plugins or _BUILT_IN)
    folder = root / name
    toolkit = reload_toolkit((root.resolve(),) if plugins and root.is_dir() else ())
    if name in toolkit.formats or folder.exists():
        raise UsageError(f"There is a format {name} already.")
    samples = [Path(one) for one in ([sample] if isinstance(sample, str | Path) else sample)]
    found = survey(name, [Document(one.read_bytes()) for one in samples], toolkit, event)
    if found.spec["event"] == name and name in toolkit.event_types and not event:
        raise UsageError(f"{name} is an event type. Choose another name, or add --event {name} to fill that type.")
    (folder / "samples").mkdir(parents=True)
    for one in samples:
        shutil.copyfile(one, folder / "samples" / f"{one.stem}.pdf")
    (folder / "format.yaml").write_text(_yaml(found), "utf-8")
    if package:
        (root / "__init__.py").write_text('"""exdate formats, one to a folder."""\n')
        (root.parent / "pyproject.toml").write_text(_PYPROJECT.format(package=root.name))
    return folder


def _yaml(found: Survey) -> str:
    text = yaml.dump(
        {key: value for key, value in found.spec.items() if value},
        Dumper=_Dumper,
        allow_unicode=True,
        sort_keys=False,
        width=1000,
    )
    for name, printed in found.printed.items():
        text = text.replace(f"\n  {name}:\n", f"\n  {name}:  # {''.join(filter(str.isprintable, printed))[:90]}\n", 1)
    advice = "Rename the fields, and delete those that you do not want. Each comment has the samples' words."
    return f"# Drafted as {found.kind}. {advice}\n" + text.replace(
        "\nignore:\n", "\n# These are not read. Move any that states a term up to the fields.\nignore:\n"
    )
