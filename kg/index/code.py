"""Tell one version of the import code from another, so that their results are never mixed."""

import hashlib
from functools import cache
from pathlib import Path

_CODE = ("extract/**/*", "sources/pages.py", "sources/dump*.py", "sources/sql.py", "index/*.py")
_ONLY_READERS = ("live", "scope", "lines", "cache", "reader")
_WORD_LISTS = ("spacy", "spacy-lookups-data")


@cache
def code_digest() -> str:
    """Changes with the code and the word lists that decide what an index holds."""
    from importlib.metadata import version

    package = Path(__file__).parent.parent
    found = hashlib.sha256(" ".join(map(version, _WORD_LISTS)).encode())
    for path in sorted((path for pattern in _CODE for path in package.glob(pattern)), key=Path.as_posix):
        only_reads = path.parent.name == "index" and path.name.startswith(_ONLY_READERS)
        if path.is_file() and path.parent.name != "__pycache__" and not only_reads:
            found.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return found.hexdigest()
