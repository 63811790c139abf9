"""Read an index. Tables are lazy, so a caller pays only for the rows and columns that it selects."""

from collections.abc import Iterator
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.files import PathLike
from kg.index.layout import Manifest, numbered, scan
from kg.sources.pages import Site


class Index:
    """An imported wiki. Links, list members and infobox names have redirects followed, and categories are clean."""

    folder: Path
    site: Site
    manifest: Manifest

    def __init__(self, folder: PathLike, *, hidden_categories: bool = False) -> None:
        self.folder = Path(folder)
        self.manifest = Manifest.read(self.folder)
        self.site = self.manifest.site
        self._keep_hidden = hidden_categories
        tables = self.manifest.tables(self.folder.absolute())
        self._paths = {
            name: [numbered(tables, name, number) for number in range(count)]
            for name, count in self.manifest.files.items()
        }
        for paths in self._paths.values():
            for path in paths:
                if not _is_whole(path):
                    raise InputError(f"{path} is missing or cut short; copy the index or import the dumps again.")

    def __fspath__(self) -> str:
        """An index can stand wherever its folder can."""
        return str(self.folder)

    def identity(self) -> object:
        """What differs whenever this index's tables do."""
        return self.manifest.key, self._keep_hidden, self._paths["articles"][0].stat().st_mtime_ns

    def articles(self, titles: pl.Series | None = None) -> pl.LazyFrame:
        """The articles with these titles, or all, in order of id. Redirects are not articles.

        id, title, revision, wikidata, lemmas (the lead's, in order, without stop words), and each field of
        `kg.extract.records.Article` under its own name, tuples as lists and records as structs.
        """
        articles = scan(self._paths["articles"])
        if titles is not None:
            # By id, since a filter on numbers passes over whole files, and one on many titles is slow in each.
            wanted = titles.cast(pl.String).to_frame("title").lazy()
            ids = articles.select("id", "title").join(wanted, on="title", how="semi").collect(engine="streaming")["id"]
            articles = articles.filter(pl.col("id").is_in(ids.implode()))
            articles = articles.join(wanted, on="title", how="semi", maintain_order="left")  # files may share ids
        return self._with_categories(articles)

    def article_batches(self) -> Iterator[pl.LazyFrame]:
        """All the articles in order of id, in batches that each fit in memory."""
        return (self._with_categories(scan([path])) for path in self._paths["articles"])

    def categories(self) -> pl.LazyFrame:
        """name, id, main_article, wikidata: every category, also one that has no page (null id)."""
        return self._visible("categories")

    def subcategories(self) -> pl.LazyFrame:
        """child, parent: category names. There are cycles."""
        return self._visible("subcategories")

    def filings(self) -> pl.LazyFrame:
        """title, category: each article in each of its categories."""
        return self._visible("filings")

    def redirects(self) -> pl.LazyFrame:
        """title, target (the end of the chain), section, wikidata: redirects between articles."""
        return scan(self._paths["redirects"])

    def category_redirects(self) -> pl.LazyFrame:
        """name, target (the end of the chain): hard and soft redirects between categories."""
        return scan(self._paths["category_redirects"]).select(name="title", target="target")

    def listings(self) -> pl.LazyFrame:
        """list (the list page's title), title (the member; null if unlinked), text, section."""
        return scan(self._paths["listings"])

    def _visible(self, name: str) -> pl.LazyFrame:
        table = scan(self._paths[name])
        return (table if self._keep_hidden else table.filter(~pl.col("hidden"))).drop("hidden")

    def _with_categories(self, articles: pl.LazyFrame) -> pl.LazyFrame:
        if self._keep_hidden:
            articles = articles.with_columns(pl.col("categories").list.concat("hidden_categories").list.sort())
        return articles.drop("hidden_categories")


def _is_whole(path: Path) -> bool:
    """A Parquet file ends with the format's mark, which an interrupted copy lacks."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 4, 0))
        return file.read() == b"PAR1"
