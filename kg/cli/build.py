import shlex
from pathlib import Path
from typing import Annotated

import typer

from kg.cli.options import assignments


def command(
    project: Annotated[Path | None, typer.Argument(metavar="[PROJECT.toml]", help="Settings; flags win.")] = None,
    tags: Annotated[Path | None, typer.Option(metavar="FILE", help="A tagged collection.")] = None,
    wiki: Annotated[
        list[str] | None, typer.Option(metavar="SOURCE", help="A dump, an index or a wiki's URL; repeatable.")
    ] = None,
    examples: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Names of members, or a table: name, class, member.")
    ] = None,
    class_name: Annotated[str | None, typer.Option("--class", metavar="NAME", help="The class of those names.")] = None,
    root: Annotated[
        list[str] | None, typer.Option(metavar="CATEGORY", help="Where the scope starts; repeatable.")
    ] = None,
    depth: Annotated[int | None, typer.Option(help="How far below the roots the scope reaches.")] = None,
    method: Annotated[str | None, typer.Option(metavar="default|paper", help="paper: the published methods.")] = None,
    base: Annotated[str | None, typer.Option(metavar="IRI", help="What every IRI starts with.")] = None,
    corrections: Annotated[Path | None, typer.Option(metavar="FILE", help="Your corrections.")] = None,
    formats: Annotated[
        list[str] | None,
        typer.Option("--format", metavar="NAME", help="Also write ntriples, jsonld, rdfxml, graphml or csv."),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Seed of every random choice.")] = None,
    contact: Annotated[str | None, typer.Option(metavar="ADDRESS", help="How a live wiki can reach you.")] = None,
    refresh: Annotated[bool, typer.Option("--refresh", help="Ask live services again, ignoring the cache.")] = False,
    fresh: Annotated[bool, typer.Option("--fresh", help="Ignore the folder's earlier release.")] = False,
    others: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="Any setting of docs/settings.md, as tags.min_documents=5."),
    ] = None,
    output: Annotated[Path | None, typer.Option("-o", "--output", metavar="DIR", help="The export folder.")] = None,
) -> None:
    """Build a taxonomy with its members, and publish it in an export folder."""
    from kg.api import build

    flags = {
        "method": method,
        "wiki.depth": depth,
        "corrections": corrections,
        "publish.formats": formats or None,
        "seed": seed,
        "services.contact": contact,
        "services.refresh": refresh or None,
        "publish.fresh": fresh or None,
    }
    export = build(
        project,
        tags=tags,
        wiki=wiki or (),
        examples=examples,
        class_name=class_name,
        roots=root or (),
        base=base,
        output=output,
        settings=flags | assignments("--set", others),
    )
    summary = ", ".join(f"{count:,} {noun}" for noun, count in export.graph.counts())
    print(f"Built {export.folder}: {summary}.")
    print(f"Open {export.folder / 'report.html'}, or run: kg tree {shlex.quote(str(export.folder))}")
