"""How a language words the names of categories: the rules in grammar.toml."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from kg.extract.lexicon import base_code

_NEVER = "(?!)"


@dataclass(frozen=True, eq=False)
class Grammar:
    language: str
    head_first: bool
    plurals: bool
    compounds: bool
    capital_nouns: bool
    links: frozenset[str]
    fillers: frozenset[str]
    container: re.Pattern[str]
    list_title: re.Pattern[str]
    participle: re.Pattern[str]
    """A word that may follow the head, as in "Companies based in Oslo"."""
    field: re.Pattern[str]
    """A plural that names one field of study or activity, such as "Robotics"."""
    abstract: re.Pattern[str]
    """The ending of an abstract noun."""
    aspect: re.Pattern[str]
    """A noun that stays the head, as in "History of Sega games" and unlike in "University of Oslo alumni"."""
    depiction: re.Pattern[str]
    """The ending of a name such as "Birds in art", which holds no birds."""
    mass: frozenset[str]
    mass_suffix: re.Pattern[str]
    """Nouns that name a set of things without a plural ending."""
    collective: frozenset[str]
    """Nouns for a group of like things, as in "Lisp language family"."""
    kinds: frozenset[str]
    """Heads of sets whose members are themselves subjects, as "Jazz" is one of the "Music genres"."""
    adjective: re.Pattern[str]
    """An adjective that is sure to narrow what follows it, such as "Swedish"."""
    vague: frozenset[str]
    """Words that mark out no subclass."""


@cache
def grammar_of(language: str) -> Grammar:
    """Return a language's rules. One that has none gets no word lists, and its last word is taken as the head."""
    rules = tomllib.loads(files(__package__).joinpath("grammar.toml").read_text("utf-8")).get(base_code(language), {})

    def words(key: str) -> frozenset[str]:
        return frozenset(rules.get(key, "").split())

    def pattern(key: str) -> re.Pattern[str]:
        return re.compile(rules.get(key, _NEVER))

    return Grammar(
        language=language,
        head_first=rules.get("head") == "first",
        plurals=rules.get("plurals", False),
        compounds=rules.get("compounds", False),
        capital_nouns=rules.get("capital_nouns", False),
        links=words("links"),
        fillers=words("fillers"),
        container=pattern("container"),
        list_title=pattern("list"),
        participle=pattern("participle"),
        field=pattern("field"),
        abstract=pattern("abstract"),
        aspect=pattern("aspect"),
        depiction=pattern("depiction"),
        mass=words("mass"),
        mass_suffix=pattern("mass_suffix"),
        collective=words("collective"),
        kinds=words("kinds"),
        adjective=pattern("adjective"),
        vague=words("vague"),
    )
