from typing import Annotated

import typer

from kg.cli.options import Folder


def command(
    folder: Folder,
    host: Annotated[str, typer.Option(help="The address to listen on; any but loopback lets others in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    timeout: Annotated[float, typer.Option(min=0.1, help="Most seconds that a query may take.")] = 30,
) -> None:
    """Serve an export as a read-only SPARQL endpoint with a query page."""
    from kg.rdf.serve.app import serve

    serve(folder, host=host, port=port, timeout=timeout)
