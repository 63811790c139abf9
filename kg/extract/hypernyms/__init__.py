"""What the first sentence says that its subject is."""

from collections.abc import Callable
from typing import Literal

from kg.extract.hypernyms.pattern import PatternHypernyms
from kg.extract.lead import Sentence
from kg.extract.markup import Markup
from kg.extract.records import Hypernym


def finder(method: Literal["pattern", "parser"], markup: Markup) -> Callable[[Sentence], tuple[Hypernym, ...]]:
    """Return the function that finds a sentence's hypernyms, best first."""
    if method == "parser":
        from kg.extract.hypernyms.parser import ParserHypernyms

        return ParserHypernyms(markup)
    return PatternHypernyms(markup)
