"""A whole reader for a form of labels and values, described by a `format.yaml`."""
