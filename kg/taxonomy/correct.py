"""Apply the user's corrections to concepts, labels and edges."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace

import polars as pl

from kg.errors import InputError
from kg.graph import Graph, Taxonomy
from kg.graph.lookup import find_concepts
from kg.sources.corrections import Correction
from kg.taxonomy.conflicts import Row, merge_targets, one_answer, refuse, refuse_cycles
from kg.taxonomy.removal import bridged, cut_off, with_headings, without
from kg.taxonomy.retype import retyped

log = logging.getLogger(__name__)

ACTIONS = ("add", "merge", "label", "broader", "not-broader", "drop")
_ONE_CONCEPT = ("add", "label", "drop")
_RENAMING = ("label", "merge")
KINDS = ("subclass", "instance", "topic")
"""A `broader` row whose note is one of these words sets the edge's kind."""
BY_USER = "Set by you in "
"""How the reason of a user's edge starts."""


def correct(graph: Graph, corrections: Sequence[Correction]) -> Graph:
    """Apply each kind of row, in the order of `ACTIONS`. A row that names no concept is reported and skipped."""
    wanted = [correction for correction in corrections if correction.action in ACTIONS]
    if not wanted:
        return graph
    graph = replace(graph, taxonomy=with_headings(graph.taxonomy, wanted))
    rows = _resolve(graph.taxonomy, wanted)
    target = merge_targets(rows["merge"])
    if target:
        graph = _merge(graph, target)

    def merged(action: str) -> list[Row]:
        return [Row(target.get(a, a), target.get(b, b), source) for a, b, source in rows[action]]

    labels = [row._replace(subject=target.get(row.subject, row.subject)) for row in rows["label"]]
    taxonomy = _relabel(graph.taxonomy, labels)
    classes = set(graph.membership.classes["concept"])
    edited = _set_edges(taxonomy, merged("broader"), merged("not-broader"), classes)
    for row in merged("drop"):
        if row.subject.startswith("class/"):
            raise InputError(f"{row.source.place}: a class cannot be dropped; take it out of the examples instead.")
    dropped = {row.subject: f"Dropped by you in {row.source.place}." for row in merged("drop")}
    edited = replace(edited, edges=bridged(edited.edges, list(dropped)))
    strays = cut_off(taxonomy, edited) if graph.classification.classes.height else {}
    membership = retyped(graph.membership, taxonomy, edited)
    return without(replace(graph, taxonomy=edited, membership=membership), strays | dropped)


def _resolve(taxonomy: Taxonomy, corrections: list[Correction]) -> dict[str, list[Row]]:
    """Find each name's concept. A label that a row gives can be used in the others, unless a concept keeps it."""
    renamed = {row.object: row.subject for row in corrections if row.action == "label"}
    known = find_concepts(taxonomy, (name for row in corrections for name in (row.subject, row.object)))

    giving_up = [row.subject for row in corrections if row.action in _RENAMING]
    named = taxonomy.concepts.filter(
        pl.col("label").is_in(list(renamed)), ~pl.col("label").is_in(giving_up), ~pl.col("key").is_in(giving_up)
    )

    def keys(name: str, row: Correction) -> list[str]:
        if name not in renamed or (name in known and name == row.subject and row.action in _RENAMING):
            return known.get(name, [])
        return sorted({*known.get(renamed[name], ()), *named.filter(label=name)["key"]}) or known.get(name, [])

    rows: dict[str, list[Row]] = {action: [] for action in ACTIONS}
    for row in corrections:
        names = [row.subject] if row.action in _ONE_CONCEPT else [row.subject, row.object]
        found = {name: keys(name, row) for name in names}
        name = next((name for name in found if len(found[name]) != 1), None)
        if name is None:
            other = row.object if row.action in _ONE_CONCEPT else found[row.object][0]
            rows[row.action].append(Row(found[row.subject][0], other, row))
        elif found[name]:
            choices = " or ".join(map(repr, found[name]))
            log.warning(f"{row.place} is skipped: several concepts are called {name!r}; write {choices}.")
        else:
            log.warning(f"{row.place} is skipped: no concept is called {name!r}; check its spelling, or `add` it.")
    return rows


