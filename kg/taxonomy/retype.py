"""Make classes and types follow the edges that the user changed."""

from dataclasses import replace

import polars as pl

from kg.graph import Membership, Taxonomy
from kg.graph.lookup import name_in

INSTANCE = 'Its category "{}" is an instance of it.'
"""The reason of a type that an instance edge gives."""


def retyped(membership: Membership, before: Taxonomy, after: Taxonomy) -> Membership:
    """A new subclass edge joins two classes. An instance edge types its child's article for as long as it stands."""
    edge = ["child", "parent", "kind"]
    new = after.edges.join(before.edges, on=edge, how="anti", maintain_order="left")
    lost = before.edges.join(after.edges, on=edge, how="anti", maintain_order="left")

    def types(edges: pl.DataFrame) -> pl.DataFrame:
        subjects = before.concepts.select(child="key", title="article").drop_nulls()
        instances = edges.filter(kind="instance").join(subjects, on="child", maintain_order="left")
        reason = pl.format(INSTANCE, name_in("child"))
        return instances.select("title", concept="parent", score="score", reason=reason)

    gained, subclasses = types(new), new.filter(kind="subclass")
    members = membership.members.join(types(lost), on=["title", "concept", "reason"], how="anti", maintain_order="left")
    classes = pl.concat([membership.classes["concept"], subclasses["child"], subclasses["parent"], gained["concept"]])
    return replace(
        membership,
        classes=classes.unique(maintain_order=True).to_frame("concept"),
        members=pl.concat([members, gained]).unique(["title", "concept"], keep="first", maintain_order=True),
    )
