"""Each language's words, one module a language. To add one, write its module and name its code here."""

from functools import cache
from importlib import import_module

from kg.extract.languages.base import Grammar, Language
from kg.extract.lexicon import base_code

__all__ = ["CODES", "Grammar", "Language", "language_of"]

CODES = ("en", "de", "fr", "it", "nl")


@cache
def language_of(tag: str) -> Language:
    """Return a language's words. One with no module gets those that wikis share, and an empty `code`.

    >>> language_of("de-AT").code, language_of("ja").code
    ('de', '')
    """
    code = base_code(tag)
    language: Language = import_module(f"{__name__}.{code}").LANGUAGE if code in CODES else Language()
    return language
