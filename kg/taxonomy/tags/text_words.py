"""Words, stop words and stems, in any language."""

import polars as pl
import Stemmer

from kg.extract.lexicon import base_code, stop_words

# Scripts that are written without spaces give one word per ideograph or run of kana. "c++" and "c#" stay whole.
_WORD = r"\p{Han}|\p{Hiragana}+|[\p{Katakana}ー]+|[\w&&[^_\p{Han}\p{Hiragana}\p{Katakana}]]+(?:\+\+|#)?"
# The stemmers know both kinds of Norwegian as "no".
_STEMMER_CODES = {"nb": "no", "nn": "no"}
# Languages that put a phrase's head first ("langage de programmation"); the others put it last.
HEAD_FIRST = frozenset({"ar", "ca", "es", "fa", "fr", "ga", "gl", "he", "id", "it", "ms", "pt", "ro", "th", "vi"})


def tokenise(text: pl.Expr) -> pl.Expr:
    """Each text as a list of its words, in lower case.

    >>> pl.select(tokenise(pl.lit("C++ and RNA-seq"))).item().to_list()
    ['c++', 'and', 'rna', 'seq']
    """
    return text.str.normalize("NFKC").str.to_lowercase().str.extract_all(_WORD)


def stem_all(words: pl.Series, language: str) -> pl.Series:
    """The Snowball stem of each lower-case word, stop words included; the word itself if there is no stemmer."""
    code = base_code(language)
    try:
        stemmer = Stemmer.Stemmer(_STEMMER_CODES.get(code, code), 0)
    except KeyError:
        return words
    distinct = words.drop_nulls().unique()
    if distinct.is_empty():
        return words
    return words.replace_strict(distinct, stemmer.stemWords(distinct.to_list()), return_dtype=pl.String)


def stem_words(words: pl.Series, language: str) -> pl.Series:
    """The stem of each lower-case word, and null in place of a stop word. Each distinct word is stemmed once.

    >>> stem_words(pl.Series(["the", "parsers"]), "en").to_list()
    [None, 'parser']
    """
    words = words.cast(pl.String)
    is_stop = words.is_in(sorted(stop_words(language))).fill_null(False)
    return stem_all(words, language).clone().set(is_stop, None)


def name_words(name: pl.Expr) -> pl.Expr:
    """Each tag as a list of its words, with CamelCase taken apart.

    >>> pl.select(name_words(pl.lit("DNAMethylationArray"))).item().to_list()
    ['dna', 'methylation', 'array']
    """
    spaced = name.str.replace_all(r"(\p{Ll}{2})(\p{Lu})", "$1 $2")
    return tokenise(spaced.str.replace_all(r"(\p{Lu}{2})(\p{Lu}\p{Ll}{2})", "$1 $2"))
