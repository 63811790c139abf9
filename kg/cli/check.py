from pathlib import Path
from typing import Annotated

import typer

from kg.cli.options import Format, FormatOption

_UNREADABLE = 2  # so that CI can tell a file with faults from one that was never checked


def command(
    file: Annotated[Path, typer.Argument(help="SKOS in Turtle, N-Triples, RDF/XML or JSON-LD, or an export folder.")],
    format: FormatOption = Format.text,
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    ignore: Annotated[list[str] | None, typer.Option(metavar="RULES", help="Rules to skip, such as urc,oc.")] = None,
    limit: Annotated[
        int | None, typer.Option(min=0, help="Findings to list for each rule; 0 for all. [default: 10, all in JSON]")
    ] = None,
    syntax: Annotated[str | None, typer.Option(help="ttl, nt, rdf or jsonld, if the file's name does not say.")] = None,
) -> None:
    """Check a SKOS file. Exits with 1 if it has errors, and with 2 if it cannot be read."""
    from kg.errors import InputError
    from kg.rdf.check import check

    try:
        findings = check(file, syntax=syntax, ignore=" ".join(ignore or ()).replace(",", " ").split())
    except InputError as error:
        typer.echo(f"kg: {error}", err=True)
        raise typer.Exit(_UNREADABLE) from error
    if format is Format.json:
        print(findings.to_json(limit or None))
    else:
        print(findings.to_text(10 if limit is None else limit or None))
    if findings.count("error") or (strict and findings.count("warning")):
        raise typer.Exit(1)
