"""A part: what the extractors find in one batch of pages, before anything is joined across pages."""

import io
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path

import polars as pl

from kg.errors import KgError
from kg.extract import Extractor, Unparsable
from kg.extract.records import Article
from kg.extract.words import lemmas
from kg.files import replacing
from kg.index.columns import record_frame
from kg.index.layout import numbered
from kg.sources.pages import ARTICLE, CATEGORY, Page

MOST_FAILURES = 10
"""An extractor that fails on more pages than this, and on most, is broken: the pages are not to blame."""


@dataclass(slots=True)
class _Entry:
    """The little that the joins need to know of each page."""

    namespace: int
    id: int
    title: str
    revision: int | None
    timestamp: str
    wikidata: str | None = None
    hidden: bool = False
    disambiguation: bool = False
    target_namespace: int | None = None
    target: str | None = None
    section: str | None = None
    main_article: str | None = None
    parents: tuple[str, ...] = ()
    row: int | None = None
    """An article's place in its part."""
    weight: int = 0
    """Roughly the bytes that an article takes in memory."""


@dataclass(frozen=True)
class PartFiles:
    pages: Path
    articles: Path

    @classmethod
    def at(cls, folder: Path, name: str, number: int) -> "PartFiles":
        return cls(numbered(folder, f"{name}_pages", number), numbered(folder, f"{name}_articles", number))


@dataclass(frozen=True)
class Part:
    pages: bytes
    articles: bytes
    """Both are Parquet, which is how they travel between processes and how they are stored."""
    skipped: list[str] = field(default_factory=list)

    def save(self, files: PartFiles) -> None:
        for path, content in ((files.pages, self.pages), (files.articles, self.articles)):
            with replacing(path) as temporary:
                temporary.write_bytes(content)


def extract_part(pages: Iterable[Page], extractor: Extractor, language: str) -> Part:
    """Run the extractors over articles, categories and redirects. A page that defeats them is noted and left out."""
    entries: list[_Entry] = []
    articles: list[Article] = []
    skipped, failures = [], 0
    for page in pages:
        try:
            entry = _entry(page, extractor, articles)
        except Unparsable as error:
            skipped.append(f"{page.title} ({str(error).rstrip('.')})")
        except (KgError, MemoryError):
            raise
        except Exception as error:  # One strange page among millions must not end hours of work.
            skipped.append(f"{page.title} ({type(error).__name__} in an extractor)")
            failures += 1
            if failures > max(MOST_FAILURES, len(entries)):
                raise
        else:
            if entry:
                entries.append(entry)
    frame = record_frame(articles, Article)
    frame = frame.with_columns(lemmas=lemmas(frame["lead"], language).cast(pl.List(pl.String)))
    return Part(_parquet(record_frame(entries, _Entry)), _parquet(frame), skipped)


def _entry(page: Page, extractor: Extractor, articles: list[Article]) -> _Entry | None:
    entry = _Entry(page.namespace, page.id, page.title, page.revision, page.timestamp)
    linked = page.categories
    if properties := page.properties:
        entry.wikidata = properties.get("wikibase_item")
        entry.hidden, entry.disambiguation = "hiddencat" in properties, "disambiguation" in properties
    if linked is not None or properties:  # Extractors see the text alone, as they do when SQL tables give these.
        page = replace(page, categories=None, properties=None)
    if redirect := extractor.redirect(page):
        entry.target_namespace, entry.target, entry.section = redirect.namespace, redirect.target, redirect.section
    elif page.redirect is not None:
        return None
    elif page.namespace == CATEGORY:
        category = extractor.category(page)
        entry.parents = category.parents if linked is None else linked
        entry.hidden |= category.hidden
        entry.main_article = category.main_article
        if category.redirect:
            entry.target_namespace, entry.target = CATEGORY, category.redirect
    elif page.namespace == ARTICLE:
        article = extractor.article(page)
        entry.row, entry.weight = len(articles), _weight(article)
        articles.append(article if linked is None else replace(article, categories=linked))
    else:
        return None
    return entry


def _weight(article: Article) -> int:
    values = len(article.list_members) + sum(len(infobox.values) for infobox in article.infoboxes)
    return 1000 + 4 * len(article.lead) + 100 * (values + len(article.categories))


def _parquet(frame: pl.DataFrame) -> bytes:
    buffer = io.BytesIO()
    frame.write_parquet(buffer, compression="lz4", statistics=False)
    return buffer.getvalue()
