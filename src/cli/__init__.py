"""The command line. It holds no rule, and each command imports what it needs, so that `--help` is quick."""

import os
import sys

from ..core.errors import ExdateError
from . import archive, dev, discovery, documents, events, ledger, mcp, review, runs, serving  # noqa: F401  (each adds its commands)
from .app import app
from .output import complain


def main() -> None:
    try:
        app()
    except ExdateError as error:
        complain(f"Error: {error}")
        sys.exit(error.exit_status)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except OSError as error:
        complain(f"Error: {error}")
        sys.exit(1)
