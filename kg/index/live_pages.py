"""The pages that a crawl has fetched, and what they refer to."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from kg.errors import InputError
from kg.extract import Extractor, Unparsable
from kg.progress import step
from kg.settings import Settings
from kg.sources.pages import ARTICLE, CATEGORY, TEMPLATE, Page
from kg.sources.remote import Member, RemoteWiki

CHUNK = 1000
"""Pages in memory at once; the rest stay in the cache."""


class Fetched:
    """Keeps of each page only what steers the crawl, and reads the text from the cache again at the end."""

    def __init__(self, wiki: RemoteWiki, settings: Settings) -> None:
        self._wiki, self._settings = wiki, settings
        self._extractor = Extractor(wiki.site)
        self._asked: set[Member] = set()
        self.filed: dict[Member, tuple[str, ...]] = {}
        """Each article and category page held, with its categories."""
        self._redirects: dict[Member, Page] = {}
        self._targets: dict[Member, str] = {}
        """Where each redirect leads, soft ones between categories included."""
        self._hidden: set[str] = set()
        self.main_articles: dict[str, str] = {}
        self._links: dict[int, set[str]] = {ARTICLE: set(), TEMPLATE: set()}

    def complete(self) -> None:
        """Add the pages of all categories in use, and every redirect to an article or behind a link."""
        self.add(CATEGORY, (name for categories in list(self.filed.values()) for name in categories))
        with step("Following redirects"):
            found = self._wiki.redirects_to(self.held(ARTICLE))
            self._redirects = {(ARTICLE, page.title): page for page in found} | self._redirects
            for namespace, links in self._links.items():
                unknown = sorted(title for title in links if not self.knows((namespace, title)))
                self._redirects |= {
                    (namespace, page.title): page for page in self._wiki.redirects_among(namespace, unknown)
                }

    def pages(self) -> Iterator[Page]:
        for namespace in (ARTICLE, CATEGORY):
            for titles in chunks(self.held(namespace)):
                yield from self._wiki.pages(namespace, titles)
        yield from (page for _, page in sorted(self._redirects.items()))

    def add(self, namespace: int, titles: Iterable[str]) -> None:
        """Fetch those of the pages that exist, and the targets of those that redirect."""
        wanted = set(titles)
        while new := sorted(title for title in wanted if (namespace, title) not in self._asked):
            self._asked.update((namespace, title) for title in new)
            with step(f"Fetching {'categories' if namespace else 'articles'}", len(new)) as advance:
                for chunk in chunks(new):
                    for page in self._wiki.pages(namespace, chunk):
                        self._hold(page)
                    self.afford(0)
                    advance(len(chunk))
            wanted = {self._targets[namespace, title] for title in new if (namespace, title) in self._targets}

    def _hold(self, page: Page) -> None:
        key = page.namespace, page.title
        if page.redirect is None:
            self.filed[key] = page.categories or ()
        else:
            self._redirects[key] = page
        with suppress(Unparsable):  # the index names such pages when it skips them
            if redirect := self._extractor.redirect(page):
                self._targets |= {key: redirect.target} if redirect.namespace == page.namespace else {}
            elif page.namespace == CATEGORY:
                category = self._extractor.category(page)
                self._hidden |= {page.title} if category.hidden or "hiddencat" in (page.properties or ()) else set()
                self._targets |= {key: category.redirect} if category.redirect else {}
                self.main_articles |= {page.title: category.main_article} if category.main_article else {}
            elif page.redirect is None:
                article = self._extractor.article(page)
                values = [value for infobox in article.infoboxes for value in infobox.values]
                # A list's links matter only where they lead to an article held, whose redirects are all fetched.
                linked = [each.link for part in (article.hypernyms, values) for each in part]
                self._links[ARTICLE].update(filter(None, linked))
                self._links[TEMPLATE].update(article.templates, (infobox.template for infobox in article.infoboxes))

    def afford(self, more: int, level: int = 0) -> None:
        budget, pages = self._settings.services.max_pages, len(self.filed) + more
        if pages > budget:
            narrower = f"--depth {level - 1} or a narrower --root" if level else "a narrower --root or a lower --depth"
            raise InputError(
                f"The scope needs at least {pages:,} pages, over the budget of {budget:,}; use {narrower}, or continue "
                f"from what is already fetched with --set services.max_pages={2 * pages}."
            )

    def end(self, namespace: int, title: str) -> str:
        passed = {title}
        while (onward := self._targets.get((namespace, title), title)) not in passed:
            passed.add(title := onward)
        return title

    def is_hidden(self, category: str) -> bool:
        hidden = category in self._hidden or self._extractor.is_maintenance(category)
        return hidden and not self._settings.wiki.hidden_categories

    def knows(self, page: Member) -> bool:
        return page in self.filed or page in self._redirects

    def held(self, namespace: int) -> list[str]:
        return sorted(title for place, title in self.filed if place == namespace)


def chunks(titles: list[str], size: int = CHUNK) -> Iterator[list[str]]:
    return (titles[start : start + size] for start in range(0, len(titles), size))
