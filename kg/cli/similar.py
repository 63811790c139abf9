from typing import Annotated

import typer

from kg.cli.figures import print_figures
from kg.cli.options import Folder, Format, FormatOption


def command(
    folder: Folder,
    tag: Annotated[str, typer.Argument(help="A tag, in any of its spellings.", show_default=False)],
    format: FormatOption = Format.text,
) -> None:
    """Show a tag's nearest neighbours, with both parts of the score: shared documents and similar text."""
    from kg.report.similar import similar

    print_figures(similar(folder, tag), format)
