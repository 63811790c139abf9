"""The things that concepts describe: tagged documents, articles, and the members of classes."""

from dataclasses import dataclass

import polars as pl

from kg.graph.tables import Float, Int, Tables, Text, Texts, table


@dataclass(frozen=True, eq=False)
class Documents(Tables):
    documents: pl.DataFrame = table(id=Text, title=Text)
    subjects: pl.DataFrame = table(document=Text, concept=Text)


@dataclass(frozen=True, eq=False)
class Articles(Tables):
    """The articles that the export speaks of, by title."""

    articles: pl.DataFrame = table(title=Text, id=Int, revision=Int, sentence=Text, wikidata=Text, aliases=Texts)
    subjects: pl.DataFrame = table(title=Text, concept=Text)
    facts: pl.DataFrame = table(title=Text, infobox=Text, field=Text, text=Text, link=Text)


@dataclass(frozen=True, eq=False)
class Membership(Tables):
    classes: pl.DataFrame = table(concept=Text)
    """Concepts that are also an owl:Class. A subclass edge between two of them is an rdfs:subClassOf."""
    members: pl.DataFrame = table(title=Text, concept=Text, score=Float, reason=Text)
    """One row for each rdf:type statement."""
