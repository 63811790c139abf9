from typing import Annotated

import typer

from kg.cli.options import Folder


def command(
    folder: Folder,
    endpoint: Annotated[str, typer.Argument(help="The store's Graph Store URL, as http://localhost:7878/store.")],
    graph: Annotated[str | None, typer.Option(metavar="IRI", help="The named graph; by default the base IRI.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Replace the graph if it has content.")] = False,
    query_url: Annotated[str | None, typer.Option(metavar="URL", help="The store's query URL, if unusual.")] = None,
    update_url: Annotated[str | None, typer.Option(metavar="URL", help="The store's update URL, if unusual.")] = None,
) -> None:
    """Load an export into a triple store.

    Credentials come from KG_STORE_USER and KG_STORE_PASSWORD.
    """
    from kg.rdf.push import push

    done = push(folder, endpoint, graph=graph, replace=replace, query_url=query_url, update_url=update_url)
    earlier = f", in place of {done.replaced:,}" if done.replaced else ""
    print(f"The graph <{done.graph}> now holds {done.triples:,} triples{earlier}.")
