"""The taxonomy of the classes that the classifier filled: their subclasses, and the categories about their members."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

import numpy as np
import polars as pl

from kg.graph import Articles, Graph, Membership, Taxonomy
from kg.index.reader import Index
from kg.index.scope import Scope, walk
from kg.settings import Settings
from kg.taxonomy.categories import common
from kg.taxonomy.categories.common import key_of, stack
from kg.taxonomy.categories.contents import filings_of, read_articles
from kg.taxonomy.categories.derived import SOURCES, Domain
from kg.taxonomy.categories.grammar import Grammar
from kg.taxonomy.categories.groups import Edge, Group, common_words, merge_alike, nest
from kg.taxonomy.categories.heads import class_heads, word_usage
from kg.taxonomy.categories.kinds import gather_evidence, judge
from kg.taxonomy.categories.names import words_of
from kg.taxonomy.categories.selection import MAJORITY, Selection, fold_containers, select_categories
from kg.taxonomy.dag import cycle_cuts
from kg.taxonomy.retype import INSTANCE

col = pl.col

_ABOVE = "The wiki files the class itself under it."
_EDGES, _MEMBERS = Taxonomy().edges.schema, Membership().members.schema


@dataclass(frozen=True, eq=False)
class _Wiki:
    index: Index
    articles: pl.DataFrame
    filed: pl.DataFrame
    """title, name: the articles that could be members, in the judged categories."""
    nodes: pl.DataFrame
    edges: pl.DataFrame
    folded: pl.DataFrame
    """The edges without containers."""
    usage: pl.DataFrame
    grammar: Grammar


@dataclass(frozen=True, eq=False)
class _Part:
    """What one class adds to the graph."""

    taxonomy: Taxonomy
    membership: Membership
    categories: pl.DataFrame
    """name, key: the categories that became concepts."""


def domain_taxonomy(graph: Graph, index: Index, scope: Scope, settings: Settings) -> Graph:
    """Make a concept of each class, with its relevant categories and further subclasses below it."""
    members = graph.classification.verdicts.filter("member")
    names = graph.classification.classes["name"].to_list()
    titles = pl.concat([scope.articles["title"], members["title"]]).unique() if scope.roots else None
    articles = read_articles(index, titles)
    filed = filings_of(articles.filter("thing").select("title", "categories"), scope.categories["name"])
    with_members = filed.filter(col("title").is_in(members["title"].implode()))["name"]
    judged_names = pl.concat([with_members, scope.edges["child"].alias("name"), scope.edges["parent"].alias("name")])
    evidence = gather_evidence(index, judged_names, scope.edges, articles)
    paper = settings.method == "paper"
    nodes, judged = (evidence.nodes, common.plain_edges(scope)) if paper else judge(evidence)
    grammar = evidence.grammar
    del evidence  # the largest tables of the stage
    edges, cut = common.without_cycles(judged, scope)
    usage, filed = word_usage(filed), filed.join(nodes, on="name", how="semi")
    wiki = _Wiki(
        index, articles, filed, nodes, edges, edges if paper else fold_containers(nodes, edges), usage, grammar
    )
    build = _paper_part if paper else _part
    parts = [build(wiki, name, members.filter(name=name)["title"], names, settings) for name in names]

    categories = pl.concat([part.categories for part in parts]).unique().sort("name", "key")
    taxonomy = _united([part.taxonomy for part in parts], categories["name"])
    cut = cut.filter(col("name").is_in(categories["name"].implode())) if len(cut) else cut
    taxonomy += Taxonomy(
        labels=common.former_names(index, categories),
        edges=pl.DataFrame([] if paper else list(_class_edges(members)), _EDGES, orient="row"),
        dropped=cut,
    )
    own = members.select("title", "score", "reason", concept="class/" + col("name"))
    typed = _only_members(pl.concat([part.membership.members for part in parts]), taxonomy.edges, members)
    surest = members.group_by("title").agg(surest=col("score").max())
    typed = typed.join(surest, on="title", how="left", maintain_order="left")  # no type is surer than membership
    typed = typed.with_columns(score=pl.min_horizontal("score", "surest")).drop("surest")
    classes = pl.concat([part.membership.classes for part in parts]).unique(maintain_order=True)
    subjects = filed.filter(col("title").is_in(members["title"].implode())).join(categories, on="name")
    subjects = stack(subjects.select("title", concept="key"), own["title", "concept"], typed["title", "concept"])
    subjects = subjects.unique().sort("title", "concept")
    sizes = subjects.group_by(key="concept").len("size")
    concepts = taxonomy.concepts.drop("size").join(sizes, on="key", how="left", maintain_order="left")
    return replace(
        graph,
        taxonomy=graph.taxonomy + replace(taxonomy, concepts=concepts.with_columns(col("size").fill_null(0))),
        articles=graph.articles + Articles(subjects=subjects),
        membership=graph.membership + Membership(classes, stack(own, typed).sort("title", "concept")),
        trail=common.trail_of(index, titles, judged),
    )


def _counted(wiki: _Wiki, members: pl.Series) -> pl.DataFrame:
    counts = wiki.filed.group_by("name").agg(members=col("title").is_in(members.implode()).sum(), things=pl.len())
    table = wiki.nodes.join(counts, on="name", how="left", maintain_order="left")
    return table.with_columns(col("members", "things").fill_null(0))


def _class_concept(name: str) -> pl.DataFrame:
    return pl.DataFrame({"key": [f"class/{name}"], "label": [name], "origin": ["class"]})


def _paper_part(wiki: _Wiki, name: str, members: pl.Series, names: Sequence[str], settings: Settings) -> _Part:
    """Keep the categories in which most articles are members, and the wiki's edges between them."""
    table = _counted(wiki, members).filter(col("members") > 0)
    relevant = (col("members") >= settings.categories.min_members) & (col("members") >= MAJORITY * col("things"))
    table = table.with_columns(
        score=(col("members") / col("things")).round(2),
        reason=pl.format("{} of its {} articles are members.", "members", "things"),
    )
    kept = table.filter(relevant)
    inside = kept["name"].implode()
    edges = wiki.edges.filter(col("child").is_in(inside), col("parent").is_in(inside))
    tops = kept.join(edges, left_on="name", right_on="child", how="anti", maintain_order="left")
    taxonomy = Taxonomy(
        concepts=stack(_class_concept(name), common.category_concepts(kept)),
        edges=stack(
            edges.with_columns(child=key_of("child"), parent=key_of("parent")),
            tops.select(
                "score", "reason", child=key_of("name"), parent=pl.lit(f"class/{name}"), kind=pl.lit("broader")
            ),
        ),
        dropped=table.filter(~relevant).select("name", "score", "reason", kind=pl.lit("category")),
    )
    membership = Membership(classes=pl.DataFrame({"concept": [f"class/{name}"]}))
    return _Part(taxonomy, membership, kept.select("name", key=key_of("name")))


