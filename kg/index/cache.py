"""Indexes of dumps that a build was given directly. Those used least recently make room."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from kg.files import cache_folder
from kg.index import layout

MOST_INDEXES = 8
MOST_BYTES = 10_000_000_000
IN_USE_SECONDS = 3600
"""An index opened this recently may still be read by another build, so it stays whatever the limits say."""


def claim(key: str) -> Path:
    """Return the folder for the index with this key, marked as just used, and bring the others within the limits."""
    root = cache_folder("indexes")
    with FileLock(root / layout.LOCK):
        folder = root / key
        folder.mkdir(exist_ok=True)
        os.utime(folder)
        entries = [path for path in root.iterdir() if re.fullmatch(r"[0-9a-f]{16}", path.name) and path.is_dir()]
        total = 0
        for place, (used, entry) in enumerate(sorted(((path.stat().st_mtime, path) for path in entries), reverse=True)):
            total += _size(entry)
            if (place >= MOST_INDEXES or total > MOST_BYTES) and time.time() - used > IN_USE_SECONDS:
                _evict(entry)
    return folder


def _size(folder: Path) -> int:
    size = 0
    for path in folder.glob("*/*"):
        with suppress(FileNotFoundError):  # An import is at work there.
            size += path.stat().st_size
    return size


def _evict(folder: Path) -> None:
    try:
        with FileLock(folder / layout.LOCK, timeout=0):
            (folder / layout.MANIFEST).unlink(missing_ok=True)
            layout.tidy(folder)
    except Timeout:
        return
    (folder / layout.LOCK).unlink(missing_ok=True)
    with suppress(OSError):
        folder.rmdir()
