"""Any filing as Markdown and tables, its type and tags, and the terms that it is searched by."""
