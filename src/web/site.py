"""What the server's routes share: one store, one crew, and the runs that it has under way."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Annotated

from fastapi import Depends, Request

from ..batch import running
from ..batch.answers import Answers
from ..batch.crew import Crew
from ..batch.freezing import freeze
from ..batch.viewing import Viewer
from ..core.errors import ExdateError
from ..ledger import Store
from ..ledger.runs import find_run
from ..sources.addresses import source_key
from ..sources.lists import Entry


class Site:
    def __init__(self, store: Store, crew: Crew) -> None:
        self.store, self.crew = store, crew
        self.answers, self.viewer = Answers(store, crew.toolkit), Viewer(store, crew)
        self._runner = ThreadPoolExecutor(1)  # one run at a time, so that the pace holds
        self._work: dict[str, Future[object]] = {}

    def submit(self, entries: Sequence[Entry], batch_by: str | None) -> str:
        """The list is frozen before this returns, so a restart leaves a run that can be resumed."""
        for entry in entries:
            self.crew.fetcher.admit(entry.url)
        run, targets = freeze(entries, None, self.crew, batch_by)
        with self.store.transaction() as transaction:
            transaction.append([run, *targets])
        addresses = {source_key(entry.url): entry.url for entry in entries}
        self._start(run.run_id, lambda: running.carry_out(run, self.crew, self.store, addresses))
        return run.run_id

    def resume(self, run_id: str) -> Future[object]:
        find_run(self.store, run_id)
        if not self.is_working_on(run_id):
            self._start(run_id, lambda: list(running.resume(run_id, self.crew)))
        return self._work[run_id]

    def is_working_on(self, run_id: str) -> bool:
        return run_id in self._work and not self._work[run_id].done()

    def failure_of(self, run_id: str) -> str | None:
        work = self._work.get(run_id)
        if not (work and work.done() and (error := work.exception())):
            return None
        return str(error) if isinstance(error, ExdateError) else "The run stopped. See the server's log."

    def close(self) -> None:
        self._runner.shutdown(wait=False, cancel_futures=True)

    def _start(self, run_id: str, work: Callable[[], object]) -> None:
        def logged() -> None:
            try:
                work()
            except Exception:
                logging.getLogger("exdate").exception("Run %s stopped", run_id)
                raise

        self._work[run_id] = self._runner.submit(logged)


def _site(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


TheSite = Annotated[Site, Depends(_site)]
