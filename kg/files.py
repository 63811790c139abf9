"""Where the program keeps its own files, and how it writes one without ever leaving half of it."""

import hashlib
import os
import shutil
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

PathLike = os.PathLike[str] | str
"""A path, or an `Export` or `Index`, which stand for their folders."""


def cache_folder(name: str) -> Path:
    """Return a folder for data that can be made again: under $KG_CACHE, or else the user's cache folder."""
    from platformdirs import user_cache_dir

    folder = Path(os.environ.get("KG_CACHE") or user_cache_dir("kg")) / name
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, identity: object, make: Callable[[Path], None], *, keep: int) -> Path:
    """Return the cache's folder for this identity, which `make` fills if it is new. The `keep` last used stay."""
    root = cache_folder(name)
    folder, unfinished = root / hashlib.sha256(repr(identity).encode()).hexdigest()[:24], root / "unfinished"
    if not folder.exists():
        from filelock import FileLock

        with FileLock(root / "lock"):
            if not folder.exists():
                shutil.rmtree(unfinished, ignore_errors=True)
                others = sorted(filter(Path.is_dir, root.iterdir()), key=os.path.getmtime, reverse=True)
                for stale in others[keep - 1 :]:
                    shutil.rmtree(stale.rename(unfinished))  # renamed first, so that half of it is never found
                unfinished.mkdir()
                make(unfinished)
                unfinished.rename(folder)
    os.utime(folder)
    return folder


def flush(path: Path) -> None:
    """Make a written file survive a power cut."""
    with open(path, "rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary name to write to, which takes the place of `path` only if the block succeeds."""
    path = path.resolve()  # a link stays a link
    temporary = path.with_name(f".{path.name}.{uuid.uuid4().hex}.part")
    try:
        yield temporary
        flush(temporary)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def shipped(name: str) -> Path:
    """Return the queries, ontology or examples folder: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name
