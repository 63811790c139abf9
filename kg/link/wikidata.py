"""Look up the Wikidata items that a source does not give, in plain SPARQL 1.1 that any endpoint runs."""

import re
from collections import defaultdict
from collections.abc import Sequence

import polars as pl
from pyoxigraph import NamedNode

from kg.progress import step
from kg.settings.services import ServiceSettings
from kg.sources.iris import ITEM, WIKIDATA, page_name
from kg.sources.pages import Site
from kg.sources.replies import open_replies
from kg.sources.sparql import BATCH, Endpoint

_ITEM = "VALUES ?key { $pages } ?key <http://schema.org/about> ?value ."
_MAIN_TOPIC = (
    "VALUES ?key { $pages } ?key <http://schema.org/about> ?category . "
    "?category <http://www.wikidata.org/prop/direct/P301> ?value ."
)


def items_of_articles(titles: Sequence[str], site: Site, settings: ServiceSettings) -> dict[str, str]:
    """Return the id, such as Q42, of each page that has an item."""
    return _look_up(_ITEM, titles, site, settings)


def topics_of_categories(titles: Sequence[str], site: Site, settings: ServiceSettings) -> dict[str, str]:
    """Return the id of the main topic of each category page that has exactly one."""
    return _look_up(_MAIN_TOPIC, titles, site, settings)


def _look_up(pattern: str, titles: Sequence[str], site: Site, settings: ServiceSettings) -> dict[str, str]:
    """Pages are named by their sitelink IRIs: the language tags of sitelink titles differ from the editions' codes."""
    assert settings.wikidata
    endpoint = Endpoint(settings.wikidata, settings)
    names = page_name(pl.lit(pl.Series(titles, dtype=pl.String)))
    pages = pl.select(f"https://{site.wikipedia}.wikipedia.org/wiki/" + names).to_series().to_list()

    def fetch(batch: list[str]) -> dict[str, str]:
        items = defaultdict(list)
        for page, iri in endpoint.pairs(pattern, pages=map(NamedNode, batch)):
            if found := re.fullmatch(f"{re.escape(WIKIDATA)}({ITEM})", iri):
                items[page].append(found[1])
        advance(len(batch))
        return {page: ids[0] for page, ids in items.items() if len(ids) == 1}

    with (
        open_replies(endpoint.url, pattern, refresh=settings.refresh) as replies,
        step("Looking up Wikidata ids", len(replies.unknown("item", pages))) as advance,
    ):
        ids = replies.many("item", pages, fetch, BATCH)
    return {title: ids[page] for title, page in zip(titles, pages, strict=True) if ids[page]}
