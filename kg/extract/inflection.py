"""Singular and plural of a noun."""

from kg.extract.lexicon import lemma_table


def singular(word: str, language: str) -> str:
    return lemma_table(language).get(word, word) if word.endswith("s") else word


def plural(word: str, language: str) -> str:
    return singular(word, language) + "s"
