"""Accuracy of the category taxonomy: `python -m benchmarks.categories DATA_FOLDER`.

The folder holds categories/wiki.xml.bz2, gold.tsv and relevance.tsv. Edges are scored as an export states them,
after cycles and shortcuts are removed, so an edge that a path implies counts as what the path says.
"""

import argparse
import tempfile
import zlib
from pathlib import Path

import networkx as nx
import polars as pl
from sklearn.metrics import f1_score, precision_recall_fscore_support, roc_auc_score

from benchmarks import train_category_kinds as train
from benchmarks.measure import print_table
from kg.graph import Graph, Taxonomy
from kg.index.importer import open_sources
from kg.index.scope import find_scope
from kg.settings.wiki import WikiSettings
from kg.taxonomy.categories import common
from kg.taxonomy.categories.contents import read_articles
from kg.taxonomy.categories.kinds import gather_evidence, judge, shipped_weights
from kg.taxonomy.categories.relevance import drifted, relevance
from kg.taxonomy.curate import curate
from tests.support import ROOT, write_dump

FOLDS = 5
col = pl.col


def read(path):
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)


def split(table, column):
    """Add `development` (three fifths of the rows) and `fold`, so that a name's rows stay together."""
    number = pl.Series([zlib.crc32(name.encode()) for name in table[column]])
    return table.with_columns(development=number % 5 < 3, fold=number // 5 % FOLDS)


def opened(dump, *roots):
    index = open_sources(WikiSettings(sources=(str(dump),)))
    scope = find_scope(index, roots, 30)
    return scope, gather_evidence(index, scope.categories["name"], scope.edges, read_articles(index, None))


def exported(scope, evidence, weights, gold):
    """Add to the labelled edges the `kind` that an export made with these weights gives them."""
    nodes, edges = judge(evidence, weights)
    taxonomy = Taxonomy(concepts=nodes.select(key="name", label="name"), edges=common.without_cycles(edges, scope)[0])
    edges = curate(Graph(taxonomy=taxonomy), []).taxonomy.edges
    subclass, instance = (
        nx.DiGraph(edges.filter(kind=kind)["child", "parent"].rows()) for kind in ("subclass", "instance")
    )
    for graph in (subclass, instance):
        graph.add_nodes_from([*nodes["name"], *gold["child"], *gold["parent"]])

    def kind(child, parent):
        if any(nx.has_path(subclass, above, parent) for above in instance[child]):
            return "instance"
        return "subclass" if nx.has_path(subclass, child, parent) else "topic"

    return gold.with_columns(kind=pl.Series([kind(*edge) for edge in gold["child", "parent"].rows()]))


def figures(name, edges):
    true, found = edges["relation"].to_numpy(), edges["kind"].to_numpy()
    return (
        name,
        len(edges),
        f"{f1_score(true != 'topic', found != 'topic'):.3f}",
        f"{f1_score(true, found, average='macro'):.3f}",
    )


def edge_rows(folder):
    scope, evidence = opened(folder / "wiki.xml.bz2")
    gold = split(read(folder / "gold.tsv"), "child")
    folds = [
        exported(scope, evidence, train.fit(evidence, gold.filter(col("fold") != fold)), gold.filter(fold=fold))
        for fold in range(FOLDS)
    ]
    yield figures("Computing, five-fold cross-validation", pl.concat(folds))
    weights = train.fit(evidence, gold.filter("development"))
    yield figures(
        "Computing, held out during development", exported(scope, evidence, weights, gold.filter(~col("development")))
    )

    others = read(ROOT / "tests/taxonomy/categories/edges.tsv")
    pages = {
        f"Category:{name}": "".join(f"[[Category:{parent}]]" for parent in parents)
        for name, parents in others.group_by("child", maintain_order=True).agg("parent").rows()
    }
    with tempfile.TemporaryDirectory() as scratch:
        scope, evidence = opened(write_dump(Path(scratch) / "wiki.xml", pages))
    yield figures(
        "Music, biology, geography, people (model-labelled)", exported(scope, evidence, shipped_weights(), others)
    )


def relevance_rows(folder):
    scope, evidence = opened(folder / "wiki.xml.bz2", "Computing")
    nodes, edges = judge(evidence)
    edges = common.without_cycles(edges, scope)[0]
    gold = split(read(folder / "relevance.tsv"), "category").rename({"category": "name"})
    gold = gold.join(relevance(nodes, edges, scope), on="name").join(scope.categories, on="name")
    gold = gold.with_columns(pruned=col("name").is_in(drifted(nodes, edges, scope)["name"].implode()))
    for part, rows in (("development", gold.filter("development")), ("held out", gold.filter(~col("development")))):
        off = rows["relevant_to_computing"] == "no"
        methods = {
            "categories.prune": (rows["pruned"], -rows["score"]),
            "depth over 3": (rows["depth"] > 3, rows["depth"]),
        }
        for method, (pruned, rank) in methods.items():
            measured = precision_recall_fscore_support(off, pruned, average="binary")[:3]
            yield method, f"{part}: {off.sum()} of {len(rows)}", *map(float, measured), float(roc_auc_score(off, rank))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    folder = parser.parse_args().data / "categories"
    print_table(["edges", "count", "is-a F1", "three-way F1"], edge_rows(folder))
    print()
    print_table(["pruning", "irrelevant categories", "precision", "recall", "F1", "AUC"], relevance_rows(folder))
