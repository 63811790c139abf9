"""Work out what the scheme says about itself from the settings and the sources."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from kg.graph import Input, Scheme
from kg.settings import Settings
from kg.settings.base import is_url
from kg.settings.project import corrections_file
from kg.sources.pages import Site

if TYPE_CHECKING:
    from kg.sources.examples import Example

WIKIPEDIA_LICENSE = "https://creativecommons.org/licenses/by-sa/4.0/"
_NAMES_IN_TITLE = 3


def describe(
    settings: Settings, site: Site | None = None, roots: tuple[str, ...] = (), examples: Sequence[Example] = ()
) -> Scheme:
    publish = settings.publish
    wikipedia = bool(site and site.wikipedia)
    sources: dict[str, list[object]] = {
        "tags": [settings.tags.file],
        "wiki": [*settings.wiki.sources, settings.services.dbpedia],
        "examples": [settings.classify.examples] if isinstance(settings.classify.examples, Path) else [],
    }
    return Scheme(
        title=publish.title or _title(settings, site, roots, examples),
        base=publish.base,
        language=site.language if site and not settings.tags.file else settings.tags.language,
        method=settings.method,
        description=publish.description,
        license=publish.license or (WIKIPEDIA_LICENSE if wikipedia else None),
        publisher=publish.publisher,
        version=publish.version,
        endpoint=publish.endpoint,
        inputs=tuple(Input(_public_name(str(s)), role) for role, given in sources.items() for s in given if s),
        roots=roots,
        wiki_name=site.name if site else None,
        wiki_language=site.language if site else None,
        wiki_pages=site.pages if site else None,
        wikipedia=wikipedia,
        corrections=Path(os.path.relpath(corrections_file(settings).resolve(), settings.output.resolve())).as_posix(),
    )


def _title(settings: Settings, site: Site | None, roots: tuple[str, ...], examples: Sequence[Example]) -> str:
    names = list(dict.fromkeys(example.class_name for example in examples)) or list(roots)
    if names:
        more = len(names) - _NAMES_IN_TITLE
        return ", ".join(names[:_NAMES_IN_TITLE]) + (f" and {more} more" if more > 0 else "")
    if settings.tags.file:
        return f"Tags of {settings.tags.file.name.partition('.')[0] or settings.tags.file.name}"
    return f"Categories of {site.name if site and site.name else 'a wiki'}"


def _public_name(source: str) -> str:
    """Name a source without its folder, credentials or query, none of which belong in a publication."""
    if not is_url(source):
        return Path(source).absolute().name
    url = urlsplit(source)
    return f"{url.scheme}://{url.netloc.rpartition('@')[2]}{url.path}"
