"""What the extractors find in a page. Links are titles as the wiki stores them, with redirects not yet followed."""

from dataclasses import dataclass

ELSEWHERE = -1
"""The namespace of a redirect that leads to no page of the wiki."""


@dataclass(frozen=True, slots=True)
class Hypernym:
    head: str
    """The noun as the sentence writes it, so perhaps plural or with a capital."""
    phrase: str
    link: str | None
    relation: str
    """instance, or subclass for a sentence such as "A compiler is a program"."""


@dataclass(frozen=True, slots=True)
class Value:
    field: str
    text: str
    link: str | None


@dataclass(frozen=True, slots=True)
class Infobox:
    template: str
    """The template's title as the wiki stores it, so that the index can follow template redirects."""
    name: str
    """Lower case, without the word for "infobox". Empty for a template that is one only if it redirects to one."""
    subject: bool
    """Whether it describes the page's own subject."""
    values: tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class ListMember:
    text: str
    link: str | None
    section: str | None


@dataclass(frozen=True, slots=True)
class Article:
    sentence: str
    lead: str
    hypernyms: tuple[Hypernym, ...]
    infoboxes: tuple[Infobox, ...]
    templates: tuple[str, ...]
    """Titles of the lead's other templates: the signal left where a language's infobox names are unknown."""
    categories: tuple[str, ...]
    list_members: tuple[ListMember, ...]
    is_list: bool
    stub: bool
    disambiguation: bool


@dataclass(frozen=True, slots=True)
class Category:
    parents: tuple[str, ...]
    hidden: bool
    main_article: str | None
    redirect: str | None
    """The category that a soft redirect points at."""


@dataclass(frozen=True, slots=True)
class Redirect:
    namespace: int
    target: str
    """Without its namespace prefix."""
    section: str | None


class Unparsable(ValueError):
    """A page is far beyond MediaWiki's own limits of size or nesting."""
