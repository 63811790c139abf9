"""The category tables: redirects followed, and hidden and maintenance categories marked."""

from collections.abc import Callable
from pathlib import Path

import polars as pl

from kg.index.layout import Table, lookup
from kg.index.redirects import Redirects
from kg.sources.pages import CATEGORY

HIDDEN_CATEGORIES = "Hidden categories"
"""MediaWiki files each hidden category here, so categorylinks shows them even without page_props."""


class Categories:
    """Knows each category's proper name and whether it is hidden, and collects those that have no page."""

    def __init__(self, pages: Table, is_maintenance: Callable[[str], bool], scratch: Path, redirects: Table) -> None:
        self._is_maintenance = is_maintenance
        self._redirects = Redirects(pages, CATEGORY, scratch, redirects)
        self._pages = Table(scratch, "category_pages")
        self._pageless = Table(scratch, "pageless")
        for entries in pages.frames():
            own = entries.filter(pl.col("target").is_null(), namespace=CATEGORY).rename({"title": "name"})
            tracked = pl.col("parents").list.contains(HIDDEN_CATEGORIES)
            own = own.with_columns(pl.col("hidden") | tracked | self._maintenance(own["name"]))
            self._pages.add(own.select("name", "id", "main_article", "wikidata", "hidden", "parents").sort("name"))

    def clean(self, filed: pl.DataFrame) -> pl.DataFrame:
        """Given a key and a list named `category`, return key, category, hidden: one sorted row for each pair."""
        pairs = filed.explode("category").drop_nulls("category")
        pairs = pairs.with_columns(pl.col("category").replace(self._redirects.targets(pairs["category"]))).unique()
        names = pairs.select(name=pl.col("category").unique())
        known = lookup(self._pages.scan().select("name", "hidden"), "name", names["name"])
        pageless = names.join(known, on="name", how="anti")
        pageless = pageless.with_columns(hidden=self._maintenance(pageless["name"]))
        self._pageless.add(pageless)
        marks = pl.concat([known, pageless])
        return pairs.join(marks, left_on="category", right_on="name").sort(filed.columns)

    def write(self, categories: Table, subcategories: Table, articles: Redirects) -> None:
        """Write both tables. Call this last, when `clean` has seen every article's categories."""
        for own in self._pages.frames():
            edges = self.clean(own.select(child="name", category="parents")).rename({"category": "parent"})
            hidden = pl.col("hidden") | pl.col("child").is_in(own.filter("hidden")["name"].implode())
            subcategories.add(edges.filter(pl.col("child") != pl.col("parent")).with_columns(hidden))
            main_article = pl.col("main_article").replace(articles.synonyms(own["main_article"]))
            categories.add(own.drop("parents").with_columns(main_article))
        pageless = self._pageless.scan().unique().sort("name").collect(engine="streaming")
        categories.add(pl.concat([categories.scan().head(0).collect(), pageless], how="diagonal"))

    def _maintenance(self, names: pl.Series) -> pl.Series:
        return pl.Series(list(map(self._is_maintenance, names)), dtype=pl.Boolean)
