"""What WordNet knows of English head nouns: a guitarist is a musician, and a person is no artifact.

Miller, "WordNet: A Lexical Database for English", 1995. The table is the one that the tag taxonomy ships.
"""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import polars as pl

from kg.extract.lexicon import base_code

SENSES = 3
"""Senses of a word that count. Later ones are rare, and make nearly anything a kind of anything."""
REALMS = {
    "person": ("person",),
    "life": ("animal", "plantlife", "microorganism", "fungus", "taxon"),
    "place": ("location", "geologicalformation", "bodyofwater", "dryland", "celestialbody"),
    "group": ("socialgroup",),
    "thing": (
        "artifact",
        "writtencommunication",
        "auditorycommunication",
        "visualcommunication",
        "linguisticcommunication",
        "subjectmatter",
        "substance",
        "food",
    ),
    "doing": ("humanaction", "happening", "socialevent", "physicalprocess", "timeperiod"),
    "thought": ("cognition", "trait"),
}
"""Branches of WordNet, each named by the first sense of its words. No member of one is a member of another."""


class Noun(NamedTuple):
    meanings: frozenset[int] = frozenset()
    above: frozenset[int] = frozenset()
    """Its meanings and all that they are kinds of."""
    realms: frozenset[str] = frozenset()
    realm: str = ""
    """That of its first sense."""

    def is_kind_of(self, other: "Noun") -> bool:
        return not self.above.isdisjoint(other.meanings)

    def is_foreign_to(self, other: "Noun") -> bool:
        return bool(self.realms and other.realms and self.realms.isdisjoint(other.realms))


@cache
def _wordnet() -> tuple[pl.DataFrame, pl.Series]:
    table = pl.read_parquet(files("kg.taxonomy").joinpath("tags", "hierarchy", "wordnet.parquet").read_bytes())
    senses = table.with_row_index("meaning").select("meaning", "word", "sense").explode("word", "sense")
    return senses.filter(pl.col("sense") < SENSES).sort("sense", maintain_order=True), table["broader"]


def look_up(heads: Iterable[str], language: str) -> dict[str, Noun]:
    """Return what is known of each singular, lower-case noun; nothing, in a language other than English."""
    nouns = dict.fromkeys(heads, Noun())
    if base_code(language) != "en":
        return nouns
    senses, broader = _wordnet()
    wanted = [*nouns, *(word for words in REALMS.values() for word in words)]
    meanings = dict(senses.filter(pl.col("word").is_in(wanted)).group_by("word").agg("meaning").iter_rows())
    realm_of = {meanings[word][0]: realm for realm, words in REALMS.items() for word in words}

    @cache
    def above(meaning: int) -> frozenset[int]:
        return frozenset({meaning}.union(*map(above, broader[meaning])))

    for head in nouns.keys() & meanings.keys():
        lines = [above(meaning) for meaning in meanings[head]]
        realms = [sorted(realm_of[meaning] for meaning in line & realm_of.keys()) for line in lines]
        every = frozenset(realm for found in realms for realm in found)
        nouns[head] = Noun(frozenset(meanings[head]), frozenset().union(*lines), every, next(iter(realms[0]), ""))
    return nouns
