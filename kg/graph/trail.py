"""How each article in scope was reached and what it says, so that it can be explained without the wiki."""

from dataclasses import dataclass

import polars as pl

from kg.graph.tables import Float, Tables, Text, Texts, table


@dataclass(frozen=True, eq=False)
class Trail(Tables):
    articles: pl.DataFrame = table(title=Text, sentence=Text, infoboxes=Texts, lists=Texts, categories=Texts)
    edges: pl.DataFrame = table(child=Text, parent=Text, kind=Text, score=Float, reason=Text)
    """Category edges in scope, by name, pruned ones too."""
