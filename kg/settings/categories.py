"""The [categories] section: which categories and further subclasses a wiki's taxonomy holds."""

from typing import Annotated, Literal

from pydantic import Field

from kg.settings.base import OneOrMany, Section


class CategorySettings(Section):
    prune: bool = Field(
        False, description="Without examples: leave out categories that seem to have drifted from the roots' subject."
    )
    min_members: int = Field(2, ge=1, description="With examples: the fewest members of a category that is kept.")
    derive: Annotated[tuple[Literal["lists", "hypernyms", "infoboxes"], ...], OneOrMany] = Field(
        ("lists", "hypernyms", "infoboxes"), description="With examples: the sources of further subclasses."
    )
