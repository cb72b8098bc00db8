"""`hkex-filing-scraper`, the nearest other tool, in an environment of its own."""

import os
import subprocess
import sys
import venv
from pathlib import Path

REQUIREMENT = "hkex-filing-scraper[pdf]==2.4.3"
_HOME = Path(__file__).parents[2] / "build" / "rival"
_NO_TELEMETRY = {"ORT_DISABLE_TELEMETRY": "1", "DO_NOT_TRACK": "1"}


def rival_python() -> Path:
    """The Python that EXDATE_BENCH_RIVAL names, or else one that is built on first use."""
    if named := os.environ.get("EXDATE_BENCH_RIVAL"):
        return Path(named).absolute()
    python, installed = _HOME / "bin" / "python", _HOME / "installed"
    if not installed.exists() or installed.read_text() != REQUIREMENT:
        venv.create(_HOME, clear=True, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", REQUIREMENT], check=True, stdout=sys.stderr)
        installed.write_text(REQUIREMENT)
    return python


def run_rival(script: str, *arguments: object, cwd: Path) -> str:
    """The script's last line of output, since the rival logs there too. It may leave files in `cwd`."""
    command = [rival_python(), "-c", script, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | _NO_TELEMETRY, cwd=cwd)
    if done.returncode:
        raise SystemExit(f"The rival failed: {done.stderr[-500:]}")
    return done.stdout.splitlines()[-1]
