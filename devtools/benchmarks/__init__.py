"""Speed, measured side by side with bare PyMuPDF in one run: `python -m devtools.benchmarks [NAME...]`."""
