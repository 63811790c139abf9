"""The records that a dump and a live wiki both yield."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal
from urllib.parse import urlsplit

ARTICLE, TEMPLATE, CATEGORY = 0, 10, 14
HypernymMethod = Literal["pattern", "parser"]
_WIKIPEDIA = re.compile(r"(?!(?:www|test\d*|nostalgia|ten)\.)([a-z][a-z-]*)\.wikipedia\.org")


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
        >>> Site().title("თბილისი")
        'თბილისი'
        """
        text = " ".join(text.replace("_", " ").split())
        if not text.isascii():
            text = unicodedata.normalize("NFC", text)
        first = text[:1].title()  # Not upper(): Georgian has capitals, but no word starts with one.
        return first + text[1:] if self.first_letter and len(first) == 1 else text


def describe_site(name: str, base: str, language: str, case: str, namespaces: Mapping[int, str]) -> Site:
    """Return the site that a wiki's siteinfo describes; `base` is the URL of its main page.

    >>> site = describe_site("Wikipedia", "http://de.wikipedia.org/wiki/Wikipedia:Hauptseite", "de", "first-letter", {})
    >>> site.pages, site.wikipedia
    ('https://de.wikipedia.org/wiki/', 'de')
    """
    url = urlsplit(base)
    edition = _WIKIPEDIA.fullmatch(url.hostname or "")
    if edition:
        pages = f"https://{edition[0]}/wiki/"
    elif url.scheme in ("http", "https") and url.hostname:
        prefix = re.match(r".*?[?&]title=|.*?/index\.php/|.*?//.*?/wiki/(?!.*index\.php)|.*?//.*/", base)
        pages = prefix[0] if prefix else f"{base}/"
    else:
        pages = None
    language = language or (edition[1] if edition and edition[1] != "simple" else "en")
    return Site(name, language, pages, edition[1] if edition else None, case != "case-sensitive", namespaces)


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
    timestamp: str = ""
    """The revision's, in ISO 8601: it tells which of two copies of a page is newer."""
