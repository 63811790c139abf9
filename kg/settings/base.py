"""What every section of the settings shares."""

import os
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationInfo


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def _beside_project(path: Path, info: ValidationInfo) -> Path:
    folder: Path = (info.context or {}).get("folder", Path())
    return folder / path.expanduser()


def _source(source: str, info: ValidationInfo) -> str:
    return source if is_url(source) else str(_beside_project(Path(source), info))


def _as_text(value: object) -> object:
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str | os.PathLike) else value


ProjectPath = Annotated[Path, AfterValidator(_beside_project)]
"""A path; in a project file it is relative to that file."""
Source = Annotated[str, BeforeValidator(_as_text), AfterValidator(_source)]
"""A URL or a `ProjectPath`."""
OneOrMany = BeforeValidator(_as_list)
"""Lets a list of one be written as the bare value."""


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, coerce_numbers_to_str=True)
