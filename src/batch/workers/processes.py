"""Worker processes with limits. Each has a pipe of its own, so a crash or a hang costs only its own task."""

import gc
import multiprocessing
import os
import signal
import stat
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import ceil
from multiprocessing.connection import Connection, wait
from pathlib import Path
from queue import LifoQueue
from typing import Any, TypeVar

from ...core.errors import DocumentError, ExdateError
from ...core.pipeline.toolkit import described

V = TypeVar("V")

# A forked worker starts with the plugins loaded, and does not run the caller's script again.
_CONTEXT = multiprocessing.get_context("fork") if sys.platform == "linux" else multiprocessing.get_context("spawn")


class Budget:
    """The seconds that one document may take, over all the workers that read a part of it."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.left = seconds

    def exceeded(self) -> DocumentError:
        return DocumentError("timeout", f"Reading took over {self.seconds:g} s. If the PDF is sound, raise --timeout.")


class Workers:
    """Processes start when first needed. `call` blocks, and is meant to be used from several threads."""

    def __init__(self, count: int, memory_mb: int) -> None:
        self.count, self._memory_mb = count, memory_mb
        self._idle: LifoQueue[_Worker | None] = LifoQueue()
        self._started: set[_Worker] = set()
        self._starting = threading.Lock()
        self._closed = False
        for _ in range(count):
            self._idle.put(None)

    def call(self, budget: Budget, function: Callable[..., V], *arguments: object) -> V:
        worker = self._idle.get()
        try:
            if worker is None or not worker.process.is_alive():
                worker = self._replace(worker)
            answer: V | Exception = worker.ask(budget, function, arguments)
            if isinstance(answer, MemoryError):
                worker.stop()
                message = f"Reading needed over {self._memory_mb} MB. If the PDF is sound, raise --memory-mb."
                raise DocumentError("out_of_memory", message)
            if isinstance(answer, Exception):
                raise answer
            return answer
        finally:
            self._idle.put(worker)

    def _replace(self, dead: "_Worker | None") -> "_Worker":
        with self._starting:
            if self._closed:
                raise DocumentError("interrupted", "The reading was interrupted.")
            worker = _Worker(self._memory_mb)
            self._started = (self._started - {dead}) | {worker}
            return worker

    def close(self) -> None:
        with self._starting:
            self._closed = True
            for worker in self._started:
                worker.stop()


class _Worker:
    def __init__(self, memory_mb: int) -> None:
        self._pipe, far_end = _CONTEXT.Pipe()
        self.process = _CONTEXT.Process(target=_serve, args=(far_end, os.getpid(), memory_mb), daemon=True)
        self.process.start()
        far_end.close()

    def ask(self, budget: Budget, function: Callable[..., Any], arguments: tuple[object, ...]) -> Any:
        start, seconds = time.monotonic(), max(budget.left, 0)
        try:
            self._pipe.send((function, arguments, seconds))
            if wait([self._pipe], seconds):
                return self._pipe.recv()
            failure = budget.exceeded()
        except (EOFError, OSError):
            failure = DocumentError("worker_crashed", "Reading the PDF crashed its worker. Check the file.")
        finally:
            budget.left -= time.monotonic() - start
        self.stop()
        raise failure

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


def _serve(pipe: Connection, parent: int, memory_mb: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    os.dup2(2, 1)  # standard output carries results, and a plugin may print
    sys.stdout = sys.stderr = sys.__stderr__
    _let_go_of_sockets(pipe.fileno())
    gc.freeze()
    gc.set_threshold(20_000)  # a page is thousands of small tuples, and none is in a cycle
    _limit_memory(memory_mb)
    while os.getppid() == parent:
        if not pipe.poll(0.5):
            continue
        with suppress(EOFError, OSError):
            function, arguments, seconds = pipe.recv()
            _die_after(ceil(seconds) + 5)
            pipe.send(_answer(function, arguments))
            _die_after(0)


def _answer(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except MemoryError:
        return MemoryError()
    except ExdateError as error:
        error.__cause__ = error.__context__ = None  # Dask has errors pickled with these, and MuPDF's cannot be
        return error.with_traceback(None)
    except Exception as error:
        return DocumentError("internal_error", f"Reading raised {described(error)}. Please report it.")


def _let_go_of_sockets(own: int) -> None:
    """A forked worker would keep open what its parent closes, such as a browser's connection."""
    if sys.platform == "linux":
        null = os.open(os.devnull, os.O_RDWR)
        for number in (int(path.name) for path in list(Path("/proc/self/fd").iterdir())):
            with suppress(OSError):  # that of the listing is closed already
                if number > 2 and number != own and stat.S_ISSOCK(os.fstat(number).st_mode):
                    os.dup2(null, number)  # the number stays taken, since some object still holds it


def _die_after(seconds: int) -> None:
    """If the parent was killed, nobody else would end a hung worker."""
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
        signal.alarm(seconds)


def _limit_memory(megabytes: int) -> None:
    """The allowance is on top of what the worker inherited. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        inherited = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
        limit = inherited + megabytes * 10**6
        resource.setrlimit(resource.RLIMIT_AS, (limit if ceiling < 0 else min(limit, ceiling), ceiling))
