"""Writes every built-in format's sample PDFs: `python -m devtools.typesetting`."""

from pathlib import Path

from .samples import SAMPLES

FORMATS = Path(__file__).parents[2] / "src" / "formats"

for format, samples in SAMPLES.items():
    folder = FORMATS / format / "samples"
    folder.mkdir(exist_ok=True)
    for name, pdf in samples().items():
        (folder / f"{name}.pdf").write_bytes(pdf)
        print(folder / f"{name}.pdf")
