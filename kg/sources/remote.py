"""What a crawl asks of a wiki that it reads over the network."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from kg.sources.pages import Page, Site

Member = tuple[int, str]
"""A namespace and a title."""


class RemoteWiki(ABC):
    """Titles are without their namespace prefix. Every answer is cached, so asking twice costs no request."""

    site: Site
    articles: int | None = None
    """Roughly how many articles there are; None if they cannot be listed."""

    @abstractmethod
    def pages(self, namespace: int, titles: Sequence[str]) -> list[Page]:
        """Return those of the pages that exist. Redirects are not followed."""

    @abstractmethod
    def members(self, categories: Sequence[str]) -> list[Member]:
        """Return the articles and subcategories directly in any of the categories."""

    @abstractmethod
    def sizes(self, categories: Sequence[str]) -> dict[str, int]:
        """Return roughly how many members each category has."""

    @abstractmethod
    def redirects_to(self, articles: Sequence[str]) -> list[Page]:
        """Return the redirects that lead to the articles."""

    @abstractmethod
    def qualified(self, names: Sequence[str]) -> list[str]:
        """Return the titles that add a qualifier to one of the names, as "Tilo (language)" does."""

    def titles(self, namespace: int) -> Iterable[str]:
        """Yield every title, redirects between articles aside."""
        return ()

    def redirects_among(self, namespace: int, titles: Sequence[str]) -> list[Page]:
        """Return the redirects through which links to these titles pass."""
        return []

    def backlinks(self, namespace: int, titles: Sequence[str]) -> list[str]:
        """Return the pages of the same namespace that link to any of these."""
        return []

    def categories_like(self, name: str) -> list[str]:
        """Return the categories that a mistyped name may mean."""
        return []

    def gaps(self) -> list[str]:
        """Return a sentence for each thing that the source turned out to lack."""
        return []
