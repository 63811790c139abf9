"""Read a project file, lay flags over it, and turn what is wrong with either into one sentence."""

import tomllib
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from kg.errors import InputError
from kg.settings import Settings

MAX_PROJECT_BYTES = 1_000_000
CORRECTIONS = "corrections.csv"


def load_settings(project: Path | None = None, overrides: Mapping[str, object] | None = None) -> Settings:
    """Return the project's settings with `overrides`, such as {"tags.min_documents": 5}, laid over them."""
    values = _read_project(project) if project else {}
    for name, value in (overrides or {}).items():
        *sections, key = name.split(".")
        place = values
        for section in sections:
            place = place.setdefault(section, {})
            if not isinstance(place, dict):
                raise InputError(f"There is no setting {name!r}; {section} is not a section.")
        place[key] = value
    settings = _validated(values, Path(), "The setting")
    _check_together(settings)
    if settings.corrections and not settings.corrections.is_file():
        raise InputError(
            f"{settings.corrections}: there is no such corrections file; check the name, or create it empty."
        )
    if project and not settings.corrections:
        return settings.model_copy(update={"corrections": project.parent / CORRECTIONS})
    return settings


def corrections_file(settings: Settings) -> Path:
    return settings.corrections or settings.output / CORRECTIONS


def _read_project(path: Path) -> dict[str, Any]:
    from kg.sources.tables import read_text

    if not path.is_file():
        raise InputError(f"{path}: there is no such project file; check the name, or write one with `kg init`.")
    if path.stat().st_size > MAX_PROJECT_BYTES:
        raise InputError(f"{path}: a project file is at most 1 MB; give a corpus with --tags and a dump with --wiki.")
    try:
        values = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        if path.suffix.lower() != ".toml":
            raise InputError(
                f"{path} is not a project file; give a corpus with --tags and a dump with --wiki."
            ) from None
        raise InputError(
            f"{path} is not valid TOML: {error}; correct it (a path with backslashes needs single quotes)."
        ) from None
    except RecursionError:
        raise InputError(f"{path} nests too deeply; a project file has only sections and lists.") from None
    if not values:
        raise InputError(f"{path} has no settings; `kg init` writes an example to start from.")
    settings = _validated(values, path.parent, f"{path}: the setting")
    return settings.model_dump(exclude_unset=True, by_alias=True)


def _validated(values: dict[str, Any], folder: Path, prefix: str) -> Settings:
    try:
        return Settings.model_validate(values, context={"folder": folder})
    except ValidationError as failure:
        error = failure.errors()[0]
    name = ".".join(part for part in error["loc"] if isinstance(part, str) and "[" not in part)
    if error["type"] == "extra_forbidden":
        known = list(setting_fields())
        same_key = [other for other in known if other.rpartition(".")[2] == name.rpartition(".")[2].lower()]
        near = same_key or get_close_matches(name.lower(), known, n=1)
        remedy = f"did you mean {near[0]}?" if near else "`kg build --help` says where the settings are listed."
        raise InputError(f"{prefix} {name} does not exist; {remedy}")
    problem = error["msg"].removeprefix("Value error, ").replace("Input should", "it should")
    raise InputError(f"{prefix} {name} cannot be {error['input']!r}: {problem}.")


def setting_fields(model: type[BaseModel] = Settings, prefix: str = "") -> dict[str, Any]:
    """Map each setting's dotted name to its pydantic field."""
    found: dict[str, Any] = {}
    for name, field in model.model_fields.items():
        if isinstance(field.default, BaseModel):
            found |= setting_fields(type(field.default), f"{name}.")
        else:
            found[prefix + (field.alias or name)] = field
    return found


def _check_together(settings: Settings) -> None:
    has_wiki = settings.wiki.sources or settings.services.dbpedia
    if not has_wiki and (settings.classify.examples or settings.wiki.roots):
        raise InputError("Examples and root categories need a wiki; add --wiki with a dump, an index or a URL.")
    if not has_wiki and not settings.tags.file:
        raise InputError("There is nothing to build from; give a project file, --tags FILE or --wiki SOURCE.")
    if settings.classify.class_name and not settings.classify.examples:
        raise InputError("--class names the class of some examples; add --examples FILE.")
