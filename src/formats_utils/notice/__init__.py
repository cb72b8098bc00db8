"""A whole reader for a notice that mixes sentences, labelled lines, a timetable and a table, from a `format.yaml`."""
