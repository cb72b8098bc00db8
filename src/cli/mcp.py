"""The command that starts the MCP server."""
