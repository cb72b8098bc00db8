"""Runs the command line with a fault at a chosen step: `python -m tests.ledger.saboteur FAULT STEP COMMAND...`.

A step is the moment before or after a write to the store, or just after a commit. STEP is its number, or its name.
"""

import os
import resource
import signal
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

from exdate.cli import main
from exdate.ledger import opening

fault, wanted = sys.argv.pop(1), sys.argv.pop(1)
steps = []
connect = opening.connect


def step(name):
    if threading.current_thread() is not threading.main_thread():
        return
    steps.append(name)
    if wanted != str(len(steps)) and (wanted, steps.count(name)) != (name, 1):
        return
    if fault == "disconnect":
        import psycopg

        with psycopg.connect(os.environ["EXDATE_STORE"], autocommit=True) as admin:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            admin.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
    elif fault == "fill":
        resource.setrlimit(resource.RLIMIT_FSIZE, (1, 1))  # no file can grow any more
    else:
        os.kill(os.getpid(), getattr(signal, fault))


def sabotaged(*arguments):
    store = connect(*arguments)
    begin, put_blobs = store.transaction, store.put_blobs

    @contextmanager
    def transaction():
        kinds = []
        with begin() as opened:
            append = opened.append

            def append_in_steps(records):
                for record in records:
                    kinds.append(type(record).__name__)
                    step(f"before {kinds[-1]}")
                    append([record])
                    step(f"after {kinds[-1]}")

            opened.append = append_in_steps
            yield opened
        step(f"committed {kinds[-1] if kinds else 'lease'}")

    store.transaction = transaction
    store.put_blobs = lambda blobs: (put_blobs(blobs), step("committed blobs"))
    return store


opening.connect = sabotaged
try:
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job starts with it ignored
    main()
finally:
    if fault == "count":
        Path("steps.txt").write_text("\n".join(steps))
