"""Writes every sample PDF of the project: `python -m devtools.typesetting`."""

from pathlib import Path

from .samples import SAMPLES

for place, samples in SAMPLES.items():
    folder = Path(__file__).parents[2] / place
    folder.mkdir(parents=True, exist_ok=True)
    for name, pdf in samples().items():
        (folder / f"{name}.pdf").write_bytes(pdf)
        print(folder / f"{name}.pdf")
