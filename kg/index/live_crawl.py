"""Decide which pages of a remote wiki a build needs: its scope, and what the scope's pages refer to."""

import logging
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from itertools import islice
from urllib.parse import unquote

from kg.errors import InputError
from kg.extract.languages import language_of
from kg.extract.lists import Lists
from kg.extract.markup import Markup
from kg.index.live_pages import Fetched, chunks
from kg.progress import step
from kg.settings import Settings
from kg.sources.pages import ARTICLE, CATEGORY
from kg.sources.remote import RemoteWiki

logger = logging.getLogger(__name__)

SMALL_WIKI = 25_000
"""Up to this many articles, reading every title to find the list pages takes at most 50 requests."""
SEED_DEPTH = 2
"""How far below the seeds' own categories a crawl without roots goes."""
LARGEST_SEED_CATEGORY = 3000
"""A category with more members, such as "Living people", says little about the seeds."""
_PAGE_ADDRESS = re.compile(r"https?://.*?(?:title=|/wiki/|/index\.php/)([^#?&]+).*")


class Crawl:
    def __init__(self, wiki: RemoteWiki, settings: Settings) -> None:
        self._wiki, self._settings = wiki, settings
        self.fetched = Fetched(wiki, settings)

    def run(self, seeds: Sequence[str]) -> None:
        wiki, roots = self._wiki, self._settings.wiki.roots
        fits = wiki.articles is not None and wiki.articles <= self._settings.services.max_pages
        if not roots and not seeds and not fits:
            size = (
                f"has {wiki.articles:,} articles, more than the page budget"
                if wiki.articles
                else "cannot be read whole"
            )
            more = ", raise services.max_pages" if wiki.articles else ""
            raise InputError(f"This wiki {size}; narrow the scope with --root or --examples{more}, or use a dump.")
        # With seeds to fall back on, leave half of the budget for the categories and for a count that is too low.
        if not roots and fits and (not seeds or 2 * (wiki.articles or 0) <= self._settings.services.max_pages):
            self._whole_wiki()
        else:
            self._part_of_wiki(roots, seeds)
        self.fetched.complete()

    def _whole_wiki(self) -> None:
        for namespace in (ARTICLE, CATEGORY):
            titles = list(islice(self._wiki.titles(namespace), self._settings.services.max_pages + 1))
            self.fetched.afford(len(titles))
            self.fetched.add(namespace, titles)

    def _part_of_wiki(self, roots: Sequence[str], seeds: Sequence[str]) -> None:
        roots = [self._root(root) for root in roots]
        meanings = self._meanings(seeds, qualified=not roots)
        if roots:
            categories = self._walk(roots, self._settings.wiki.depth)
        else:
            shared = self._shared_categories(meanings)
            categories = self._walk(shared, min(self._settings.wiki.depth, SEED_DEPTH))
            # The articles just above are near the domain yet mostly outside it: the contrast that a classifier needs.
            self._walk(
                self._telling({parent for name in shared for parent in self.fetched.filed.get((CATEGORY, name), ())}), 0
            )
        self.fetched.add(
            ARTICLE, [self.fetched.main_articles[name] for name in categories if name in self.fetched.main_articles]
        )
        self._add_lists(sorted({title for titles in meanings.values() for title in titles}))

    def _root(self, typed: str) -> str:
        site = self._wiki.site
        prefix, _, rest = (written := _PAGE_ADDRESS.sub(lambda url: unquote(url[1]), typed)).partition(":")
        name = site.title(
            rest if prefix.strip().lower() in ("category", site.namespaces[CATEGORY].lower()) else written
        )
        for spelling in (name, name.capitalize()):
            self.fetched.add(CATEGORY, [spelling])
            if self.fetched.knows((CATEGORY, spelling)) or self._wiki.members([spelling]):
                return self.fetched.end(CATEGORY, spelling)
        like = self._wiki.categories_like(name)
        if same := [other for other in like if other.lower() == name.lower()]:
            return same[0]
        near = get_close_matches(name, like)
        remedy = f"did you mean {' or '.join(map(repr, near))}?" if near else "give the name of one of its categories."
        raise InputError(f"The wiki has no category {typed!r} to use as a root; {remedy}")

    def _walk(self, roots: Sequence[str], depth: int) -> set[str]:
        """Fetch the categories within `depth` steps below the roots, each once, and their articles."""
        reached: set[str] = set()
        articles: set[str] = set()
        frontier = set(roots)
        for level in range(depth + 1):
            self.fetched.add(CATEGORY, frontier)
            frontier = {self.fetched.end(CATEGORY, name) for name in frontier} - reached
            frontier -= set() if level == 0 else set(filter(self.fetched.is_hidden, frontier))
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

    def _meanings(self, seeds: Sequence[str], *, qualified: bool) -> dict[str, set[str]]:
        """Fetch the articles that each seed may name. Under a root, those with a qualifier come with the scope."""
        spellings = {seed: set(map(self._wiki.site.title, _spellings(seed))) for seed in seeds}
        self.fetched.add(ARTICLE, (title for titles in spellings.values() for title in titles))
        if qualified:
            names = {seed: self._wiki.site.title(_spellings(seed)[0]) for seed in seeds}
            longer = defaultdict(set)
            for title in self._wiki.qualified(sorted(set(names.values()))):
                longer[title.partition(" (")[0]].add(title)
            self.fetched.add(ARTICLE, (title for titles in longer.values() for title in titles))
            spellings = {seed: titles | longer[names[seed]] for seed, titles in spellings.items()}
        ends = {seed: {self.fetched.end(ARTICLE, title) for title in titles} for seed, titles in spellings.items()}
        return {
            seed: {title for title in titles if (ARTICLE, title) in self.fetched.filed} for seed, titles in ends.items()
        }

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

    def _add_lists(self, seeds: list[str]) -> None:
        """Fetch the list pages outside the scope. On a large wiki only backlinks find them, at 500 links a request."""
        wiki = self._wiki
        with step("Finding list pages"):
            if wiki.articles is not None and wiki.articles <= SMALL_WIKI:
                titles: Iterable[str] = wiki.titles(ARTICLE)
            else:
                linked = self.fetched.held(ARTICLE) if self._settings.services.all_lists else seeds
                titles = wiki.backlinks(ARTICLE, linked + [page.title for page in wiki.redirects_to(linked)])
            self.fetched.add(
                ARTICLE, list(filter(Lists(Markup(wiki.site, language_of(wiki.site.language))).is_list, titles))
            )


def _spellings(seed: str) -> list[str]:
    """A wiki finds a page only by its exact title, so try the ways in which titles are written.

    >>> _spellings("c#")
    ['c Sharp', 'C sharp', 'C Sharp', 'C SHARP']
    """
    name = _PAGE_ADDRESS.sub(lambda url: unquote(url[1]), seed).replace("#", " Sharp")
    return [name, name.capitalize(), name.title(), name.upper()]
