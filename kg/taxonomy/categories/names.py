"""Read a category's name: its head noun, whether that is plural, and whether it looks like a proper name."""

import re
from functools import lru_cache
from typing import NamedTuple

import polars as pl

from kg.extract.words import singular
from kg.taxonomy.categories.grammar import Grammar

_QUALIFIER = re.compile(r"\s*[(（]([^()（）]*)[)）]$")
_TOKEN = re.compile(r"[^\s,:;\"“”()（）]+")
_PART = re.compile(r"[^\W_]+[+#]*")
_ELISION = re.compile(r"(?<=\w)['’](?=\w)")  # Laghi d'Italia
_DECADE = re.compile(r"\d+0s")
_BATCH = 100_000  # names held as Python objects at a time


class Name(NamedTuple):
    head: str
    """Lower case and singular."""
    written: str
    """The head as the name spells it."""
    leading: bool
    """The head's capital means nothing, as it is the first word or the language capitalises nouns."""
    plural: bool
    mass: bool
    container: bool
    """An "X by Y" name, which sorts X and adds no meaning."""
    words: list[str]
    """Every word outside the qualifier, lower case and singular, without prepositions and articles."""
    qualifier: str
    """The head of the words in parentheses."""
    titled: bool
    """It has several words, and each is capitalised or a number."""
    linked: bool
    """A preposition follows the head."""
    abstract: bool
    depiction: bool


@lru_cache(maxsize=500_000)
def _base(word: str, grammar: Grammar) -> str:
    """Return a word's singular in lower case."""
    lower = word.lower()
    if lower.endswith(("'s", "’s")) or _DECADE.fullmatch(lower) or grammar.field.search(lower):
        return lower
    return singular(word, grammar.language).lower()


def _is_mass(lower: str, grammar: Grammar) -> bool:
    return lower in grammar.mass or bool(grammar.mass_suffix.search(lower))


def _head_place(tokens: list[str], end: int, grammar: Grammar) -> int:
    """Find the head among the first `end` tokens, which come before any preposition."""
    if grammar.head_first:
        return 0

    def counts_many(place: int) -> bool:
        word = tokens[place]
        common = place == 0 or not word[0].isupper() or end < len(tokens)
        return common and (_base(word, grammar) != word.lower() or _is_mass(word.lower(), grammar))

    place = end - 1
    while place > 0 and tokens[place].islower() and grammar.participle.search(tokens[place]):
        place -= 1
    gerund = end == len(tokens) and tokens[-1].endswith("ing")  # "Software testing" is about testing
    if place < end - 1 and not gerund and counts_many(place):
        return place
    last, before = len(tokens) - 1, tokens[end - 1]
    if end < last - 1 and tokens[last].islower() and not tokens[last - 1].islower() and counts_many(last):
        proper = before[0].isupper() and (end > 1 or not (counts_many(0) or grammar.aspect.search(before.lower())))
        if proper and not (counts_many(end - 1) and tokens[end] != "of" and tokens[0].lower() not in grammar.fillers):
            return last  # the preposition is inside a proper name
    return end - 1


def read_name(name: str, grammar: Grammar) -> Name:
    """Parse one name.

    >>> from kg.taxonomy.categories.grammar import grammar_of
    >>> name = read_name("Software companies based in Oslo", grammar_of("en"))
    >>> name.head, name.plural, name.container
    ('company', True, False)
    """
    qualifier = _QUALIFIER.search(name)
    text = name[: qualifier.start()] if qualifier else name
    if grammar.head_first:
        text = _ELISION.sub(" ", text)
    tokens = _TOKEN.findall(text) or [name or " "]
    end = next((place for place in range(1, len(tokens)) if tokens[place] in grammar.links), len(tokens))
    place = _head_place(tokens, end, grammar)
    written = tokens[place]
    head = _base(written, grammar)
    content = [token for token in tokens if token not in grammar.links and token not in grammar.fillers]
    return Name(
        head=head,
        written=written,
        leading=place == 0 or grammar.capital_nouns,
        plural=head != written.lower(),
        mass=_is_mass(written.lower(), grammar),
        container=bool(grammar.container.match(name)),
        words=words_of(text, grammar),
        qualifier=_base(qualifier[1].split()[-1], grammar) if qualifier and qualifier[1].strip() else "",
        titled=len(content) > 1 and not grammar.capital_nouns and not any(token.islower() for token in content),
        linked=place < end < len(tokens),
        depiction=bool(grammar.depiction.search(text)),
        abstract=bool(grammar.abstract.search(head)),
    )


def words_of(text: str, grammar: Grammar) -> list[str]:
    """Return a text's words in lower case and singular, without prepositions and articles."""
    words = (_base(word, grammar) for word in _PART.findall(text))
    return [word for word in words if word not in grammar.links and word not in grammar.fillers]


def read_names(names: pl.Series, grammar: Grammar) -> pl.DataFrame:
    """Return `name` and each field of `Name`, a row for each name."""
    kinds = {str: pl.String, bool: pl.Boolean}
    schema = {field: kinds.get(kind, pl.List(pl.String)) for field, kind in Name.__annotations__.items()}
    parts = [pl.DataFrame(schema=schema)]
    for start in range(0, len(names), _BATCH):
        parsed = [read_name(name, grammar) for name in names.slice(start, _BATCH)]
        columns = dict(zip(schema, zip(*parsed, strict=True), strict=True))
        words = pl.Series([" ".join(words) for words in columns["words"]]).str.extract_all(r"\S+")  # lists are slow
        parts.append(pl.DataFrame({**columns, "words": words}, schema=schema))
    return pl.concat(parts, rechunk=True).with_columns(name=names)


def capitalisation(names: pl.Series) -> pl.DataFrame:
    """word, upper, lower: how often each word is capitalised, and how often not, after the first word of a name."""
    word = pl.col("word")
    return (
        names.to_frame("word")
        .lazy()
        .select(word.str.extract_all(_TOKEN.pattern).list.slice(1))
        .explode("word")
        .drop_nulls()
        .group_by(word.str.to_lowercase())
        .agg(upper=word.str.contains(r"^\p{Lu}").sum(), lower=word.str.contains(r"^\p{Ll}").sum())
        .collect(engine="streaming")
    )
