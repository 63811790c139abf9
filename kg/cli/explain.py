import json
from dataclasses import asdict
from typing import Annotated

import typer

from kg.cli.options import Folder, Format, FormatOption


def command(
    folder: Folder,
    name: Annotated[str, typer.Argument(help="An article, a tag or a category.", show_default=False)],
    other: Annotated[
        str | None, typer.Argument(metavar="[PARENT]", help="A parent or a class, to explain that one edge.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """Say why, or why not: for a member, a rejected article, a tag, a category or an edge."""
    from kg.report.explain import explain

    explanations = explain(folder, name, other)
    text = (
        json.dumps(list(map(asdict, explanations)), indent=1)
        if format is Format.json
        else "\n\n".join(map(str, explanations))
    )
    print(text)
