"""The nightly job as a Prefect flow: `python nightly_flow.py`. Its settings come from exdate.yaml or EXDATE_*."""

import subprocess
import sys

from prefect import flow, task

WITHHELD = 3


def exdate(*arguments: str) -> int:
    """Gives the exit status if it is 0 or WITHHELD, and raises otherwise."""
    done = subprocess.run([sys.executable, "-m", "exdate", *arguments], check=False)
    if done.returncode != WITHHELD:
        done.check_returncode()
    return done.returncode


@task(retries=2, retry_delay_seconds=900)
def discover() -> None:
    exdate("discover", "hkex", "--since-last")


@task
def run() -> bool:
    return exdate("run") != WITHHELD


@task(retries=2, retry_delay_seconds=60)
def deliver(destination: str) -> None:
    exdate("export", "--to", destination)


@flow
def nightly(destination: str = "events.db") -> None:
    """What was published is delivered, even when another issuer is withheld."""
    discover()
    whole = run()
    deliver(destination)
    if not whole:
        raise RuntimeError("Some filings are held. See `exdate review`.")


if __name__ == "__main__":
    nightly()
