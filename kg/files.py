"""Where the program keeps its own files, and how it writes one without ever leaving half of it."""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def cache_folder(name: str) -> Path:
    """Return a folder for data that can be made again: under $KG_CACHE, or else the user's cache folder."""
    from platformdirs import user_cache_dir

    folder = Path(os.environ.get("KG_CACHE") or user_cache_dir("kg")) / name
    folder.mkdir(parents=True, exist_ok=True)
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
