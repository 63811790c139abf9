"""Fetch an index from a live wiki or from DBpedia."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from kg.errors import InputError
from kg.index import cache, layout
from kg.index.assemble import report_gaps
from kg.index.code import code_digest
from kg.index.live_crawl import Crawl
from kg.index.reader import Index
from kg.index.writer import write_index
from kg.settings import Settings
from kg.sources.http import shown
from kg.sources.remote import RemoteWiki
from kg.sources.replies import Replies, open_replies

logger = logging.getLogger(__name__)
CRAWL_VERSION = 1
"""Raise it when a crawl would choose other pages, so that cached indexes are made again from the cached pages."""


def fetch_index(settings: Settings, seeds: Sequence[str] = ()) -> Index:
    """Return the index of the part of a remote wiki that the roots, or else the seeds, call for.

    Every reply is cached. So a crawl that was stopped resumes, a wider one fetches only what is new, and one that has
    finished before sends no request.
    """
    wiki, services = settings.wiki, settings.services
    with _open(settings) as (url, replies, source):
        choices = wiki.roots, wiki.depth, wiki.hidden_categories, services.max_pages, services.all_lists
        key = layout.digest(CRAWL_VERSION, code_digest(), url, source.site, wiki.hypernyms, choices, sorted(set(seeds)))
        folder = cache.claim(key)
        finished, index = replies.get("index", key), None
        with suppress(InputError):  # no index yet, or one that had to make room
            index = Index(folder, hidden_categories=wiki.hidden_categories)
        if finished and index and index.manifest.key == finished["key"]:
            report_gaps(index.manifest)
        else:
            crawl = Crawl(source, settings)
            crawl.run(seeds)
            written = write_index(source.site, crawl.fetched.pages(), folder, hypernyms=wiki.hypernyms)
            finished = {"key": written.manifest.key, "gaps": source.gaps()}
            replies.store("index", {key: finished})
            index = Index(folder, hidden_categories=wiki.hidden_categories)
    for gap in finished["gaps"]:
        logger.warning("%s", gap)
    return index


@contextmanager
def _open(settings: Settings) -> Iterator[tuple[str, Replies, RemoteWiki]]:
    services = settings.services
    sources = [*dict.fromkeys(settings.wiki.sources), *filter(None, [services.dbpedia])]
    if len(sources) != 1:
        raise InputError("A live wiki or DBpedia endpoint cannot be combined with other wiki sources; give one.")
    if services.dbpedia:
        from kg.sources.dbpedia import DBpedia
        from kg.sources.sparql import Endpoint

        endpoint = Endpoint(services.dbpedia, services)
        with _replies(endpoint.url, settings) as replies:
            yield endpoint.url, replies, DBpedia(endpoint, replies, services.dbpedia_edition)
    else:
        from kg.sources.mediawiki import MediaWiki
        from kg.sources.mediawiki_api import Api, find_api

        url = find_api(sources[0], services)
        api = Api(url, services)
        with _replies(url, settings) as replies:
            yield url, replies, MediaWiki(api, replies)


@contextmanager
def _replies(url: str, settings: Settings) -> Iterator[Replies]:
    with open_replies(url, refresh=settings.services.refresh) as replies:
        if day := replies.oldest():
            logger.info("Using what was fetched from %s since %s; --refresh asks again.", shown(url), day)
        yield replies