def _part(wiki: _Wiki, name: str, members: pl.Series, names: Sequence[str], settings: Settings) -> _Part:
    grammar, top = wiki.grammar, f"class/{name}"
    articles = wiki.articles.filter("thing").with_columns(member=col("title").is_in(members.implode()))
    counted = _counted(wiki, members)
    heads = class_heads(name, articles, counted, wiki.usage, grammar)
    least = settings.categories.min_members
    selection = select_categories(counted, wiki.folded, heads, members, grammar, least)
    selection = _without_superclasses(selection, _concept_keys(selection, name, names, grammar).filter(key=top)["name"])
    kept = _concept_keys(selection, name, names, grammar)
    key = dict(kept["name", "key"].iter_rows())
    edges = selection.edges.filter(col("child").is_in(list(key)), col("parent").is_in(list(key)))
    edges = edges.with_columns(col("child", "parent").replace(key)).filter(col("child") != top)

    categories = list(_category_groups(wiki, kept.filter(col("key") != top, role="class"), edges, kept, members))
    domain = Domain(
        name,
        articles.select("title", "member"),
        frozenset(heads["head"]),
        frozenset(heads.filter("close")["head"]),
        grammar,
    )
    derived = [
        group
        for source, find in SOURCES.items()
        if source in settings.categories.derive
        for group in find(wiki.index, domain)
    ]
    taken = [words_of(other, grammar) for other in names]
    derived = [group for group in derived if words_of(group.label, grammar) not in taken]
    usual = common_words(name, dict(heads["head", "share"].iter_rows()), categories, len(members), grammar)
    groups = merge_alike(categories, derived, usual, grammar)
    placed = set(edges.filter(col("parent") != top, kind="subclass")["child"])
    sections = [(group.key, group.parent, "subclass", group.score, group.reason) for group in groups if group.parent]
    nested = nest(groups, {group.key for group in groups} - placed, usual, grammar)
    edges = _acyclic(pl.concat([edges, pl.DataFrame([*sections, *nested], _EDGES, orient="row")]))

    placed = set(edges.filter(col("kind") != "topic")["child"])
    tops = [(group.key, top, "subclass", group.score, group.reason) for group in groups]
    edges = pl.concat([edges, pl.DataFrame([edge for edge in tops if edge[0] not in placed], _EDGES, orient="row")])

    same = kept.filter(key=top)
    further = [(group.key, group.label, group.key.partition("/")[0]) for group in groups[len(categories) :]]
    aliases = [(group.key, alias) for group in groups for alias in group.aliases] + [
        (top, label) for label in same["name"]
    ]
    taxonomy = Taxonomy(
        concepts=stack(
            _class_concept(name).hstack(same["page_id", "article"].head(1)) if len(same) else _class_concept(name),
            common.category_concepts(kept.filter(col("key") != top)),
            pl.DataFrame(further, dict.fromkeys(["key", "label", "origin"], pl.String), orient="row"),
        ),
        labels=pl.DataFrame(aliases, dict.fromkeys(["concept", "label"], pl.String), orient="row").with_columns(
            kind=pl.lit("alt")
        ),
        edges=edges,
        dropped=_pruned(selection, wiki.edges),
    )
    typed = [(title, group.key, group.score, why) for group in groups for title, why in group.members.items()]
    classes = pl.DataFrame({"concept": [top, *(group.key for group in groups)]})
    return _Part(taxonomy, Membership(classes, pl.DataFrame(typed, _MEMBERS, orient="row")), kept["name", "key"])


