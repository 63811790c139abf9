"""What MediaWiki's SQL tables add to the pages of a dump."""

import io
import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.files import replacing
from kg.index.layout import digest, lookup, numbered, scan
from kg.index.workers import Task, Workers
from kg.progress import step
from kg.sources import dump_files
from kg.sources.pages import CATEGORY
from kg.sources.sql import SqlTable, lacks_linktarget

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LinkTables:
    categories: pl.LazyFrame | None = None
    """id, category, target (a key of `targets`, where the category is null)."""
    targets: pl.LazyFrame | None = None
    """target, category."""
    last_filed: int = 0
    """The highest page id in `categories`. A later page is newer than the table, which says nothing about it."""
    properties: pl.LazyFrame | None = None
    """id, name, value."""
    redirects: pl.LazyFrame | None = None
    """id, target_namespace, target, section."""
    titles: Sequence[Path] = ()
    """Files of namespace, id, title, redirect: every category and redirect, also those that the XML leaves out."""

    def named_pages(self) -> Iterator[pl.DataFrame]:
        for path in self.titles:
            pages = scan([path]).filter(~pl.col("redirect") | (self.redirects is not None)).drop("redirect")
            yield pages.collect().with_columns(
                hidden=False, disambiguation=False, parents=pl.lit([], pl.List(pl.String))
            )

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
            is_article = pl.col("row").is_not_null()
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
            found = found.update(lookup(self.targets, "target", found["target"]), on="target")
        linked = found.drop_nulls("category").group_by("id").agg(linked=pl.col("category").sort())
        from_table = pl.col("linked").fill_null([])
        return (
            pages.join(linked, on="id", how="left", maintain_order="left")
            .with_columns(pl.when(pl.col("id") <= self.last_filed).then(from_table).otherwise(column).alias(column))
            .drop("linked")
        )


def stage_tables(tables: Mapping[str, SqlTable], code: str, work: Path, workers: Workers) -> LinkTables:
    """Turn the SQL tables into Parquet in the work folder, passing over the pieces that are there already."""
    paths: dict[str, list[Path]] = {name: [] for name in tables}

    def tasks() -> Iterator[Task[tuple[Path, int], bytes]]:
        for name, table in tables.items():
            key = digest(table.file.identity(), code, dump_files.PIECE_BYTES)
            for number, (lines, size) in enumerate(table.pieces()):
                paths[name].append(path := numbered(work, f"{key}_{name}", number))
                if path.exists():
                    advance(size)
                else:
                    yield (path, size), partial(_parquet_rows, table, lines)

    if not tables:
        return LinkTables()
    with step("Reading SQL tables", sum(table.file.size for table in tables.values())) as advance:
        for (path, size), content in workers.run(tasks()):
            with replacing(path) as temporary:
                temporary.write_bytes(content)
            advance(size)
    found = {name: scan(files) for name, files in paths.items() if files}
    last_filed = 0
    if (categories := found.get("categorylinks")) is not None:
        _check_targets(categories, found.get("linktarget"), tables)
        last_filed = categories.select(pl.col("id").max()).collect(engine="streaming").item() or 0
    targets, properties, redirects = map(found.get, ("linktarget", "page_props", "redirect"))
    return LinkTables(categories, targets, last_filed, properties, redirects, paths.get("page", ()))


def _parquet_rows(table: SqlTable, lines: bytes) -> bytes:
    buffer = io.BytesIO()
    table.rows(lines).write_parquet(buffer, compression="lz4")
    return buffer.getvalue()


def _check_targets(categories: pl.LazyFrame, targets: pl.LazyFrame | None, tables: Mapping[str, SqlTable]) -> None:
    """The tables are dumped hours apart, so a few new categories may be missing, but not most."""
    needed = categories.filter(pl.col("category").is_null()).select("target").unique().collect(engine="streaming")
    if needed.is_empty():
        return
    if targets is None:
        raise lacks_linktarget(tables["categorylinks"])
    missing = needed.height - lookup(targets.select("target"), "target", needed["target"]).height
    path = tables["linktarget"].file.path
    if missing > needed.height / 2:
        lack = f"{path} lacks {missing:,} of the {needed.height:,} categories in categorylinks"
        raise InputError(f"{lack}; give tables of one wiki and date.")
    if missing > 0:
        log.warning("%s lacks %s of the categories in categorylinks, which are left out.", path, f"{missing:,}")
