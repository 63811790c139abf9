"""Join the parts into an index. Each join holds one bounded batch and streams the other side from disk."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import polars as pl

from kg.extract import Extractor
from kg.index import layout
from kg.index.articles import article_groups, file_articles, listings, name_infoboxes, resolve_links
from kg.index.categories import Categories
from kg.index.current import current_pages
from kg.index.layout import Manifest, Table
from kg.index.link_tables import LinkTables
from kg.index.parts import PartFiles
from kg.index.redirects import Redirects
from kg.progress import step
from kg.sources.pages import ARTICLE, TEMPLATE

_SMALL_ROWS = ("filings", "listings", "redirects", "categories", "subcategories", "category_redirects")
ARTICLE_ROW_GROUP = 2048
"""Articles that a reader decodes together: about 10 MB."""
NAMED_SKIPS = 100
"""How many skipped pages the manifest names."""

log = logging.getLogger(__name__)


def assemble(parts: Sequence[PartFiles], links: LinkTables, manifest: Manifest, folder: Path) -> None:
    """Write the tables, make them the folder's index in one step, and remove the work that led to them."""
    scratch, output = folder / layout.SCRATCH, manifest.tables(folder)
    tables = {name: Table(output, name) for name in _SMALL_ROWS}
    tables["articles"] = Table(output, "articles", row_group=ARTICLE_ROW_GROUP)
    extractor = Extractor(manifest.site)
    with step("Following redirects"):
        current = current_pages(parts, links, scratch)
        redirects = Redirects(current.pages, ARTICLE, scratch, tables["redirects"])
        templates = Redirects(current.pages, TEMPLATE, scratch, Table(scratch, "template_redirects"))
        categories = Categories(current.pages, extractor.is_maintenance, scratch, tables["category_redirects"])
    total = current.pages.scan().select(pl.col("row").count()).collect().item()
    with step("Writing the index", total) as advance:
        for articles in article_groups(current.pages, parts, Table(scratch, "article_entries")):
            articles = resolve_links(name_infoboxes(articles, templates, extractor.infobox_name), redirects)
            articles, filings = file_articles(links.file(articles, "categories"), categories)
            tables["articles"].add(articles)
            tables["filings"].add(filings)
            tables["listings"].add(listings(articles))
            advance(articles.height)
        categories.write(tables["categories"], tables["subcategories"], redirects)
    for table in tables.values():
        table.flush()
    counts = {name: table.rows for name, table in tables.items()}
    counts |= {"duplicates": current.duplicates, "redirect_loops": redirects.loops, "skipped": len(manifest.skipped)}
    files = {name: len(table.paths) for name, table in tables.items()}
    replace(manifest, counts=manifest.counts | counts, skipped=manifest.skipped[:NAMED_SKIPS], files=files).write(
        folder
    )
    layout.tidy(folder, keep=output)


def report_gaps(manifest: Manifest) -> None:
    """Tell the user what the index lacks."""
    if count := manifest.counts["skipped"]:
        pages = "1 page" if count == 1 else f"{count:,} pages"
        log.warning(
            "Skipped %s that could not be read: %s%s.", pages, "; ".join(manifest.skipped[:3]), "; …" * (count > 3)
        )
    if manifest.missing_signals:
        signals = ", ".join(manifest.missing_signals)
        log.warning("These signals are not available in the wiki's language (%s): %s.", manifest.site.language, signals)
