"""Quality of the relations between concepts. The short identifiers are those of qSKOS."""

import polars as pl

from kg.rdf.check.findings import rule
from kg.rdf.check.hierarchy import Hierarchy, groups
from kg.rdf.check.terms import ISO, MAPPINGS, RELATIONS
from kg.rdf.check.vocabulary import A, B, Vocabulary, among, ends, flipped, unordered, without

_INVERSES = {"broader": "narrower", "broaderTransitive": "narrowerTransitive", "topConceptOf": "hasTopConcept"}


@rule("chr", "Cycle in the hierarchy", "error", "{all} are each above the others.")
def cycle(v: Vocabulary) -> pl.DataFrame:
    return v.whole_hierarchy.cycles()


@rule("rrc", "Concept related to itself", "error", "{a} has itself as {kind}.")
def reflexive(v: Vocabulary) -> pl.DataFrame:
    loops = (v.skos(kind).filter(A == B).select(A, kind=pl.lit(kind)) for kind in (*RELATIONS, *MAPPINGS))
    return pl.concat(loops).unique()


@rule("urc", "Relation stated one way only", "error", "{a} has {b} as {kind}, but the {inverse} link back is missing.")
def one_way(v: Vocabulary) -> pl.DataFrame:
    inverses = {**_INVERSES, **{back: way for way, back in _INVERSES.items()}, "related": "related"}
    lacking = pl.concat(
        v.skos(way)
        .join(flipped(v.skos(back)), on=["a", "b"], how="anti")
        .with_columns(kind=pl.lit(way), inverse=pl.lit(back))
        for way, back in inverses.items()
    )
    return among(lacking, v.subjects, "b").unique()  # the way back from an outside resource is for its own file


@rule(
    "strc", "Solely transitive relation", "error", "{a} has {b} as broaderTransitive, but no broader links lead there."
)
def solely_transitive(v: Vocabulary) -> pl.DataFrame:
    if v.transitive.is_empty():
        return v.transitive
    direct = Hierarchy(pl.concat([v.broader, v.either_way("broadMatch", "narrowMatch")]))
    return v.transitive.join(direct.ascending(v.transitive), on=["a", "b"], how="anti")


@rule("otc", "Omitted top concepts", "error", "{a} has no top concept, so nothing leads to its concepts.")
def omitted_tops(v: Vocabulary) -> pl.DataFrame:
    """A scheme needs none if it is empty, or if collections hold all its parentless concepts."""
    topless, loose = without(v.schemes, v.tops.select(a=B)), _loose(v).select(a="scheme")
    return topless if "" in loose["a"] else among(topless, loose)


@rule("tchbc", "Top concept with a parent", "error", "{a} is a top concept of {scheme}, yet it is under {b}.")
def top_with_parent(v: Vocabulary) -> pl.DataFrame:
    """A parent that is only in other schemes does not count."""
    parents = v.tops.rename({"b": "scheme"}).join(v.broader, on="a")
    parents = parents.join(v.homes.select(b=A, home="scheme"), on="b")
    return parents.filter((pl.col("home") == pl.col("scheme")) | (pl.col("home") == "")).drop("home").unique()


@rule("mri", "Mapping inside one scheme", "error", "{a} is mapped to {b}, but both are in {scheme}.")
def mapping_inside(v: Vocabulary) -> pl.DataFrame:
    schemes = v.in_scheme.rename({"b": "scheme"})
    return unordered(v.skos(*MAPPINGS)).join(schemes, on="a").join(schemes.rename({"a": "b"}), on=["b", "scheme"])


@rule("oc", "Orphan concept", "warning", "{a} has no broader, narrower or related concept.")
def orphan(v: Vocabulary) -> pl.DataFrame:
    return without(v.live, v.linked, ends(v.skos(*MAPPINGS)))


@rule("loose", "Loose concept", "warning", "{a} has no parent, yet is neither a top concept nor in a collection.")
def loose(v: Vocabulary) -> pl.DataFrame:
    return _loose(v).select(A.unique()) if v.tops.height else v.live.clear()


@rule("dangling", "Undescribed concept", "warning", "{a} is linked to as a concept, but the file says nothing of it.")
def dangling(v: Vocabulary) -> pl.DataFrame:
    return without(pl.concat([v.linked, v.tops.select(A)]), v.subjects).unique()


@rule("hr", "Redundant parent", "warning", "{a} is directly under {b}, and also under it through another parent.")
def redundant(v: Vocabulary) -> pl.DataFrame:
    """An is-a link says more than a path of other links, so only is-a links can make it redundant."""
    found = v.hierarchy.shortcuts()
    down = v.pairs(ISO + "narrowerGeneric", ISO + "narrowerInstantial")
    is_a = pl.concat([v.pairs(ISO + "broaderGeneric", ISO + "broaderInstantial"), flipped(down)]).unique()
    if found.is_empty() or is_a.is_empty():
        return found
    return pl.concat([found.join(is_a, on=["a", "b"], how="anti"), Hierarchy(is_a).shortcuts()])


@rule("var", "Related siblings", "warning", "{a} is related to {b}, which their common parent already says.")
def related_siblings(v: Vocabulary) -> pl.DataFrame:
    parents = v.broader.rename({"b": "parent"})
    related = unordered(v.skos("related")).filter(A != B).join(parents, on="a")
    return related.join(parents.rename({"a": "b"}), on=["b", "parent"]).select(A, B).unique()


@rule("dcc", "Disconnected cluster", "info", "{all} are linked to each other, but not to the largest cluster.")
def islands(v: Vocabulary) -> pl.DataFrame:
    links = pl.concat([v.broader, v.transitive, v.skos("related", "semanticRelation")])
    clusters = groups(links).group_by("group").agg(pl.len(), first=A.min(), all=A.sort()).filter(pl.col("len") > 1)
    return clusters.sort("len", "first", descending=[True, False]).select("all")[1:]


def _loose(v: Vocabulary) -> pl.DataFrame:
    return without(v.homes, v.broader, v.tops, v.collected)


RULES = (
    cycle,
    reflexive,
    one_way,
    solely_transitive,
    omitted_tops,
    top_with_parent,
    mapping_inside,
    orphan,
    loose,
    dangling,
    redundant,
    related_siblings,
    islands,
)
