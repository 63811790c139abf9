"""Words as features: the lemmas of a text and the words in a title's parentheses."""

import re
from functools import cache

import polars as pl

from kg.extract.inflection import plural, singular
from kg.extract.lexicon import lemma_table, stop_words

__all__ = ["lemmas", "plural", "singular", "title_words"]

UNSPACED = r"\p{Han}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
"""Scripts that put no space between words. A run of them is cut into overlapping pairs of characters."""
KANA = r"\p{Katakana}\p{Hiragana}ー"
LETTER = rf"[\p{{L}}\p{{M}}\p{{N}}--[{UNSPACED}{KANA}]]"
WORD = rf"{LETTER}+(?:\+\+|#)?|[{UNSPACED}]+|[\p{{Katakana}}ー]+"
"""Keeps C++ and C# apart from C. Hiragana is left out: it mostly spells particles and endings."""


def _words(text: pl.Series, dropped: str = "") -> pl.Series:
    text = text.cast(pl.String).fill_null("").str.to_lowercase()
    if dropped:
        text = text.str.replace_all(dropped, " ")
    if text.str.contains(f"[{UNSPACED}]").any():
        # With every character doubled, "abc" reads "a ab bc c": the pairs, and two marked ends to drop.
        text = (
            text.str.replace_all(f"[{UNSPACED}]+", " \x01${0}\x02 ")
            .str.replace_all(f"[{UNSPACED}]", "${0} ${0}")
            .str.replace_all(f"\x01([{UNSPACED}]) [{UNSPACED}]\x02", "${1}")
            .str.replace_all(f"\x01[{UNSPACED}] | [{UNSPACED}]\x02", " ")
        )
    return text.str.extract_all(WORD)


@cache
def _tables(language: str) -> tuple[pl.Series, pl.Series, pl.Series]:
    table = lemma_table(language)
    return (
        pl.Series(list(table), dtype=pl.String),
        pl.Series(list(table.values()), dtype=pl.String),
        pl.Series(sorted(stop_words(language)), dtype=pl.String),
    )


@cache
def _clitics(language: str) -> str:
    """Return a pattern for the stop words joined to another: the "'s" of "Perl's", the "l'" of "l'eau"."""
    joined = sorted(word for word in stop_words(language) if re.fullmatch(r"[a-z]*'[a-z]*", word))
    return "|".join(rf"\b{word}" if word.endswith("'") else rf"{word}\b" for word in joined).replace("'", "['’]")


def lemmas(text: pl.Series, language: str) -> pl.Series:
    """Return each text's lower-case lemmas, in order and without stop words.

    >>> lemmas(pl.Series(["Perl's compilers weren't written in C++."]), "en").to_list()
    [['perl', 'compiler', 'write', 'c++']]
    """
    forms, bases, stops = _tables(language)
    word = pl.element()
    words = _words(text, _clitics(language))
    return words.list.eval(word.filter(~word.is_in(stops.implode())).replace(forms, bases))


def title_words(titles: pl.Series) -> pl.Series:
    """Return the lower-case words in each title's parentheses.

    >>> title_words(pl.Series(["Go (programming language)", "Perl"])).to_list()
    [['programming', 'language'], []]
    """
    return _words(titles.cast(pl.String).str.extract_all(r"[(（][^()（）]*[)）]").list.join(" "))
