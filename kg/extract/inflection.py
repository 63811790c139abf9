"""Singular and plural of a noun, keeping its capitals."""

from functools import cache

from kg.extract.languages import language_of
from kg.extract.lexicon import lemma_table, word_class

MIN_COMPOUND_PART = 5
"""Shorter endings match other words by chance."""


def _cased(form: str, word: str) -> str:
    """Write a form with the capitals of the word that it was made from."""
    return "".join(old if old.lower() == new else new for old, new in zip(word, form, strict=False)) + form[len(word) :]


@cache
def _irregular_singulars(language: str) -> dict[str, str]:
    return {many: one for one, many in language_of(language).irregular_plurals.items()}


@cache
def _dictionary_forms(language: str) -> frozenset[str]:
    return frozenset(lemma_table(language).values())


def _regular_plural(word: str, language: str) -> str:
    endings = language_of(language).plural_endings
    return next((word.removesuffix(one) + many for one, many in endings if word.endswith(one)), word)


def _lemma(word: str, language: str) -> str:
    """Look a word up; in a language that writes compounds as one word, by its longest known ending."""
    lemmas = lemma_table(language)
    cuts = range(len(word) - MIN_COMPOUND_PART + 1) if language_of(language).joins_compounds else ()
    if word in lemmas or word in _dictionary_forms(language):
        return lemmas.get(word, word)
    known = (cut for cut in cuts if word[cut:] in lemmas or word[cut:] in _dictionary_forms(language))
    cut = next(known, 0)
    return word[:cut] + lemmas.get(word[cut:], word[cut:])


def _singular(word: str, language: str) -> str:
    words = language_of(language)
    if word in words.irregular_plurals or word in _irregular_singulars(language):
        return _irregular_singulars(language).get(word, word)
    stems = [word.removesuffix(many) + one for one, many in words.plural_endings if word.endswith(many)]
    if words.code != "en":
        lemma = _lemma(word, language)
        is_noun_form = lemma in stems or len(lemma) < len(word) or not words.code
        return lemma if is_noun_form else next((stem for stem in stems if stem in word_class(language, "noun")), word)
    nouns = word_class(language, "noun")
    if word.endswith(("ss", "sis", "ics")) and word in nouns:
        return word
    if word.endswith("s") and word[:-1] in nouns and not word.endswith(("sses", "ies")) and len(word) > 3:
        return word[:-1]
    known = next((stem for stem in stems if stem in nouns and stem != word and len(stem) > 2), None)
    if known or word in nouns or word.endswith(("ss", "us", "sis")) or not word.endswith("s"):
        return known or word
    return stems[0] if word.endswith(("ies", "xes", "shes", "sses")) else word[:-1]


def singular(word: str, language: str) -> str:
    """Return a noun's singular; a word that is no plural comes back as it is.

    >>> [singular(word, "en") for word in ["Libraries", "APIs", "genera", "analysis", "building"]]
    ['Library', 'API', 'genus', 'analysis', 'building']
    """
    if word.isupper():
        return word
    if word.endswith("s") and len(word) > 2 and word[:-1].isupper():
        return word[:-1]
    start, hyphen, last = word.rpartition("-")
    return start + hyphen + _cased(_singular(last.lower(), language), last)


def plural(word: str, language: str) -> str:
    """Return a noun's plural; a plural, or a word of a language with no rules, comes back as it is.

    >>> [plural(word, "en") for word in ["Library", "API", "software", "languages"]]
    ['Libraries', 'APIs', 'software', 'languages']
    """
    words = language_of(language)
    if not word or not words.code or singular(word, language) != word:
        return word
    if word.isupper():
        return word + "s" if words.code == "en" else word
    lower = word.lower()
    return _cased(words.irregular_plurals.get(lower) or _regular_plural(lower, language), word)
