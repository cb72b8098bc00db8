"""First stage: picking blocks from a page by their look."""