def _concept_keys(selection: Selection, name: str, names: Sequence[str], grammar: Grammar) -> pl.DataFrame:
    """Give each kept category a `key`. One named like this class is the class; one named like another is not ours."""
    spelled = {" ".join(words_of(other, grammar)): other for other in [*names, name]}
    plain = pl.when((col("qualifier") == "") & (col("role") == "class")).then(col("words").list.join(" "))
    twin = pl.when(col("name").is_in(names)).then("name").otherwise(plain.replace_strict(spelled, default=None))
    kept = selection.categories.drop_nulls("role").with_columns(twin=twin)
    kept = kept.filter(col("twin").is_null() | (col("twin") == name))
    return kept.with_columns(key=pl.coalesce("class/" + col("twin"), key_of("name")))


def _without_superclasses(selection: Selection, same: pl.Series) -> Selection:
    """Leave out the categories above those that are the `same` as the class; they would end up below it."""
    upward = selection.edges.filter(kind="subclass").select(child="parent", parent="child")
    above = col("name").is_in(walk(upward, same.to_list(), len(upward))["name"].implode()) & ~col("name").is_in(
        same.implode()
    )
    categories = selection.categories.with_columns(
        role=pl.when(~above).then("role"),
        why=pl.when(above).then(pl.lit(_ABOVE)).otherwise("why"),
    )
    return replace(selection, categories=categories)


