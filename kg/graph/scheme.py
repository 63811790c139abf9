"""What a graph says about itself."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Input:
    name: str
    """A file's name without its folder, or a URL."""
    role: str
    """tags, wiki or examples."""


@dataclass(frozen=True)
class Scheme:
    title: str = "Taxonomy"
    base: str = "https://example.org/kg/"
    language: str = "en"
    method: str = "default"
    description: str | None = None
    license: str | None = None
    publisher: str | None = None
    version: str | None = None
    endpoint: str | None = None
    inputs: tuple[Input, ...] = ()
    roots: tuple[str, ...] = ()
    wiki_name: str | None = None
    wiki_language: str | None = None
    wiki_pages: str | None = None
    """What the URL of each of the wiki's pages starts with."""
    wikipedia: bool = False
    corrections: str = "corrections.csv"
    """The user's corrections file, relative to the export folder."""

    @property
    def attribution(self) -> str | None:
        """The credit that Wikipedia's licence asks of anyone who republishes its text."""
        if not self.wikipedia:
            return None
        return "Contains text and data by Wikipedia's contributors, under CC BY-SA 4.0; each item links to its page."
