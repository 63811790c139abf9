import sys
from typing import Annotated

import typer

from kg.cli.options import Folder


def command(
    folder: Folder,
    concept: Annotated[str | None, typer.Argument(help="A concept or collection to start from.")] = None,
    depth: Annotated[int | None, typer.Option("--depth", "-d", min=1, help="Levels to show; all by default.")] = None,
    plain: Annotated[bool, typer.Option("--ascii", help="Draw the branches in ASCII.")] = False,
) -> None:
    """Print the hierarchy, with the number of documents or articles directly under each concept."""
    from kg.export.stored import load_graph
    from kg.report.tree import tree_lines

    encoding = sys.stdout.encoding
    for line in tree_lines(
        load_graph(folder, "taxonomy"), concept, depth=depth, plain=plain or encoding.lower() != "utf-8"
    ):
        print(line)
