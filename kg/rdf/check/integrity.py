"""The six integrity conditions of the SKOS Reference, on what a file states and on what that implies."""

import polars as pl

from kg.rdf.check.findings import rule
from kg.rdf.check.hierarchy import groups
from kg.rdf.check.vocabulary import A, B, Vocabulary, among, flipped, unordered


@rule("S9", "Scheme is a concept", "error", "{a} is declared or used both as a concept scheme and as a concept.")
def scheme_is_concept(v: Vocabulary) -> pl.DataFrame:
    return among(v.merged.implied_schemes, v.merged.implied_concepts)


@rule("S13", "Label of two kinds", "error", "{a} has {literal} as {kinds}.")
def label_of_two_kinds(v: Vocabulary) -> pl.DataFrame:
    same = ["a", "text", "language"]
    repeated = v.merged.labels.filter(pl.len().over(same) > 1)
    return repeated.group_by(same).agg(pl.col("literal").min(), kinds=pl.col("kind").sort())


@rule("S14", "Several preferred labels", "error", "{a} has more than one prefLabel in a language: {labels}.")
def several_preferred_labels(v: Vocabulary) -> pl.DataFrame:
    repeated = v.merged.labels.filter(kind="prefLabel").filter(pl.len().over("a", "language") > 1)
    return repeated.group_by("a", "language").agg(labels=pl.col("literal").sort())


@rule("S27", "Related to an ancestor", "error", "{a} is related to {b}, which is above it in the hierarchy.")
def related_to_ancestor(v: Vocabulary) -> pl.DataFrame:
    related = unordered(v.merged.skos("related", "relatedMatch"))
    clashes = v.merged.whole_hierarchy.ascending(pl.concat([related, flipped(related)]))
    second = flipped(clashes).filter(A > B)  # on a cycle, each of the two is above the other
    return clashes.join(second, on=["a", "b"], how="anti").unique()


@rule(
    "S37", "Collection is a concept or scheme", "error", "{a} is declared or used both as a collection and as {what}."
)
def collection_is_more(v: Vocabulary) -> pl.DataFrame:
    others = {"a concept": v.merged.implied_concepts, "a concept scheme": v.merged.implied_schemes}
    return pl.concat(among(v.merged.collections, rows).with_columns(what=pl.lit(what)) for what, rows in others.items())


@rule("S46", "Mapping clash", "error", "{a} has {b} as a {kind}, yet exactMatch links make the two the same.")
def mapping_clash(v: Vocabulary) -> pl.DataFrame:
    exact = groups(v.merged.skos("exactMatch"))
    loose = pl.concat(
        [
            v.merged.either_way("broadMatch", "narrowMatch").with_columns(kind=pl.lit("broadMatch")),
            unordered(v.merged.skos("relatedMatch")).with_columns(kind=pl.lit("relatedMatch")),
        ]
    )
    return loose.join(exact, on="a").join(exact.rename({"a": "b"}), on=["b", "group"])


RULES = (
    scheme_is_concept,
    label_of_two_kinds,
    several_preferred_labels,
    related_to_ancestor,
    collection_is_more,
    mapping_clash,
)
