"""Decide which pages of a remote wiki a build needs: its scope, and what the scope's pages refer to."""

import logging
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

import polars as pl

from kg.errors import InputError
from kg.extract.languages import language_of
from kg.index.live_pages import Fetched, chunks
from kg.index.scope import category_name, root_name
from kg.progress import step
from kg.settings import Settings
from kg.sources.examples import cleaned_name
from kg.sources.pages import ARTICLE, CATEGORY
from kg.sources.remote import RemoteWiki

logger = logging.getLogger(__name__)

SMALL_WIKI = 25_000
"""Up to this many articles, reading every title to find lists and seeds takes at most 50 requests."""
SEED_DEPTH = 2
"""How far below the seeds' own categories a crawl without roots goes."""
LARGEST_SEED_CATEGORY = 3000
"""A category with more members, such as "Living people", says little about the seeds."""


class Crawl:
    def __init__(self, wiki: RemoteWiki, settings: Settings) -> None:
        self._wiki, self._settings = wiki, settings
        self.fetched = Fetched(wiki, settings)

    def run(self, seeds: Sequence[str]) -> None:
        """The scope is what the roots reach, or else the whole wiki or, if it is too large, the seeds' surroundings."""
        roots, budget = self._settings.wiki.roots, self._settings.services.max_pages
        if not roots and (everything := self._everything((ARTICLE, CATEGORY), budget)) is not None:
            for namespace, titles in everything.items():
                self.fetched.add(namespace, titles)
        elif roots or seeds:
            self._part_of_wiki([self._root(root) for root in roots], seeds)
        elif self._wiki.articles is None:
            raise InputError("This source cannot be read whole; give the scope with --root or --examples.")
        else:
            raise InputError(
                f"This wiki has more pages than the budget of {budget:,}; narrow the scope with --root or --examples, "
                "raise the budget with --set services.max_pages=NUMBER, or use a dump."
            )
        self.fetched.complete()

    def _everything(self, namespaces: Sequence[int], most: int) -> dict[int, list[str]] | None:
        """Return every title, or None if there are too many. The wiki's own count leaves out pages without links."""
        if self._wiki.articles is None or self._wiki.articles > most:
            return None
        titles = {}
        for namespace in namespaces:
            titles[namespace] = list(islice(self._wiki.titles(namespace), most + 1))
            if (most := most - len(titles[namespace])) < 0:
                return None
        return titles

    def _part_of_wiki(self, roots: Sequence[str], seeds: Sequence[str]) -> None:
        small = self._everything([ARTICLE], SMALL_WIKI)
        listing = small[ARTICLE] if small else None
        if roots:
            categories = self._walk(roots, self._settings.wiki.depth)
            meanings = self._meanings(seeds, listing)
        else:
            meanings = self._meanings(seeds, listing)
            shared = self._shared_categories(meanings)
            categories = self._walk(shared, min(self._settings.wiki.depth, SEED_DEPTH))
            # The articles just above are near the domain yet mostly outside it: the contrast that a classifier needs.
            parents = {parent for name in shared for parent in self.fetched.filed.get((CATEGORY, name), ())}
            self._walk(self._telling(parents), 0)
        self.fetched.add(ARTICLE, filter(None, map(self.fetched.main_articles.get, categories)))
        self._add_lists(sorted({title for titles in meanings.values() for title in titles}), listing)

    def _root(self, typed: str) -> str:
        name = category_name(self._wiki.site, typed)
        for spelling in (name, name.capitalize()):
            self.fetched.add(CATEGORY, [spelling])
            if (target := self.fetched.end(CATEGORY, spelling)) != spelling:
                raise InputError(f"The category {typed!r} only redirects to {target!r}; give that as the root.")
            if self.fetched.knows((CATEGORY, spelling)) or self._wiki.members([spelling]):
                return spelling
        return root_name(self._wiki.site, typed, pl.Series(self._wiki.categories_like(name), dtype=pl.String))

    def _walk(self, roots: Sequence[str], depth: int) -> set[str]:
        """Fetch the categories within `depth` steps below the roots, each once, and their articles."""
        reached: set[str] = set()
        articles: set[str] = set()
        frontier = set(roots)
        for level in range(depth + 1):
            self.fetched.add(CATEGORY, frontier)
            frontier = {self.fetched.end(CATEGORY, name) for name in frontier} - reached
            frontier = {name for name in frontier if level == 0 or not self.fetched.is_hidden(name)}
            reached |= frontier
            sizes = self._wiki.sizes(sorted(frontier | self._old_names(frontier)))
            self.fetched.afford(max(sizes.values(), default=0) - len(self.fetched.filed), level)
            listed, frontier = [name for name, size in sizes.items() if size or name in frontier], set()
            with step(f"Listing the categories at depth {level}", len(listed)) as advance:
                for names in chunks(listed, 50):
                    for namespace, title in self._wiki.members(names):
                        if namespace == CATEGORY:
                            frontier.add(title)
                        elif (ARTICLE, title) not in self.fetched.filed:
                            articles.add(title)
                    self.fetched.afford(len(articles), level)
                    advance(len(names))
            if not frontier:
                break
        self.fetched.add(ARTICLE, articles)
        return reached

    def _old_names(self, categories: set[str]) -> set[str]:
        """Return the categories that redirect to these; what is filed in them counts as filed in their targets."""
        linking = self._wiki.backlinks(CATEGORY, sorted(categories))
        self.fetched.add(CATEGORY, linking)
        return {name for name in linking if name not in categories and self.fetched.end(CATEGORY, name) in categories}

    def _meanings(self, seeds: Sequence[str], listing: list[str] | None) -> dict[str, set[str]]:
        """Fetch the articles that each seed may name: its spellings, and longer titles such as "Tilo (language)"."""
        fetched, site = self.fetched, self._wiki.site
        names = {seed: site.title(cleaned_name(seed).replace("#", " Sharp")) for seed in seeds}
        if listing is None:  # a search costs a request, so a name that the scope already explains gets none
            known = {title.partition(" (")[0].lower() for title in fetched.held(ARTICLE)}
            listing = self._wiki.qualified(sorted({name for name in names.values() if name.lower() not in known}))
        longer: dict[str, set[str]] = {name.lower(): set() for name in names.values()}
        for title in listing:
            for part in _names_within(title) & longer.keys():
                longer[part].add(title)
        # A wiki finds a page only by its exact title.
        options = {
            seed: {name, name.capitalize(), name.title(), name.upper(), *longer[name.lower()]}
            for seed, name in names.items()
        }
        fetched.add(ARTICLE, chain(*options.values()))
        ends = {seed: {fetched.end(ARTICLE, title) for title in titles} for seed, titles in options.items()}
        return {seed: {title for title in titles if (ARTICLE, title) in fetched.filed} for seed, titles in ends.items()}

    def _shared_categories(self, meanings: dict[str, set[str]]) -> list[str]:
        """Return the categories that hold two seeds or more; failing that, all that hold one."""
        own = [
            {name for title in titles for name in self.fetched.filed[ARTICLE, title]}
            for titles in set(map(frozenset, meanings.values()))
        ]
        counts = Counter(name for names in own for name in names)
        shared = self._telling({name for name in counts if counts[name] > 1}) or self._telling(set(counts))
        if not shared:
            raise InputError("No example names an article that is in a category; check the names, or give --root.")
        most = ", ".join(sorted(shared, key=lambda name: -counts[name])[:5])
        logger.info(
            "Without --root, the scope starts from %d of the examples' categories, such as %s.", len(shared), most
        )
        return shared

    def _telling(self, categories: set[str]) -> list[str]:
        self.fetched.add(CATEGORY, categories)
        visible = sorted(
            name
            for name in {self.fetched.end(CATEGORY, name) for name in categories}
            if not self.fetched.is_hidden(name)
        )
        return [name for name, size in self._wiki.sizes(visible).items() if size <= LARGEST_SEED_CATEGORY]

    def _add_lists(self, seeds: list[str], listing: list[str] | None) -> None:
        """Fetch the list pages outside the scope. On a large wiki only backlinks find them, at 500 links a request."""
        if listing is None:
            linked = self.fetched.held(ARTICLE) if self._settings.services.all_lists else seeds
            with step("Finding list pages"):
                aliases = [page.title for page in self._wiki.redirects_to(linked)]
                listing = self._wiki.backlinks(ARTICLE, linked + aliases)
        is_list = language_of(self._wiki.site.language).is_list
        self.fetched.add(ARTICLE, [title for title in listing if is_list(title)])


def _names_within(title: str) -> set[str]:
    """Return the shorter names that people use for a title, in lower case.

    >>> sorted(_names_within("Apache Tilo (language)"))
    ['apache', 'apache tilo', 'tilo']
    """
    words = re.split(r" \(|, ", title.lower())[0].split()
    return {" ".join(part) for part in (words, words[1:], words[:-1], words[:-2]) if part}
