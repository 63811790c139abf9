"""What MediaWiki's SQL tables add to the pages of a dump."""

from dataclasses import dataclass

import polars as pl

from kg.index.layout import lookup
from kg.sources.pages import ARTICLE, CATEGORY


@dataclass(frozen=True)
class LinkTables:
    categories: pl.LazyFrame | None = None
    """id, and either category or target (a key of `targets`)."""
    targets: pl.LazyFrame | None = None
    """target, category."""
    last_filed: int = 0
    """The highest page id in `categories`. A later page is newer than the table, which says nothing about it."""
    properties: pl.LazyFrame | None = None
    """id, name, value."""
    redirects: pl.LazyFrame | None = None
    """id, target_namespace, target, section."""

    def describe(self, entries: pl.DataFrame) -> pl.DataFrame:
        """Put page properties, redirect targets and categories' parents into page entries."""
        if self.properties is not None:
            found = lookup(self.properties, "id", entries["id"])
            items = found.filter(name="wikibase_item").select("id", wikidata="value").unique("id", keep="first")
            entries = entries.update(items, on="id").with_columns(
                pl.col(column) | pl.col("id").is_in(found.filter(name=name)["id"].implode())
                for column, name in (("hidden", "hiddencat"), ("disambiguation", "disambiguation"))
            )
        if self.redirects is not None:
            # The two dumps are made days apart, so a page that has an article's text stays an article.
            is_article = (pl.col("namespace") == ARTICLE) & pl.col("target").is_null() & pl.col("row").is_not_null()
            found = lookup(self.redirects, "id", entries.filter(~is_article)["id"]).unique("id", keep="first")
            entries = entries.update(found, on="id")
        if self.categories is not None:
            is_category = pl.col("namespace") == CATEGORY
            entries = pl.concat([entries.filter(~is_category), self.file(entries.filter(is_category), "parents")])
        return entries

    def file(self, pages: pl.DataFrame, column: str) -> pl.DataFrame:
        """Replace a column of categories found in the text by those of the link table."""
        if self.categories is None:
            return pages
        found = lookup(self.categories, "id", pages["id"])
        if self.targets is not None:
            found = found.join(lookup(self.targets, "target", found["target"]), on="target")
        linked = found.group_by("id").agg(linked=pl.col("category").sort())
        from_table = pl.col("linked").fill_null([])
        return (
            pages.join(linked, on="id", how="left", maintain_order="left")
            .with_columns(pl.when(pl.col("id") <= self.last_filed).then(from_table).otherwise(column).alias(column))
            .drop("linked")
        )