def _merge(graph: Graph, target: dict[str, str]) -> Graph:
    """Point every table at the surviving concepts, which keep the others' labels and add up their sizes."""

    def moved(table: pl.DataFrame, *columns: str, also: Sequence[str] = ()) -> pl.DataFrame:
        table = table.with_columns(pl.col(*columns).replace(target))
        if len(columns) == 2:
            table = table.filter(pl.col(columns[0]) != pl.col(columns[1]))
        if "score" in table.columns:
            table = table.sort("score", descending=True, nulls_last=True, maintain_order=True)
        return table.unique([*columns, *also], keep="first", maintain_order=True)

    old = graph.taxonomy
    is_gone = pl.col("key").is_in(list(target))
    gone = old.concepts.filter(is_gone).with_columns(pl.col("key").replace(target))
    gained = gone.group_by("key").agg(gained=pl.col("size").sum())
    concepts = (
        old.concepts.filter(~is_gone)
        .join(gained, on="key", how="left", maintain_order="left")
        .with_columns(size=pl.col("size") + pl.col("gained").fill_null(0))
        .drop("gained")
    )
    taxonomy = replace(
        old,
        concepts=concepts,
        labels=pl.concat([old.labels.with_columns(pl.col("concept").replace(target)), _as_alternatives(gone)]),
        edges=moved(old.edges, "child", "parent"),
        related=moved(old.related, "concept", "other"),
        similar=moved(old.similar, "concept", "other"),
        matches=old.matches.filter(~pl.col("concept").is_in(list(target))),
        collections=moved(old.collections.filter(~pl.col("concept").is_in(list(target))), "concept", also=["label"]),
    )
    return replace(
        graph,
        taxonomy=taxonomy,
        documents=replace(graph.documents, subjects=moved(graph.documents.subjects, "concept", also=["document"])),
        articles=replace(graph.articles, subjects=moved(graph.articles.subjects, "concept", also=["title"])),
        membership=replace(
            graph.membership,
            classes=moved(graph.membership.classes, "concept"),
            members=moved(graph.membership.members, "concept", also=["title"]),
        ),
    )


def _as_alternatives(concepts: pl.DataFrame) -> pl.DataFrame:
    return concepts.select(concept="key", label="label", kind=pl.lit("alt"), language="language")


def _relabel(taxonomy: Taxonomy, rows: list[Row]) -> Taxonomy:
    label = one_answer(rows, "one concept is given two labels")
    if not label:
        return taxonomy
    former = _as_alternatives(taxonomy.concepts.filter(pl.col("key").is_in(list(label))))
    concepts = taxonomy.concepts.with_columns(label=pl.col("key").replace_strict(label, default=pl.col("label")))
    return replace(taxonomy, concepts=concepts, labels=pl.concat([taxonomy.labels, former]))


def _set_edges(taxonomy: Taxonomy, added: list[Row], removed: list[Row], classes: set[str]) -> Taxonomy:
    if not added and not removed:
        return taxonomy
    disputed = {row[:2] for row in added} & {row[:2] for row in removed}
    refuse((row for row in added + removed if row[:2] in disputed), "one edge is both required and forbidden")
    refuse_cycles(added, "a concept would be its own ancestor, in a cycle")
    ends = ["child", "parent"]
    named = pl.DataFrame([row[:2] for row in added + removed], schema=dict.fromkeys(ends, pl.String), orient="row")
    built = {
        (child, parent): kind for child, parent, kind, *_ in taxonomy.edges.join(named, on=ends, how="semi").rows()
    }

    def kind(row: Row) -> str:
        if (note := row.source.note.strip().lower()) in KINDS:
            return note
        return str(built.get(row[:2], "subclass" if classes.issuperset(row[:2]) else "broader"))

    edges = [(*row[:2], kind(row), 1.0, f"{BY_USER}{row.source.place}.") for row in added]
    label = dict(
        taxonomy.concepts.filter(pl.col("key").is_in({*named["child"], *named["parent"]}))["key", "label"].rows()
    )
    dropped = [
        ("edge", label[row.subject], label[row.object], None, f"Removed by you in {row.source.place}.")
        for row in removed
    ]
    kept = taxonomy.edges.join(named, on=ends, how="anti", maintain_order="left")
    edges += _rehomed(
        taxonomy.edges, removed, {*kept.filter(kind="subclass")["child"], *(row.subject for row in added)}
    )
    return replace(
        taxonomy,
        edges=pl.concat([kept, pl.DataFrame(edges, schema=kept.schema, orient="row")]),
        dropped=pl.concat([taxonomy.dropped, pl.DataFrame(dropped, schema=taxonomy.dropped.schema, orient="row")]),
    )


def _rehomed(built: pl.DataFrame, removed: list[Row], placed: set[str]) -> Iterator[tuple[str, str, str, float, str]]:
    """Keep a subclass that lost its last parent under its class, unless that very edge is forbidden."""
    parents = dict(built.filter(kind="subclass").group_by("child").agg("parent").iter_rows())
    forbidden = {row[:2] for row in removed}
    for row in removed:
        if row.subject in placed or row.object not in parents.get(row.subject, ()):
            continue
        above = [row.object]
        for key in above:
            above += [parent for parent in parents.get(key, ()) if parent not in above]
        for key in sorted(above):
            if key.startswith("class/") and (row.subject, key) not in forbidden:
                yield row.subject, key, "subclass", 0.9, f"It stays in the class after {row.source.place}."