def _category_groups(
    wiki: _Wiki, classes: pl.DataFrame, edges: pl.DataFrame, kept: pl.DataFrame, members: pl.Series
) -> Iterator[Group]:
    """Yield each subclass category with the members filed in it, and the main articles of its instances."""
    filed = wiki.filed.filter(col("title").is_in(members.implode())).select(
        "title", key=key_of("name"), why=pl.lit("It is filed there.")
    )
    instances = (
        edges.filter(kind="instance")
        .join(kept, left_on="child", right_on="key")
        .select(title="article", key="parent", why=pl.format(INSTANCE, "name"))
    )
    held = pl.concat([instances.sort("why"), filed]).group_by("key").agg("title", reasons="why")
    rows = classes.join(held, on="key", how="left", maintain_order="left")
    for key, label, score, why, titles, reasons in rows["key", "name", "score", "why", "title", "reasons"].iter_rows():
        yield Group(key, label, label, dict(zip(titles or [], reasons or [], strict=True)), score, why)


def _acyclic(edges: pl.DataFrame) -> pl.DataFrame:
    """Drop the edges that would close a cycle with those before them."""
    edges = edges.unique(["child", "parent"], keep="first", maintain_order=True)
    return edges.filter(~pl.Series(cycle_cuts(*common.numbered(edges), np.zeros(len(edges)))))


def _pruned(selection: Selection, edges: pl.DataFrame) -> pl.DataFrame:
    """The categories left out that someone might look for: those with a member, and those next to a kept one."""
    kept = selection.categories.drop_nulls("role")["name"].implode()
    beside = edges.filter(col("parent").is_in(kept))["child"].implode()
    near = (col("members") > 0) | col("name").is_in(beside) | (col("why") == _ABOVE)
    out = selection.categories.filter(col("role").is_null(), near)
    return out.select(
        "name", kind=pl.lit("category"), score=(col("members") / col("things")).fill_nan(None).round(2), reason="why"
    )


def _united(parts: Sequence[Taxonomy], kept: pl.Series) -> Taxonomy:
    """Join the classes' taxonomies. Where they differ on an edge, an is-a edge wins."""
    whole = sum(parts, Taxonomy())
    edges = whole.edges.sort("child", "parent", col("kind") == "topic", maintain_order=True)
    dropped = whole.dropped.filter(~col("name").is_in(kept.implode())).sort(
        "name", -col("score"), nulls_last=True, maintain_order=True
    )
    return replace(
        whole,
        concepts=whole.concepts.unique("key", keep="first", maintain_order=True),
        edges=edges.unique(["child", "parent"], keep="first", maintain_order=True),
        dropped=dropped.unique("name", keep="first", maintain_order=True),
    )


def _class_edges(members: pl.DataFrame) -> Iterator[Edge]:
    """Yield an edge from each class whose members, five or more, all belong to a larger class."""
    held = {name: set(titles) for name, titles in members.group_by("name").agg("title").sort("name").iter_rows()}
    for small, large in permutations(held, 2):
        if len(held[small]) >= 5 and held[small] < held[large]:
            yield f"class/{small}", f"class/{large}", "subclass", 0.9, "All its members belong to the parent too."


def _only_members(typed: pl.DataFrame, edges: pl.DataFrame, members: pl.DataFrame) -> pl.DataFrame:
    """Drop each type from which a class could be inferred that the classifier did not give the article."""
    subclass = edges.filter(kind="subclass")
    for top in subclass.filter(col("parent").str.starts_with("class/"))["parent"].unique().sort():
        below = walk(subclass, [top], len(subclass))["name"].implode()
        titles = members.filter(name=top.removeprefix("class/"))["title"].implode()
        typed = typed.filter(~col("concept").is_in(below) | col("title").is_in(titles))
    return typed.unique(["title", "concept"], keep="first", maintain_order=True)
