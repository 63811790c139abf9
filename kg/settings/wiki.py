"""The [wiki] section: the source and the scope."""

from typing import Annotated, Literal

from pydantic import Field

from kg.settings.base import OneOrMany, Section, Source


class WikiSettings(Section):
    sources: Annotated[tuple[Source, ...], OneOrMany] = Field(
        (), description="Dumps, an index or a wiki's URL (`--wiki`)."
    )
    roots: Annotated[tuple[str, ...], OneOrMany] = Field(
        (), description="Categories that the scope starts from (`--root`)."
    )
    depth: int = Field(8, ge=0, description="How many steps below the roots the scope reaches (`--depth`).")
    max_articles: int = Field(
        2_000_000, ge=1, description="A larger scope is refused; a domain takes about 4 GB for each million articles."
    )
    hidden_categories: bool = Field(False, description="Keep hidden and maintenance categories.")
    hypernyms: Literal["pattern", "parser"] = Field("pattern", description="How a dump's hypernyms are found.")
