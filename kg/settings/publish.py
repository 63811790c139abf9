"""The [publish] section: what the export says about itself, and its formats."""

from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from pyoxigraph import NamedNode

from kg.settings.base import OneOrMany, Section

Format = Literal["turtle", "ntriples", "jsonld", "rdfxml", "graphml", "csv"]


def _iri(text: str) -> str:
    try:
        return NamedNode(text).value
    except ValueError:
        raise ValueError("it must be a full IRI, such as https://example.org/terms/") from None


def _namespace(text: str) -> str:
    return _iri(text if text.endswith(("/", "#", ":")) else f"{text}/")


class PublishSettings(Section):
    base: Annotated[str, AfterValidator(_namespace)] = Field(
        "https://example.org/kg/", description="What every IRI of the export starts with (`--base`)."
    )
    title: str | None = Field(None, description="Title of the scheme; by default made from the class, root or file.")
    description: str | None = Field(None, description="A sentence or two about the scheme.")
    license: Annotated[str, AfterValidator(_iri)] | None = Field(
        None, description="IRI of the licence; CC BY-SA 4.0 by default when the source is Wikipedia."
    )
    publisher: str | None = Field(None, description="Name of the publisher.")
    version: str | None = Field(None, description="Version of this release.")
    endpoint: Annotated[str, AfterValidator(_iri)] | None = Field(
        None, description="The SPARQL endpoint that will serve the export, for VoID and Skosmos."
    )
    formats: Annotated[tuple[Format, ...], OneOrMany] = Field(
        (), description="Formats to write beside Turtle (`--format`)."
    )
    fresh: bool = Field(False, description="Ignore the folder's earlier release: deprecate nothing (`--fresh`).")
