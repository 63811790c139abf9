"""Run tasks in this process, on every core, or on a Dask cluster."""

import gc
import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import chain, islice
from queue import SimpleQueue
from typing import Any, TypeVar

import loky

from kg.errors import InputError, KgError, ServiceError
from kg.index.code import code_digest

Label = TypeVar("Label")
Result = TypeVar("Result")
Task = tuple[Label, Callable[[], Result]]
_WORTH_A_POOL = 3
"""Starting a process takes about as long as a task."""
_ONE_THREAD = dict.fromkeys(("POLARS_MAX_THREADS", "OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
_CONNECT_SECONDS = 10


class Workers:
    """Runs tasks in this process. Subclasses send them elsewhere."""

    def run(self, tasks: Iterable[Task[Label, Result]]) -> Iterator[tuple[Label, Result]]:
        """Yield each task's label and result as it finishes."""
        return ((label, task()) for label, task in tasks)


class _Processes(Workers):
    """Fresh interpreters, which neither fork this one nor run its main module again. They start when work does."""

    def __init__(self, most: int) -> None:
        self._most, self._size = most, 0
        self._pool: Any = None

    def run(self, tasks: Iterable[Task[Label, Result]]) -> Iterator[tuple[Label, Result]]:
        tasks = iter(tasks)
        ahead = list(islice(tasks, max(self._most, _WORTH_A_POOL)))
        if len(ahead) < _WORTH_A_POOL and not self._size:
            return super().run(ahead)
        if (size := min(len(ahead), self._most)) > self._size:
            self.stop(kill=False)
            self._size = size
            self._pool = loky.ProcessPoolExecutor(size, env=_ONE_THREAD, initializer=_follow, initargs=(os.getpid(),))
        return _share(chain(ahead, tasks), self._pool.submit, lambda: self._size)

    def stop(self, *, kill: bool) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=kill)
        self._pool, self._size = None, 0


class _Cluster(Workers):
    def __init__(self, client: Any) -> None:
        self._client = client

    def run(self, tasks: Iterable[Task[Label, Result]]) -> Iterator[tuple[Label, Result]]:
        submit = partial(self._client.submit, _checked, code_digest(), pure=False)
        return _share(tasks, submit, lambda: sum(self._client.nthreads().values()) or 1)


def _share(
    tasks: Iterable[Task[Label, Result]], submit: Callable[[Callable[[], Result]], Any], count: Callable[[], int]
) -> Iterator[tuple[Label, Result]]:
    """Keep two tasks a worker in hand, so that none idles and memory does not grow with the dump."""
    finished: SimpleQueue[Any] = SimpleQueue()
    pending: dict[Any, Label] = {}

    def collect(leave: int) -> Iterator[tuple[Label, Result]]:
        while len(pending) > leave or not finished.empty():
            future = finished.get()
            yield pending.pop(future), future.result()

    for label, task in tasks:
        future = submit(task)
        pending[future] = label
        future.add_done_callback(finished.put)
        yield from collect(2 * count())
    yield from collect(0)


@contextmanager
def processes(count: int | None) -> Iterator[Workers]:
    """Use this many processes, or one a core."""
    if (most := count or loky.cpu_count()) == 1:
        yield Workers()
        return
    workers = _Processes(most)
    try:
        yield workers
        workers.stop(kill=False)
    except loky.BrokenProcessPool as error:
        raise KgError("A worker was killed, perhaps for lack of memory; run the command again to resume.") from error
    finally:
        workers.stop(kill=True)


def _follow(parent: int) -> None:
    """Leave Ctrl-C to the parent, and end when it does, even if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(1)
        os._exit(1)

    gc.set_threshold(100_000)  # Extraction makes many small objects and hardly a cycle.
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
        raise InputError("A scheduler needs Dask; install it with `pip install 'dask[distributed]'`.") from error
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ServiceError(f"No Dask scheduler answers at {address}; check the address and that it runs.") from error
    with client:
        try:
            yield _Cluster(client)
        except (KilledWorker, FutureCancelledError) as error:
            raise ServiceError(f"The cluster at {address} lost a task; run the command again to resume.") from error


def _checked(code: str, task: Callable[[], Result]) -> Result:
    if code != code_digest():
        raise ServiceError(
            "A worker runs other code than this program; install the same kg and spaCy on every machine."
        )
    return task()
