"""What one service has answered, kept on disk so that work resumes and a rebuild asks nothing."""

import hashlib
import json
import logging
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from datetime import date
from typing import Any

from filelock import FileLock, Timeout

from kg.errors import InputError
from kg.files import cache_folder
from kg.sources.http import shown

logger = logging.getLogger(__name__)
FORMAT = 1


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps([FORMAT, *parts], sort_keys=True).encode()).hexdigest()[:24]


class Replies:
    """JSON values by kind and key. A value is stored only once it has been fetched whole, so no failure is kept."""

    def __init__(self, database: sqlite3.Connection, *, refresh: bool) -> None:
        self._database = database
        self._outdated = refresh
        with database:
            database.execute("CREATE TABLE IF NOT EXISTS replies (kind, key, day, value, PRIMARY KEY (kind, key))")

    def oldest(self) -> str | None:
        """Return the day on which the oldest reply in use was fetched."""
        return None if self._outdated else self._database.execute("SELECT min(day) FROM replies").fetchone()[0]

    def one(self, kind: str, key: str, fetch: Callable[[], Any]) -> Any:
        return self.many(kind, [key], lambda keys: {key: fetch()}, 1)[key]

    def many(
        self, kind: str, keys: Iterable[str], fetch: Callable[[list[str]], Mapping[str, Any]], batch: int
    ) -> dict[str, Any]:
        """Return each key's value, fetching `batch` at a time those not yet known. One left out has the value None."""
        keys = list(dict.fromkeys(keys))
        unknown = self.unknown(kind, keys)
        for start in range(0, len(unknown), batch):
            asked = unknown[start : start + batch]
            answers = fetch(asked)
            self.store(kind, {key: answers.get(key) for key in asked})
        return {key: self.get(kind, key) for key in keys}

    def unknown(self, kind: str, keys: Iterable[str]) -> list[str]:
        query = "SELECT 1 FROM replies WHERE kind = ? AND key = ?"
        return [key for key in keys if self._outdated or not self._database.execute(query, (kind, key)).fetchone()]

    def get(self, kind: str, key: str) -> Any:
        row = self._database.execute("SELECT value FROM replies WHERE kind = ? AND key = ?", (kind, key)).fetchone()
        return json.loads(zlib.decompress(row[0])) if row and not self._outdated else None

    def store(self, kind: str, values: Mapping[str, Any]) -> None:
        """A refresh drops the old replies only now, when the service has shown that it answers."""
        today = date.today().isoformat()
        rows = [(kind, key, today, zlib.compress(json.dumps(value).encode(), 1)) for key, value in values.items()]
        with self._database:
            if self._outdated:
                self._database.execute("DELETE FROM replies")
            self._database.executemany("INSERT OR REPLACE INTO replies VALUES (?, ?, ?, ?)", rows)
        self._outdated = False


@contextmanager
def open_replies(url: str, *topic: str, refresh: bool = False) -> Iterator[Replies]:
    """Open the cache of a service. Builds take turns at it, so that together they still send one request at a time."""
    path = cache_folder("replies") / f"{digest(url, *topic)}.sqlite"
    lock = FileLock(cache_folder("locks") / digest(url))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        logger.info("Waiting for another build that is reading %s.", shown(url))
        lock.acquire()
    try:
        with closing(sqlite3.connect(path)) as database:
            yield Replies(database, refresh=refresh)
    except sqlite3.DatabaseError as error:
        raise InputError(f"The cache {path} cannot be used ({error}); delete it or free some space.") from None
    finally:
        lock.release()
