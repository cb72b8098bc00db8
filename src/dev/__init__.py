"""The contributor's workbench. It reads in this process, without the workers' limits, so that one can debug."""

from typing import TYPE_CHECKING

__all__ = ["draft_plugin", "trial"]

if TYPE_CHECKING:
    from .drafting import draft_plugin
    from .trials import trial
else:

    def __getattr__(name: str) -> object:
        """Loaded on first use, since pytest imports this package wherever exdate is installed."""
        if name not in __all__:
            raise AttributeError(f"module 'exdate.dev' has no attribute {name!r}")
        from . import drafting, trials

        return getattr(trials if name == "trial" else drafting, name)
