"""Tables that have an event in each row: ruled or not, with tiered headers, and over page breaks."""
