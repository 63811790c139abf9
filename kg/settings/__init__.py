"""One set of settings, whether it comes from flags, a project file or a Python call."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from kg.settings.base import ProjectPath, Section
from kg.settings.categories import CategorySettings
from kg.settings.classify import ClassifySettings
from kg.settings.publish import PublishSettings
from kg.settings.services import ServiceSettings
from kg.settings.tags import TagSettings
from kg.settings.wiki import WikiSettings

Method = Literal["default", "paper"]


class Settings(Section):
    version: Literal[1] = Field(1, description="Version of the project file's format.")
    output: ProjectPath = Field(Path("exports/default"), description="The export folder (`-o`).")
    method: Method = Field("default", description="`paper` runs the published baselines (`--method`).")
    seed: int = Field(0, ge=0, lt=2**32, description="Seed of every random choice (`--seed`).")
    corrections: ProjectPath | None = Field(
        None,
        description="Your corrections (`--corrections`); by default corrections.csv beside the project file, "
        "or else in the export folder.",
    )
    tags: TagSettings = TagSettings()
    wiki: WikiSettings = WikiSettings()
    categories: CategorySettings = CategorySettings()
    classify: ClassifySettings = ClassifySettings()
    services: ServiceSettings = ServiceSettings()
    publish: PublishSettings = PublishSettings()
