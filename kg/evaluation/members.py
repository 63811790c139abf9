"""Compare the members of each class with labelled articles."""

from collections.abc import Sequence

import polars as pl

from kg.evaluation.gold import loosely
from kg.evaluation.scores import Score
from kg.graph import Classification
from kg.sources.examples import Example


def compare_members(classification: Classification, name: str, labels: Sequence[Example]) -> tuple[Score, int, int]:
    """Score one class. Also count the labels left out as examples of the build, and those of no article in scope.

    A member that is not in scope was missed, and so counts against recall.
    """
    verdicts = classification.verdicts.filter(name=name)
    examples = classification.examples.filter(name=name).drop_nulls("title")
    member = dict(verdicts.select("title", "member").rows())
    others = dict(examples.select("example", "title").rows())
    loose = {loosely(title): title for title in sorted(member, reverse=True)}

    def title(typed: str) -> str:
        return typed if typed in member else others.get(typed) or loose.get(loosely(typed), typed)

    given = {*examples["title"], *verdicts.filter(pl.col("given").is_not_null())["title"]}
    answers = {title(label.name): label.member for label in labels}
    judged = {article: answer for article, answer in answers.items() if article not in given}
    score = Score.of(
        {article for article in judged if member.get(article)},
        {article for article, answer in judged.items() if answer},
        can_be_wrong=not all(judged.values()),
    )
    return score, len(answers) - len(judged), len(judged.keys() - member.keys())
