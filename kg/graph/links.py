"""Links to things outside the export."""

from dataclasses import dataclass

import polars as pl

from kg.graph.tables import Flag, Float, Tables, Text, table

BY_IDENTIFIER = "semapv:BackgroundKnowledgeBasedMatching"
"""The justification of a link that follows from a page's own title or item."""
BY_ARTICLE = "semapv:MappingChaining"
"""Of one that a concept has through its main article."""
BY_MATCH = "semapv:CompositeMatching"
"""Of one that a tag has through the article that its name and its context were matched to."""
BY_HAND = "semapv:ManualMappingCuration"
"""Of one from the corrections file."""


@dataclass(frozen=True, eq=False)
class Links(Tables):
    links: pl.DataFrame = table(
        concept=Text,  # the subject: a concept's key, or else
        title=Text,  # an article's title
        predicate=Text,  # owl:sameAs, skos:closeMatch, skos:exactMatch or foaf:focus
        target=Text,  # an IRI
        target_label=Text,  # the title of the page that the target stands for
        dataset=Text,  # dbpedia or wikidata; null for any other IRI given in a correction
        confidence=Float,
        justification=Text,  # a SEMAPV term, such as semapv:LexicalMatching
        rejected=Flag,  # refused in the corrections file: recorded in SSSOM, absent from the RDF
    )
