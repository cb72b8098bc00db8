"""The MCP server. It holds no rule, and writes nothing."""
