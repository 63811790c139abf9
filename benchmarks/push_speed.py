"""Time `kg push` beside a plain upload with curl, each into a new server on loopback.

python -m benchmarks.push_speed EXPORT
"""

import argparse
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from pyoxigraph import RdfFormat, parse, serialize

import kg
from benchmarks.measure import measure, print_table
from kg.rdf.remote import RemoteStore
from tests.servers import run_oxigraph, run_virtuoso


def timed_push(folder: Path, url: str, *, replace: bool) -> tuple[float, float]:
    """Return the seconds spent sending, and those of the whole push with its checks."""
    sending, add = [], RemoteStore.add

    def timed_add(*arguments) -> None:
        sending.append(time.perf_counter())
        add(*arguments)
        sending.append(time.perf_counter())

    start = time.perf_counter()
    with patch.object(RemoteStore, "add", timed_add):
        kg.push(folder, url, graph="urn:benchmark", replace=replace)
    return sending[-1] - sending[0], time.perf_counter() - start


def rows(folder: Path, scratch: Path, replace: bool) -> Iterator[list[object]]:
    with open(scratch / "all.nt", "wb") as lines:
        for file in sorted(folder.glob("*.ttl")):
            serialize(parse(path=file), lines, RdfFormat.N_TRIPLES)
    for name, run in (("Oxigraph", run_oxigraph), ("Virtuoso", run_virtuoso)):
        with run(Path(tempfile.mkdtemp(dir=scratch))) as store:
            login = ("--digest", "-u", f"{store.user}:{store.password}") if store.user else ()
            upload = ("-X", "POST", "-H", "Content-Type: text/turtle", "--data-binary", f"@{scratch / 'all.nt'}")
            curl = measure("curl", "-fsS", *login, *upload, f"{store.store_url}?graph=urn:benchmark").seconds
        with run(Path(tempfile.mkdtemp(dir=scratch))) as store:
            os.environ.update(KG_STORE_USER=store.user or "", KG_STORE_PASSWORD=store.password or "")
            sending, whole = timed_push(folder, store.store_url, replace=False)
            again = timed_push(folder, store.store_url, replace=True)[1] if replace else ""
        yield [name, curl, sending, sending / curl, whole, again]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    parser.add_argument("--replace", action="store_true", help="also time replacing the pushed graph")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        header = ["store", "curl (s)", "kg, sending (s)", "ratio", "with checks (s)", "replacing (s)"]
        print_table(header, rows(given.export, Path(scratch), given.replace))


if __name__ == "__main__":
    main()
