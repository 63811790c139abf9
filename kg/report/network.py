"""The hierarchy as a NetworkX graph, and as GraphML for Gephi, Cytoscape or yEd."""

from pathlib import Path
from typing import Any

import networkx as nx
import polars as pl

from kg.files import replacing
from kg.graph import Graph
from kg.report.outline import ordered_concepts

_NOT_IN_XML = r"[\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}]"


def to_networkx(graph: Graph) -> nx.DiGraph:
    """Return a node for each live concept, named by its key, and an edge from each concept up to each parent.

    Nodes have `label`, `iri`, `origin`, `size`, `definition`, `alt_labels` and `collection`; edges have `kind`, `score`
    and `reason`. An attribute with no value is absent.
    """
    collections = graph.taxonomy.collections.group_by(key="concept").agg(collection=pl.col("label").min())
    nodes = (
        ordered_concepts(graph)
        .filter(~pl.col("deprecated"))
        .join(collections, on="key", how="left", maintain_order="left")
        .select("key", "label", "iri", "origin", "size", "definition", "collection", alt_labels="alt")
        .with_columns(pl.col("alt_labels").list.join(" | ").replace("", None))
    )
    edges = graph.taxonomy.edges.sort("child", "parent")
    network = nx.DiGraph(name=pl.select(_xml_text(pl.lit(graph.scheme.title))).item())
    network.add_nodes_from((row.pop("key"), row) for row in _attributes(nodes))
    network.add_edges_from((row.pop("child"), row.pop("parent"), row) for row in _attributes(edges))
    return network


def write_graphml(graph: Graph, path: Path) -> None:
    network = to_networkx(graph)
    with replacing(path) as temporary:
        nx.write_graphml(network, temporary, named_key_ids=True)


def _attributes(rows: pl.DataFrame) -> list[dict[str, Any]]:
    clean = rows.with_columns(_xml_text(pl.col(pl.String)))
    return [{name: value for name, value in row.items() if value is not None} for row in clean.iter_rows(named=True)]


def _xml_text(text: pl.Expr) -> pl.Expr:
    return text.str.replace_all(_NOT_IN_XML, "\ufffd")
