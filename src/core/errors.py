"""Errors whose message is meant for the user."""


class ExdateError(Exception):
    """The program, the store or a sink failed."""

    exit_status = 1


class UsageError(ExdateError):
    """A command, a setting or a list is wrong."""

    exit_status = 2


class NotFound(UsageError):
    """What was asked for by name is not in the store."""


class Conflict(UsageError):
    """Somebody else has decided first."""


class PluginError(ExdateError):
    """A plugin cannot be loaded. The message names the place."""


class DocumentError(ExdateError):
    """One document cannot be fetched or read. It costs that document only."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message
