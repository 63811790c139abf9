"""Read a reference hierarchy, and find its concepts in a taxonomy."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.evaluation.hierarchy import Edge
from kg.graph import Taxonomy
from kg.sources.tables import read_table, tidy

COLUMNS = {
    "child": ("narrower", "hyponym", "subclass", "subcategory", "concept", "tag", "term", "name", "label"),
    "parent": ("broader", "broader term", "hypernym", "superclass", "supercategory"),
}


@dataclass(frozen=True)
class Gold:
    edges: list[Edge]
    labels: dict[str, list[str]]
    """The names of each concept, preferred ones first."""


def read_edge_table(path: Path, known: Container[str] = ()) -> Gold:
    """A row without a parent names a top concept. Loosely equal names are one concept, unless both are `known`."""
    table = read_table(path, COLUMNS, required=tuple(COLUMNS))
    if len(orphans := table.filter(pl.col("child").is_null())):
        raise InputError(
            f"{path.name} row {orphans['row'][0]} has a parent but no child; fill it in or delete the row."
        )
    table = table.select(tidy(pl.col(*COLUMNS), one_line=True))
    names = pl.concat([table["child"], table["parent"]]).drop_nulls().unique(maintain_order=True)
    usual = {loosely(name): name for name in sorted(names, key=lambda name: name in known)}
    concept = {name: name if name in known else usual[loosely(name)] for name in names}
    edges = [(concept[child], concept[parent]) for child, parent in table.drop_nulls().rows()]
    return Gold(edges, {name: [name] for name in concept.values()})


def read_skos(path: Path, language: str) -> Gold:
    """Labels in other languages count only for concepts that have none in `language` or without a language."""
    from kg.rdf.check.reading import read_triples
    from kg.rdf.check.vocabulary import Vocabulary

    skos = Vocabulary(read_triples(path))
    own = pl.col("language").str.split("-").list.first().is_in([language.partition("-")[0].lower(), ""])
    labels = (
        skos.labels.join(skos.live, on="a", how="semi")
        .filter(own | ~own.any().over("a"))
        .sort("a", pl.col("kind") != "prefLabel", "kind", "text")
        .group_by("a", maintain_order=True)
        .agg(tidy(pl.col("text"), one_line=True).drop_nulls())
    )
    return Gold([(child, parent) for child, parent in skos.broader.rows()], dict(labels.iter_rows()))


def match_concepts(gold: Gold, taxonomy: Taxonomy) -> dict[str, list[str]]:
    """The gold concepts that each of the taxonomy's stands for.

    A gold concept goes to the best name that it shares: spelt exactly before loosely, and preferred before other.
    """
    live = taxonomy.concepts.filter(~pl.col("deprecated").fill_null(False)).sort(pl.col("origin") != "tag", "key")
    named = [*live.select("label", "key").rows(), *taxonomy.labels.select("label", "concept").sort("concept").rows()]
    exact = dict(reversed(named))
    loose = {loosely(label): key for label, key in reversed(named)}
    matched = defaultdict(list)
    for concept, labels in gold.labels.items():
        keys = (*map(exact.get, labels), *map(loose.get, map(loosely, labels)))
        if key := next(filter(None, keys), None):
            matched[key].append(concept)
    return matched


def loosely(name: str) -> str:
    """A name regardless of case, a final full stop and what stands between its words.

    >>> loosely("Machine_Learning") == loosely("machine-learning"), loosely("C--") == loosely("C")
    (True, False)
    """
    return re.sub(r"(?<=\w)[\s_-]+(?=\w)", " ", unicodedata.normalize("NFKC", name).casefold().removesuffix("."))
