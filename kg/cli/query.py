import sys
from typing import TYPE_CHECKING, Annotated

import typer

from kg.cli.options import Folder, assignments
from kg.errors import InputError

if TYPE_CHECKING:
    from kg.rdf.query import Answer

_WIDEST_PADDING = 60


def command(
    folder: Folder,
    query: Annotated[
        str | None, typer.Argument(help="SPARQL text, a file, or a shipped query's name; omit it to list those.")
    ] = None,
    parameters: Annotated[
        list[str] | None, typer.Option("-p", "--param", metavar="NAME=TEXT", help="Bind ?NAME to a string.")
    ] = None,
    iris: Annotated[list[str] | None, typer.Option("--iri", metavar="NAME=IRI", help="Bind ?NAME to an IRI.")] = None,
    format_: Annotated[
        str | None,
        typer.Option(
            "-f", "--format", help="table, csv, tsv, json or xml; for triples also turtle, ntriples, jsonld or rdfxml."
        ),
    ] = None,
    show: Annotated[bool, typer.Option("--print", help="Print the bound query, to run in another store.")] = False,
) -> None:
    """Run a SPARQL 1.1 query over an export."""
    from pyoxigraph import NamedNode, QueryTriples

    from kg.rdf import query as sparql
    from kg.rdf.parameters import bind, required

    if query is None:
        for name, text in sparql.shipped_queries().items():
            usage = name + "".join(f" -p {parameter}=..." for parameter in required(text))
            print(f"{usage:34} {text.splitlines()[0].lstrip('# ')}")
        return
    values: dict[str, object] = dict(assignments("--param", parameters))
    for name, iri in assignments("--iri", iris).items():
        try:
            values[name] = NamedNode(iri)
        except ValueError:
            raise InputError(f"--iri {name}={iri} is not a full IRI; use --param for text.") from None
    if show:
        print(bind(sparql.query_text(query), values))
        return
    answer = sparql.query(folder, query, values)
    triples = isinstance(answer.results, QueryTriples)
    chosen = (format_ or ("turtle" if triples else "table")).lower()
    if chosen == "table":
        _print_table(answer)
    else:
        answer.write(sys.stdout.buffer, "jsonld" if triples and chosen == "json" else chosen)


def _print_table(answer: "Answer") -> None:
    rows = [answer.columns, *([" ".join((cell or "").split()) for cell in row.values()] for row in answer)]
    widths = [min(max(map(len, column)), _WIDEST_PADDING) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    sys.stdout.writelines("  ".join(map(str.ljust, row, widths)).rstrip() + "\n" for row in rows)
    if len(rows) == 2:
        print("No rows.", file=sys.stderr)
