"""Choose the categories that belong to one class, and give each its role there."""

from dataclasses import dataclass

import polars as pl

from kg.taxonomy.categories.grammar import Grammar

col = pl.col

MAJORITY = 0.5
"""The share of a category's articles that must be members for it to be kept on its own merits."""
MINORITY = 0.25
"""The share that is enough below a kept subclass: the classifier misses some members."""
NEARLY_ALL = 0.75
"""The share that makes a subclass of a category whose name does not show it to be a set."""
LEVELS = 12
"""How far counts and containers are followed: deeper than chains of subclass edges run in Wikipedia."""


@dataclass(frozen=True, eq=False)
class Selection:
    categories: pl.DataFrame
    """The judged categories with `members`, `things`, `score`, `why`, and `role`: class, instance, topic or null."""
    edges: pl.DataFrame
    """The edges between those that have a role."""


def fold_containers(nodes: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """Hang the children of each "X by Y" container from its parents. The edges have no cycle."""
    containers = nodes.filter("container")["name"].implode()
    upward = edges.filter(col("child").is_in(containers)).select(parent="child", above="parent", onward="kind")
    inside = col("parent").is_in(containers)
    edges = edges.filter(~col("child").is_in(containers))
    direct, pending = edges.filter(~inside), edges.filter(inside)
    pending = pending.with_columns(reason=pl.format('{} It is filed through "{}".', "reason", "parent"))
    lifted = [pending.clear()]
    while len(pending) and len(lifted) <= LEVELS:
        kind = pl.when(col("onward") == "subclass").then("kind").otherwise("onward")
        pending = _strongest(pending.join(upward, on="parent").with_columns(parent="above", kind=kind)[edges.columns])
        lifted.append(pending.filter(~inside))
        pending = pending.filter(inside)
    return pl.concat([direct, _strongest(pl.concat(lifted)).join(direct, on=["child", "parent"], how="anti")])


def _strongest(edges: pl.DataFrame) -> pl.DataFrame:
    ordered = edges.sort(
        "child", "parent", col("kind") == "topic", col("reason").str.len_bytes(), pl.all().exclude("child", "parent")
    )
    return ordered.unique(["child", "parent"], keep="first", maintain_order=True)


def _pooled(table: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """Add `members_below` and `things_below`: the counts with those of all subclasses, once for each path."""
    subclass = edges.filter(kind="subclass").select("child", "parent")
    level = table.filter(col("things") > 0).select("name", col("members", "things").cast(pl.Float64))
    levels = [level]
    while len(levels) < LEVELS and len(level):
        level = (
            level.join(subclass, left_on="name", right_on="child")
            .group_by(name="parent")
            .agg(col("members", "things").sum())
        )
        levels.append(level)
    sums = pl.concat(levels).group_by("name").agg(members_below=col("members").sum(), things_below=col("things").sum())
    return table.join(sums, on="name", how="left", maintain_order="left").with_columns(
        col("members_below", "things_below").fill_null(0)
    )


def _spread(chosen: pl.Series, candidates: pl.Series, edges: pl.DataFrame) -> pl.Series:
    """Return the chosen names, and the candidates that hang from them by a chain of candidates."""
    edges = edges.filter(col("child").is_in(candidates.implode()))
    frontier = chosen
    while len(frontier):
        below = edges.filter(col("parent").is_in(frontier.implode()), ~col("child").is_in(chosen.implode()))
        frontier = below["child"].unique().alias(chosen.name)
        chosen = pl.concat([chosen, frontier])
    return chosen


def select_categories(
    table: pl.DataFrame, edges: pl.DataFrame, heads: pl.DataFrame, members: pl.Series, grammar: Grammar, least: int
) -> Selection:
    """Give roles to the judged categories, which have counts of `members` and `things`.

    A category is a subclass if it names a set, its head is what members are called, and most of its articles are
    members. Below such a one less is asked. A category whose main article is a member is an instance.
    """
    table = _pooled(table, edges)
    called = heads["head"].to_list()
    fits = col("head").is_in(called)
    if grammar.compounds:
        fits = col("head").str.contains("(?:" + "|".join(map(pl.escape_regex, called)) + ")$")
    share, share_below = col("members") / col("things"), col("members_below") / col("things_below")
    ample = (col("members") >= 3) & (share >= NEARLY_ALL)
    if not heads["share"].sum():  # the members' sentences gave no noun, so membership must do
        fits |= ample

    def holds(needed: float) -> pl.Expr:
        own = (col("members") >= least) & (share >= needed)
        contradicted = (col("things") >= 5) & (share < MINORITY)
        return own | ((col("members_below") >= least) & (share_below >= needed) & ~contradicted)

    # "Beatles" is about one member, while "Text editors" is a set even if "Text editor" is taken for a member.
    is_set = col("set") > 0.5
    one = col("article").is_in(members.implode()).fill_null(False) & ~is_set & ~col("generic").fill_null(False)
    main = heads.filter(col("own") | (col("share") >= MAJORITY))["head"].to_list()
    collective = (
        col("head").is_in(sorted(grammar.collective)) & col("words").list.eval(pl.element().is_in(main)).list.any()
    )
    common = col("written").str.contains(r"^\p{Ll}") & ~col("abstract") if grammar.plurals else pl.lit(True)
    singly = col("head").is_in(heads.filter("close")["head"].to_list()) if grammar.plurals else fits
    family = ~is_set & ~one & common & (collective | singly) & holds(MAJORITY)
    open_ = table.filter(~col("container"))
    classes = _spread(
        open_.filter((is_set & fits & holds(MAJORITY)) | family)["name"],
        open_.filter(is_set, holds(MAJORITY) | (fits & holds(MINORITY)))["name"],
        edges.filter(kind="subclass"),
    )
    topics = _spread(classes, open_.filter(~one, col("members") >= least, share >= MAJORITY)["name"], edges)
    placed = edges.filter(col("parent").is_in(classes.implode()))["child"].implode()
    role = (
        pl.when(col("name").is_in(classes.implode()))
        .then(pl.lit("class"))
        .when(one & ~col("container") & col("name").is_in(placed))
        .then(pl.lit("instance"))
        .when(col("name").is_in(topics.implode()))
        .then(pl.lit("topic"))
    )
    direct = pl.format("{} of its {} articles", "members", "things")
    counted = (
        pl.when(col("members") >= least)
        .then(direct + " are members.")
        .otherwise(pl.lit("Its subclasses hold members."))
    )
    why = (
        pl.when(col("role") == "instance")
        .then(pl.format('Its main article "{}" is a member.', "article"))
        .when(col("role").is_not_null())
        .then(counted)
        .when("container")
        .then(pl.lit("It only sorts other categories, so they take its place."))
        .when(one)
        .then(pl.format('It is about one member, "{}", and has no subclass for a parent.', "article"))
        .when(col("members") == 0)
        .then(pl.lit("None of its articles is a member."))
        .when(~holds(MAJORITY))
        .then(pl.format("Too few members: {}.", direct))
        .when(is_set)
        .then(pl.format('{} are members, but members are not called "{}".', direct, "written"))
        .otherwise(direct + " are members, but it names a subject, not a set of them.")
    )
    score = pl.max_horizontal(
        (col("members") + 1) / (col("things") + 2), (col("members_below") + 1) / (col("things_below") + 2)
    )
    table = table.with_columns(role=role).with_columns(why=why, score=score.round(2))
    return Selection(table, _edges_between(table, edges))


def _edges_between(table: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """Keep the edges between kept categories, and let membership overrule what the names suggested."""
    kept = table.drop_nulls("role").select("name", "role", "why", merit="score", is_set=col("set") > 0.5)
    edges = edges.join(kept, left_on="child", right_on="name").join(
        kept, left_on="parent", right_on="name", suffix="_up"
    )
    by_names = col("is_set") & col("is_set_up") & (col("kind") != "broader")
    kind = (
        pl.when(col("role_up") != "class")
        .then(pl.lit("topic"))
        .when(col("role") == "instance")
        .then(pl.lit("instance"))
        .when((col("role") == "class") & (~by_names | (col("kind") == "subclass")))
        .then(pl.lit("subclass"))
        .otherwise(pl.lit("topic"))
    )
    agreed = kind == col("kind")
    overruled = (
        pl.when(kind == "topic")
        .then(pl.lit("The wiki files it there, but they are not both subclasses."))
        .otherwise("The wiki files it there. " + col("why"))
    )
    return edges.select(
        "child",
        "parent",
        kind=kind,
        score=pl.when(agreed).then("score").otherwise("merit"),
        reason=pl.when(agreed).then("reason").otherwise(overruled),
    ).sort("child", "parent")
