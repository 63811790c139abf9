"""Read an index. Tables are lazy, so a caller pays only for the rows and columns that it selects."""

from pathlib import Path

import polars as pl

from kg.sources.pages import Site


class Index:
    """An imported wiki. Links, list members and infobox names have redirects followed, and categories are clean."""

    folder: Path
    site: Site

    def __init__(self, folder: Path, *, hidden_categories: bool = False) -> None:
        raise NotImplementedError

    def articles(self, titles: pl.Series | None = None) -> pl.LazyFrame:
        """The articles with these titles, or all, in order of id. Redirects are not articles.

        id, title, revision, wikidata, lemmas (the lead's, in order, without stop words), and each field of
        `kg.extract.records.Article` under its own name, tuples as lists and records as structs.
        """
        raise NotImplementedError

    def categories(self) -> pl.LazyFrame:
        """name, id, main_article, wikidata: every category, also one that has no page (null id)."""
        raise NotImplementedError

    def subcategories(self) -> pl.LazyFrame:
        """child, parent: category names. There are cycles."""
        raise NotImplementedError

    def filings(self) -> pl.LazyFrame:
        """title, category: each article in each of its categories."""
        raise NotImplementedError

    def redirects(self) -> pl.LazyFrame:
        """title, target (the end of the chain), section, wikidata: redirects between articles."""
        raise NotImplementedError

    def listings(self) -> pl.LazyFrame:
        """list (the list page's title), title (the member; null if unlinked), text, section."""
        raise NotImplementedError
