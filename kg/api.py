"""The Python face of a build and of its result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kg.files import PathLike
from kg.folder import ExportFolder

if TYPE_CHECKING:
    import networkx as nx
    import rdflib

    from kg.graph import Graph
    from kg.rdf.query import Answer
    from kg.settings import Method


class Export:
    """An export folder: what `build` returns, or `Export(folder)` for one built earlier."""

    def __init__(self, folder: PathLike) -> None:
        self.folder = Path(folder)
        self._files = ExportFolder(self.folder).rdf_files()

    def __fspath__(self) -> str:
        """An export can stand wherever its folder can."""
        return str(self.folder)

    def __repr__(self) -> str:
        return f"Export({str(self.folder)!r})"

    @cached_property
    def graph(self) -> Graph:
        """Concepts, edges, members and evidence as Polars tables."""
        from kg.export.stored import load_graph

        return load_graph(self.folder)

    def query(self, query: Path | str, /, **parameters: object) -> Answer:
        """Run SPARQL text, a file or a shipped query, with `parameters` bound to its variables."""
        from kg.rdf.query import query as run

        return run(self.folder, query, parameters)

    def tree(self, concept: str | None = None, *, depth: int | None = None) -> str:
        """Draw the hierarchy, or what is under one concept."""
        from kg.report.tree import tree_lines

        return "\n".join(tree_lines(self.graph, concept, depth=depth))

    def to_rdflib(self) -> rdflib.Graph:
        """Return every triple of the export."""
        from kg.rdf.convert import to_rdflib

        return to_rdflib(self._files)

    def to_networkx(self) -> nx.DiGraph[str]:
        """Return the hierarchy, each edge going from a concept to its parent."""
        from kg.report.network import to_networkx

        return to_networkx(self.graph)


def build(
    project: PathLike | None = None,
    *,
    tags: PathLike | None = None,
    wiki: PathLike | Sequence[PathLike] = (),
    examples: PathLike | Sequence[str] | None = None,
    class_name: str | None = None,
    roots: str | Sequence[str] = (),
    method: Method | None = None,
    base: str | None = None,
    output: PathLike | None = None,
    settings: Mapping[str, object] | None = None,
) -> Export:
    """Build and publish an export. Arguments win over the project file.

    `examples` is a file, or a list of names. `settings` takes any other setting by its dotted name, such as
    {"tags.min_documents": 5}.
    """
    from kg.pipeline import run
    from kg.settings.project import load_settings

    named = {
        "tags.file": tags,
        "wiki.sources": wiki or None,
        "wiki.roots": roots or None,
        "classify.examples": examples,
        "classify.class": class_name,
        "method": method,
        "publish.base": base,
        "output": output,
    }
    overrides = {name: value for name, value in {**named, **(settings or {})}.items() if value is not None}
    loaded = load_settings(Path(project) if project else None, overrides)
    graph = run(loaded)
    export = Export(loaded.output)
    export.graph = graph
    return export
