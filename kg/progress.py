"""Progress of long work. It is drawn only inside `shown()`, and only on a terminal."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

_wanted: ContextVar[bool] = ContextVar("progress wanted", default=False)
_display: ContextVar[Progress | None] = ContextVar("progress display", default=None)


@contextmanager
def shown() -> Iterator[None]:
    """Draw the steps that run inside this block, if standard error is a terminal."""
    token = _wanted.set(sys.stderr.isatty())
    try:
        yield
    finally:
        _wanted.reset(token)


@contextmanager
def step(description: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Announce a step, and yield a function that advances it by an amount."""
    if not _wanted.get():
        yield lambda amount: None
        return
    with _open_display() as display:
        task = display.add_task(description, total=total)
        try:
            yield lambda amount: display.advance(task, amount)
        finally:
            display.remove_task(task)


@contextmanager
def _open_display() -> Iterator[Progress]:
    if (display := _display.get()) is not None:
        yield display
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.SpinnerColumn(),
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TimeElapsedColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as display:
        token = _display.set(display)
        try:
            yield display
        finally:
            _display.reset(token)
