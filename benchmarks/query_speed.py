"""Time `kg query`, start-up included, beside rdflib loading and querying the same export.

python -m benchmarks.query_speed EXPORT

The default names suit the export of benchmarks.million.

The first call starts with an empty cache. rdflib loads once, and that time is added to each of its queries.
"""

import argparse
import os
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import rdflib

from benchmarks.measure import KG, measure, print_table
from kg.rdf.parameters import bind, required
from kg.rdf.query import shipped_queries

PATIENCE = 10
"""Seconds after which a query in rdflib is stopped."""


def rows(folder: Path, class_name: str, concept: str, article: str) -> Iterator[list[object]]:
    names = dict.fromkeys(("members", "links", "documents-by-class"), class_name) | {"facts": article, "why": article}
    local = {name: text for name, text in shipped_queries().items() if not name.startswith("federated")}
    values = {name: dict.fromkeys(required(text), names.get(name, concept)) for name, text in local.items()}
    ours = {}
    for name in local:
        with tempfile.TemporaryDirectory() as cache:
            os.environ["KG_CACHE"] = cache
            command = (*KG, "query", folder, name, *(f"--param={key}={value}" for key, value in values[name].items()))
            ours[name] = [measure(*command).seconds for _ in range(2)]
    start, graph = time.perf_counter(), rdflib.Graph()
    for file in sorted(folder.glob("*.ttl")):
        graph.parse(file)
    loading = time.perf_counter() - start
    yield [f"(rdflib loads {len(graph):,} triples)", "", "", loading, ""]
    for name, text in local.items():
        seconds = querying(graph, bind(text, values[name]))
        peer, over = loading + seconds, "over " * (seconds >= PATIENCE)
        yield [name, *ours[name], f"{over}{peer:.1f}", f"{over}{peer / ours[name][0]:.1f}"]


def querying(graph: rdflib.Graph, query: str) -> float:
    signal.signal(signal.SIGALRM, signal.default_int_handler)
    start = time.perf_counter()
    with suppress(KeyboardInterrupt):
        signal.alarm(PATIENCE)
        len(graph.query(query))
    signal.alarm(0)
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("export", type=Path)
    for option, name in {
        "class": "Scripting languages",
        "concept": "deep-learning",
        "article": "Aristotle",
    }.items():
        parser.add_argument(f"--{option}", default=name)
    given = vars(parser.parse_args())
    header = ["query", "kg, first call (s)", "second call (s)", "rdflib (s)", "times as fast"]
    print_table(header, rows(given["export"], given["class"], given["concept"], given["article"]))


if __name__ == "__main__":
    main()
