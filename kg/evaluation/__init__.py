"""Measure an export against a reference: a hierarchy, or labelled members."""

import logging
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.evaluation.gold import COLUMNS, Gold, match_concepts, read_edge_table, read_skos
from kg.evaluation.hierarchy import compare_hierarchies
from kg.evaluation.members import compare_members
from kg.evaluation.scores import Score
from kg.export.stored import load_graph
from kg.files import PathLike
from kg.graph import Classification, Taxonomy
from kg.sources import examples
from kg.sources.tables import read_table

__all__ = ["Score", "compare_hierarchies", "evaluate"]

log = logging.getLogger(__name__)

_RDF = {".ttl", ".nt", ".rdf", ".xml", ".owl", ".jsonld"}
_FIGURES = {"precision": pl.Float64, "recall": pl.Float64, "f1": pl.Float64}
_COUNTS = {"right": pl.Int64, "found": pl.Int64, "wanted": pl.Int64}


def evaluate(folder: PathLike, gold: PathLike, *, class_name: str | None = None) -> pl.DataFrame:
    """Return `measure`, precision, recall, f1 and the counts `right`, `found` and `wanted`.

    Against SKOS or a child/parent table the measures are edges and ancestors. Against labelled articles, in the form
    of an examples file, there is one for each class.
    """
    gold = Path(gold)
    if gold.suffix.lower() in _RDF:
        graph = load_graph(folder, "taxonomy")
        scores = _hierarchy(graph.taxonomy, read_skos(gold, graph.scheme.language), gold)
    elif class_name is None and _has_parents(gold):
        taxonomy = load_graph(folder, "taxonomy").taxonomy
        known = {*taxonomy.concepts["label"], *taxonomy.labels["label"]}
        scores = _hierarchy(taxonomy, read_edge_table(gold, known), gold)
    else:
        scores = _members(load_graph(folder, "classification").classification, gold, class_name)
    rows = [(name, *(getattr(score, column) for column in _FIGURES | _COUNTS)) for name, score in scores.items()]
    return pl.DataFrame(rows, {"measure": pl.String} | _FIGURES | _COUNTS, orient="row")


def _has_parents(path: Path) -> bool:
    columns = {"parent": COLUMNS["parent"], "class": examples.COLUMNS["class"], "member": ()}
    remedy = "give it the columns child and parent, or name, class and member; for a list of names, give --class"
    table = read_table(path, columns, required=(), remedy=remedy)
    return table["parent"].count() > 0


def _hierarchy(taxonomy: Taxonomy, gold: Gold, path: Path) -> dict[str, Score]:
    if not gold.edges:
        raise InputError(f"{path.name} has no hierarchy; give a file with skos:broader, or a child/parent table.")
    matched = match_concepts(gold, taxonomy)
    judged = {concept for concepts in matched.values() for concept in concepts}
    if len(judged) < 2:
        raise InputError(
            f"{path.name} and the export have {len(judged)} of its {len(gold.labels):,} concepts in common, too few "
            "to compare; check that it names concepts by the same labels."
        )
    log.info(f"The export has {len(judged):,} of the {len(gold.labels):,} concepts in {path.name}; those are judged.")

    def standing_for(key: str) -> list[str]:
        return matched.get(key) or [f"\0{key}"]  # a name that no gold concept can have

    edges = taxonomy.edges.select("child", "parent").rows()
    found = [(low, high) for child, parent in edges for low in standing_for(child) for high in standing_for(parent)]
    return dict(zip(("edges", "ancestors"), compare_hierarchies(found, gold.edges, judged), strict=True))


def _members(classification: Classification, path: Path, class_name: str | None) -> dict[str, Score]:
    built = {name.casefold(): name for name in classification.verdicts["name"].unique().sort()}
    if not built:
        raise InputError(
            f"{path.name} labels the members of classes, but the export has none; "
            "build it with --examples, or give a child/parent table."
        )
    labels: dict[str, list[examples.Example]] = {}
    for label in examples.read_examples(path, class_name):
        labels.setdefault(built.get(label.class_name.casefold(), label.class_name), []).append(label)
    if absent := sorted(labels.keys() - built.values()):
        if len(absent) == len(labels):
            raise InputError(f"{path.name} labels none of the export's classes; use {', '.join(built.values())}.")
        log.warning(f"The export has no class {', '.join(map(repr, absent))}; those labels are not used.")
    scores = {}
    for name in sorted(labels.keys() - absent):
        scores[name], given, unknown = compare_members(classification, name, labels[name])
        if given:
            log.info(f"{name}: {given:,} of the labelled articles were examples of the build, and are left out.")
        if unknown:
            log.info(f"{name}: {unknown:,} of the names match no article in scope, and count as not found.")
    return scores
