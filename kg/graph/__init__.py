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

    def counts(self) -> list[tuple[str, int]]:
        """What the graph holds, as nouns with their numbers; those of which it has none are left out."""
        concepts, links = self.taxonomy.concepts, self.links.links
        deprecated = int(concepts["deprecated"].sum())
        counts = (
            ("concept", concepts.height - deprecated),
            ("deprecated concept", deprecated),
            ("broader link", self.taxonomy.edges.height),
            ("member", self.membership.members["title"].n_unique()),
            ("article", self.articles.articles.height if self.membership.members.is_empty() else 0),
            ("document", self.documents.documents.height),
            ("outside link", links.height - int(links["rejected"].sum())),
        )
        return [(noun + "s" * (count != 1), count) for noun, count in counts if count]
