"""Time the writing of report.html for generated graphs, and the page's answers in Chromium."""

import argparse
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import polars as pl
from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import print_table
from kg.graph import Documents, Graph, Taxonomy
from kg.report.html import write_report

DOCUMENTS, TAGS_EACH, NEIGHBOURS = 300_000, 4, 10
FLAGS = [f"--disable-{name}" for name in ("gpu", "quic", "background-networking", "component-update", "sync")]
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"


def generated(size: int) -> Graph:
    """Return a random tree of tags, with similar tags and documents."""
    random, numbers = np.random.default_rng(0), np.arange(size)
    names, ids = "tag " + pl.Series(numbers).cast(pl.String), pl.Series(np.arange(DOCUMENTS)).cast(pl.String)
    children, near = numbers[20:], np.repeat(numbers, NEIGHBOURS)
    edges = {"child": names[children], "parent": names[random.integers(children)], "score": random.random(size - 20)}
    others = (near + random.integers(1, 30, len(near))) % size
    taxonomy = Taxonomy(
        concepts=pl.DataFrame({"key": names, "label": names, "path": names, "size": size - numbers}),
        edges=pl.DataFrame(edges).with_columns(reason=pl.format("{} is on most documents of {}.", "parent", "child")),
        similar=pl.DataFrame({"concept": names[near], "other": names[others], "score": random.random(len(near))}),
    )
    tagged = np.repeat(np.arange(DOCUMENTS), TAGS_EACH)
    documents = Documents(
        documents=pl.DataFrame({"id": ids, "title": "The title of document " + ids}),
        subjects=pl.DataFrame({"document": ids[tagged], "concept": names[random.integers(size, size=len(tagged))]}),
    )
    return Graph(taxonomy=taxonomy, documents=documents)


def row(size: int, path: Path, page: Page) -> Iterator[object]:
    graph = generated(size)
    yield f"{size:,}"
    for action in (
        lambda: write_report(graph, path),
        lambda: page.goto(path.as_uri()),
        lambda: page.dispatch_event("#expand", "click"),
        lambda: page.press("#tree", "End"),
        lambda: page.fill("#search", "tag 1"),
        lambda: page.fill("#search", "tag 12"),
        lambda: page.dispatch_event("nav a[href='#map']", "click"),
    ):
        start = time.perf_counter()
        action()
        page.evaluate(PAINTED)
        yield time.perf_counter() - start
    yield path.stat().st_size / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the graphs are generated")
    parser.add_argument("--size", type=int, default=50_000, help="concepts in the larger graph")
    sizes = (450, parser.parse_args().size)
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=FLAGS)
        steps = ("write", "open", "expand all", "first concept", "first search", "next search", "map")
        rows = (list(row(size, Path(folder, f"{size}.html"), browser.new_page(offline=True))) for size in sizes)
        print_table(("concepts", *(f"{step} s" for step in steps), "MB"), rows)


if __name__ == "__main__":
    main()
