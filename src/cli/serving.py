"""The command that starts the web server."""
