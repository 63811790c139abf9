"""Small graphs made directly, for tests of what comes after the graph."""

import polars as pl

from kg.export.release import release
from kg.export.writer import write_export
from kg.folder import ExportFolder
from kg.graph import Graph, Taxonomy


def taxonomy(names, edges=(), *, origin="tag", ids=None, alt=()):
    """`edges` are (child, parent) names, `alt` (name, label) pairs, and `ids` a page id for each name."""

    def key(name):
        return f"{origin}/{name}"

    return Taxonomy(
        concepts=pl.DataFrame(
            {"key": map(key, names), "label": names, "origin": origin, "size": 1, "page_id": ids or [None] * len(names)}
        ),
        edges=pl.DataFrame([{"child": key(c), "parent": key(p), "kind": "broader", "score": 0.5} for c, p in edges]),
        labels=pl.DataFrame([{"concept": key(name), "label": label, "kind": "alt"} for name, label in alt]),
    )


def released(*arguments, after=None, **options):
    return release(Graph(taxonomy=taxonomy(*arguments, **options)), after)


def publish(graph, path, formats=()):
    folder = ExportFolder(path)
    with folder.locked():
        write_export(graph, folder, formats)
    return path


def contents(folder):
    """Map each file of a folder to its bytes, the lock aside."""
    files = (file for file in sorted(folder.rglob("*")) if file.is_file() and file.name != "lock")
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
