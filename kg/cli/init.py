import shlex
from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]", help="Where to write it.")] = Path("software-languages"),
) -> None:
    """Write an example project to build and to change."""
    from kg.starter import init

    print(f"Wrote the example. Build it with: kg build {shlex.quote(str(init(folder)))}")
