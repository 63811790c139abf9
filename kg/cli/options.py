"""Arguments that several commands share."""

from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kg.errors import InputError


class Format(StrEnum):
    text = "text"
    json = "json"


FormatOption = Annotated[Format, typer.Option("-f", "--format", help="How to print the result.")]
Folder = Annotated[Path, typer.Argument(metavar="DIR", help="An export folder.", show_default=False)]


def assignments(option: str, given: Iterable[str] | None) -> dict[str, str]:
    """Read the NAME=VALUE arguments of an option."""
    pairs = [text.partition("=") for text in given or ()]
    for name, equals, _ in pairs:
        if not equals:
            raise InputError(f"{option} {name} has no value; write {option} {name}=VALUE.")
    return {name.strip(): value for name, _, value in pairs}
