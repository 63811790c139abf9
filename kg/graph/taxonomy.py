"""Concepts and the relations between them."""

from dataclasses import dataclass

import polars as pl

from kg.graph.tables import Flag, Float, Int, Tables, Text, table


@dataclass(frozen=True, eq=False)
class Taxonomy(Tables):
    concepts: pl.DataFrame = table(
        key=Text,  # "<origin>/<name>", such as "tag/c++" or "category/Text editors"; other tables refer to it
        label=Text,
        language=Text,  # null for the scheme's language
        origin=Text,  # tag, category, class, list, hypernym, infobox, or group (made up to hold others)
        size=Int,  # documents or articles directly under it
        page_id=Int,  # a category's or list's page, which identifies it across renames
        article=Text,  # title of the article about the same thing
        definition=Text,
        definition_source=Text,  # URL to credit for the definition
        path=Text,  # its IRI after the base; the release stage sets this and the next two
        deprecated=Flag,
        replaced_by=Text,
    )
    labels: pl.DataFrame = table(concept=Text, label=Text, kind=Text, language=Text)
    """Further labels; `kind` is alt or hidden."""
    edges: pl.DataFrame = table(child=Text, parent=Text, kind=Text, score=Float, reason=Text)
    """`kind` is subclass, instance, topic, or broader where the three are not told apart."""
    related: pl.DataFrame = table(concept=Text, other=Text, score=Float)
    """Each unordered pair once."""
    similar: pl.DataFrame = table(concept=Text, other=Text, score=Float, documents=Float, text=Float)
    """Each tag's nearest neighbours, with both parts of the score."""
    collections: pl.DataFrame = table(label=Text, concept=Text)
    """Groups of parentless concepts. A concept in one is not a top concept."""
    matches: pl.DataFrame = table(concept=Text, title=Text, score=Float, reason=Text)
    """Tags matched to articles, one row a concept."""
    dropped: pl.DataFrame = table(kind=Text, name=Text, other=Text, score=Float, reason=Text)
    """What was left out, by label. `kind` is tag, category or edge; an edge goes from `name` up to `other`."""
