from pathlib import Path
from typing import Annotated, Literal

import typer


def command(
    dumps: Annotated[list[Path], typer.Argument(metavar="DUMP...", help="XML dumps, SQL tables, or folders of them.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="INDEX", help="The index folder.")],
    hypernyms: Annotated[Literal["pattern", "parser"], typer.Option(help="How hypernyms are found.")] = "pattern",
    workers: Annotated[int | None, typer.Option(min=1, help="Processes to use; one a core by default.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask cluster.")] = None,
) -> None:
    """Import a wiki's dumps into an index that many builds can use. An interrupted import resumes."""
    from kg.index.importer import import_dumps

    counts = import_dumps(dumps, output, hypernyms=hypernyms, workers=workers, scheduler=scheduler).manifest.counts
    shown = ("pages", "articles", "redirects", "categories", "duplicates", "skipped")
    print(f"{output}: {', '.join(f'{name} {counts[name]:,}' for name in shown if counts[name] or name == 'articles')}")
