"""Run tasks in this process, on every core, or on a Dask cluster."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from queue import SimpleQueue
from typing import Any, TypeVar

from kg.errors import InputError, KgError, ServiceError
from kg.index.code import code_digest

Label, Result = TypeVar("Label"), TypeVar("Result")
_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
_CONNECT_SECONDS = 10


@dataclass(frozen=True)
class Workers:
    submit: Callable[[Callable[[], Any]], Any] | None = None
    """Returns a future. Without it, tasks run in this process."""
    count: Callable[[], int] = lambda: 1

    def run(self, tasks: Iterable[tuple[Label, Callable[[], Result]]]) -> Iterator[tuple[Label, Result]]:
        """Yield each task's label and result as it finishes. Two tasks a worker are in memory, however many come."""
        if self.submit is None:
            yield from ((label, task()) for label, task in tasks)
            return
        finished: SimpleQueue[Any] = SimpleQueue()
        pending: dict[Any, Label] = {}

        def collect(leave: int) -> Iterator[tuple[Label, Result]]:
            while len(pending) > leave:
                future = finished.get()
                yield pending.pop(future), future.result()

        for label, task in tasks:
            future = self.submit(task)
            pending[future] = label
            future.add_done_callback(finished.put)
            yield from collect(2 * self.count())
        yield from collect(0)


@contextmanager
def processes(count: int | None, most: int) -> Iterator[Workers]:
    """Start fresh interpreters, one a core by default. They neither fork this one nor run its main module again."""
    if most <= 1 or count == 1:
        yield Workers()
        return
    import loky

    size = min(count or loky.cpu_count(), most)
    pool = loky.ProcessPoolExecutor(size, env=_ONE_THREAD, initializer=_follow, initargs=(os.getpid(),))
    try:
        yield Workers(pool.submit, lambda: size)
    except loky.BrokenProcessPool as error:
        raise KgError("A worker was killed, perhaps for lack of memory; run the command again to resume.") from error
    finally:
        pool.shutdown(kill_workers=True)


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if os.name == "posix":
        threading.Thread(target=watch, daemon=True).start()


@contextmanager
def cluster(address: str) -> Iterator[Workers]:
    """Use a Dask scheduler, which runs a lost worker's tasks again elsewhere."""
    try:
        from distributed import Client, KilledWorker
        from distributed.client import FutureCancelledError
    except ImportError as error:
        raise InputError("A scheduler needs Dask; install it with `pip install 'kg[cluster]'`.") from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ServiceError(f"No Dask scheduler answers at {address}; check the address and that it runs.") from error
    code = code_digest()
    with client:
        try:
            yield Workers(
                lambda task: client.submit(_checked, code, task, pure=False),
                lambda: sum(client.nthreads().values()) or 1,
            )
        except (KilledWorker, FutureCancelledError) as error:
            raise ServiceError(f"The cluster at {address} lost a task; run the command again to resume.") from error


def _checked(code: str, task: Callable[[], Result]) -> Result:
    if code != code_digest():
        raise ServiceError(
            "A worker runs other code than this program; install the same kg and spaCy on every machine."
        )
    return task()
