"""What the classifier decided, and why. `name` is a class's name as the user gave it."""

from dataclasses import dataclass

import polars as pl

from kg.graph.tables import Flag, Float, Int, Tables, Text, Texts, table


@dataclass(frozen=True, eq=False)
class Classification(Tables):
    classes: pl.DataFrame = table(
        name=Text,
        threshold=Float,
        precision=Float,  # estimates with their 95% intervals; null where they cannot be known
        precision_low=Float,
        precision_high=Float,
        recall=Float,
        recall_low=Float,
        recall_high=Float,
        estimate=Text,  # the same in a sentence, or why it cannot be known
    )
    verdicts: pl.DataFrame = table(name=Text, title=Text, score=Float, member=Flag, given=Flag, reason=Text, cue=Text)
    """A row for each class and article in scope. `given` is the user's own label. Every member has a `reason`, and so
    do the nearest of the rest; `kg.classify.reasons.reason_for` explains any verdict.
    `cue` is the strongest feature for membership."""
    examples: pl.DataFrame = table(name=Text, example=Text, title=Text, member=Flag, how=Text, candidates=Texts)
    """Each example as typed and the article it matched; `title` is null if it is ambiguous or unmatched."""
    indicators: pl.DataFrame = table(name=Text, signal=Text, feature=Text, weight=Float)
    trees: pl.DataFrame = table(
        name=Text, node=Int, feature=Text, absent=Int, present=Int, members=Int, others=Int, score=Float
    )
    """The paper method's decision trees. Node 0 is the root; a leaf has no feature. `members` and `others` count
    training articles before SMOTE; a leaf says yes if its `score` is at least the class's threshold."""
    depths: pl.DataFrame = table(name=Text, depth=Int, articles=Int, seeds=Int, members=Int)
    relevance: pl.DataFrame = table(name=Text, category=Text, root=Flag, articles=Int, seeds=Int, members=Int)
    nouns: pl.DataFrame = table(noun=Text, articles=Int)
    """The commonest nouns in scope."""
