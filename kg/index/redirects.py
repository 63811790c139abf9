"""Follow redirects to the end of their chains, and links through redirects."""

from pathlib import Path

import polars as pl

from kg.index.layout import Table, lookup

MAX_HOPS = 16
"""Wikis repair chains of even two redirects, so one that is longer than this is taken for a loop."""


class Redirects:
    """The redirects within one namespace: title, target, section, wikidata. Loops are left out."""

    def __init__(self, pages: Table, namespace: int, scratch: Path, table: Table) -> None:
        steps = Table(scratch, f"steps{namespace}")
        for entries in pages.frames():
            own = entries.filter(pl.col("target").is_not_null(), namespace=namespace, target_namespace=namespace)
            steps.add(own.select("title", "target", "section", "wikidata").sort("title"))
        for frame in steps.frames():
            table.add(_chase(frame, steps.scan()))
        self.table = table
        self.loops = steps.rows - table.rows

    def targets(self, titles: pl.Series) -> dict[str, str]:
        """Map those of the titles that are redirects to their targets."""
        return dict(lookup(self.table.scan().select("title", "target"), "title", titles).iter_rows())

    def synonyms(self, titles: pl.Series) -> dict[str, str]:
        """As `targets`, without redirects to a section or with their own Wikidata item: those name another thing."""
        same = self.table.scan().filter(pl.col("section").is_null(), pl.col("wikidata").is_null())
        return dict(lookup(same.select("title", "target"), "title", titles).iter_rows())


def _chase(frame: pl.DataFrame, steps: pl.LazyFrame) -> pl.DataFrame:
    ended = []
    for _ in range(MAX_HOPS):
        onward = lookup(steps.select("title", "target", "section"), "title", frame["target"])
        frame = frame.join(onward, left_on="target", right_on="title", how="left", suffix="_next")
        ended.append(frame.filter(pl.col("target_next").is_null()).drop("target_next", "section_next"))
        frame = frame.filter(pl.col("target_next").is_not_null(), pl.col("target_next") != pl.col("title")).select(
            "title", pl.col("target_next").alias("target"), pl.coalesce("section", "section_next"), "wikidata"
        )
        if frame.is_empty():
            break
    return pl.concat(ended).sort("title")
