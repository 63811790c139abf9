from pathlib import Path
from typing import Annotated

import typer

from kg.cli.figures import print_figures
from kg.cli.options import Folder, Format, FormatOption


def command(
    folder: Folder,
    gold: Annotated[
        Path, typer.Argument(help="A SKOS file, a child/parent table or a name/class/member table.", show_default=False)
    ],
    class_name: Annotated[
        str | None, typer.Option("--class", help="The one class to judge; needed if GOLD is a list of names.")
    ] = None,
    format: FormatOption = Format.text,
) -> None:
    """Measure precision, recall and F1 against a reference hierarchy or labelled members."""
    from kg.evaluation import evaluate

    print_figures(evaluate(folder, gold, class_name=class_name), format)
