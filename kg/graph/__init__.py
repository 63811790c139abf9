"""The result of a build: plain tables that know nothing of RDF or HTML."""

from dataclasses import dataclass, field

from kg.graph.classification import Classification
from kg.graph.content import Articles, Documents, Membership
from kg.graph.links import Links
from kg.graph.scheme import Input, Scheme
from kg.graph.taxonomy import Taxonomy
from kg.graph.trail import Trail

__all__ = [
    "Articles",
    "Classification",
    "Documents",
    "Graph",
    "Input",
    "Links",
    "Membership",
    "Scheme",
    "Taxonomy",
    "Trail",
]


@dataclass(frozen=True, eq=False)
class Graph:
    """Stages never change a graph; they return a new one with `dataclasses.replace`."""

    scheme: Scheme = field(default_factory=Scheme)
    taxonomy: Taxonomy = field(default_factory=Taxonomy)
    documents: Documents = field(default_factory=Documents)
    articles: Articles = field(default_factory=Articles)
    membership: Membership = field(default_factory=Membership)
    classification: Classification = field(default_factory=Classification)
    trail: Trail = field(default_factory=Trail)
    links: Links = field(default_factory=Links)
