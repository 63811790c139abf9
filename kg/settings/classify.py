"""The [classify] section: the examples and the learner."""

from pydantic import Field

from kg.settings.base import ProjectPath, Section


class ClassifySettings(Section):
    examples: ProjectPath | None = Field(None, description="Names of members, or yes and no labels (`--examples`).")
    class_name: str | None = Field(None, alias="class", description="The class of a plain list of names (`--class`).")
