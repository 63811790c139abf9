import sys
from pathlib import Path
from typing import Annotated, Literal

import typer


def command(
    sources: Annotated[list[Path], typer.Argument(metavar="SOURCE...", help="Dumps, or an index.")],
    hypernyms: Annotated[Literal["pattern", "parser"], typer.Option(help="How hypernyms are found.")] = "pattern",
    hidden_categories: Annotated[
        bool, typer.Option("--hidden-categories", help="Keep hidden and maintenance categories.")
    ] = False,
) -> None:
    """Print what the extractors find, as one line of JSON for each article."""
    from kg.index.importer import open_index
    from kg.index.lines import json_lines

    sys.stdout.buffer.writelines(
        json_lines(open_index(sources, hypernyms=hypernyms, hidden_categories=hidden_categories))
    )
    sys.stdout.buffer.flush()
