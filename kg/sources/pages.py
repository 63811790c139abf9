"""The records that a dump and a live wiki both yield."""

from collections.abc import Mapping
from dataclasses import dataclass, field

ARTICLE, TEMPLATE, CATEGORY = 0, 10, 14


@dataclass(frozen=True)
class Site:
    name: str = ""
    language: str = "en"
    pages: str | None = None
    """What each page's URL starts with, such as https://en.wikipedia.org/wiki/."""
    wikipedia: str | None = None
    """The edition's subdomain, such as "en" or "simple"; None for any wiki that is not Wikipedia."""
    first_letter: bool = True
    """Whether a title's first letter is always upper case."""
    namespaces: Mapping[int, str] = field(default_factory=dict)
    """The local name of each namespace."""

    def title(self, text: str) -> str:
        """Return a title as the wiki stores it.

        >>> Site().title(" logic_languages ")
        'Logic languages'
        """
        text = " ".join(text.replace("_", " ").split())
        first = text[:1].upper()
        return first + text[1:] if self.first_letter and len(first) == 1 else text


@dataclass(frozen=True, slots=True)
class Page:
    id: int
    namespace: int
    title: str
    """Without its namespace prefix."""
    text: str
    revision: int | None = None
    redirect: str | None = None
    """The target as the source gives it, with its prefix; the text says whether it points at a section."""
    categories: tuple[str, ...] | None = None
    """From the wiki's link table, which also knows those that templates add; None if only the text is known."""
    properties: Mapping[str, str] | None = None
    """The wiki's page properties: wikibase_item, hiddencat, disambiguation."""
