"""Words and their likely parts of speech, from a language's closed classes and spaCy's dictionaries."""

import re
from collections.abc import Container
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from kg.extract.inflection import singular
from kg.extract.languages import Language
from kg.extract.lexicon import table, word_class

WORDS_KEPT = 100_000
"""How many words' tags are remembered."""
MAX_DEFINITION = 300
"""Characters after the copula in which the hypernyms are sought."""


class Tag(Enum):
    NOUN = auto()
    NOUN_OR_ADJECTIVE = auto()
    NAME = auto()
    ADJECTIVE = auto()
    PARTICIPLE = auto()
    GERUND = auto()
    """A word in -ing that is also a noun."""
    ADVERB = auto()
    NUMBER = auto()
    DETERMINER = auto()
    POSSESSIVE = auto()
    PREPOSITION = auto()
    CONJUNCTION = auto()
    COMMA = auto()
    END = auto()


NOUNS = (Tag.NOUN, Tag.NOUN_OR_ADJECTIVE, Tag.NAME, Tag.GERUND)
_END, _PREPOSITION = Tag.END, Tag.PREPOSITION  # read once a word, and looking up a member is slow


class Token(NamedTuple):
    word: str
    """In lower case."""
    tag: Tag
    start: int
    end: int


_SKIPPED = r"\((?:[^()]++|\([^()]*+\))*+\)|\[\d++\]|\.(?= \w)"
_WORD = r"\.?\w++(?:(?:[-‐–/.&^×±]|\^[-−]|,(?=\d{3})|['’](?!s\b))\w++)*+(?:\+\+|#|-(?=[ ,]))?"
_TOKEN = re.compile(rf"{_SKIPPED}|({_WORD}|['’]s\b|(?<=s)['’](?= \w)|[^\s\[\]\"“”„«»'‘’])")
_ELIDING_TOKEN = re.compile(rf"{_SKIPPED}|([^\W\d]{{1,5}}['’](?=\w)|{_WORD}|[^\s\[\]\"“”„«»'‘’])")
_ADJECTIVE_ENDINGS = ("ical", "ous", "less", "able", "ible", "ish", "ional", "ic", "like", "ful", "ial", "est")


class Tagger:
    def __init__(self, language: Language) -> None:
        self._code, self._grammar = language.code, language.grammar
        self._token = _ELIDING_TOKEN if language.grammar.head == "first" else _TOKEN
        self._tag = lru_cache(WORDS_KEPT)(self._look_up)
        grammar = language.grammar
        classes = [
            (grammar.adjectives, Tag.ADJECTIVE),
            (grammar.adverbs, Tag.ADVERB),
            (grammar.boundaries | grammar.relatives, Tag.END),
            (grammar.prepositions, Tag.PREPOSITION),
            (grammar.determiners, Tag.DETERMINER),
            (grammar.conjunctions, Tag.CONJUNCTION),
            ({"'s", "'"}, Tag.POSSESSIVE),
            ({","}, Tag.COMMA),
        ]
        self._closed = {word: tag for words, tag in classes for word in words}
        self._irregular_verbs = frozenset(table("en", "lemma_exc")["verb"] if self._code == "en" else ())

    def _english(self, word: str) -> Tag:
        nouns, adjectives = word_class("en", "noun"), word_class("en", "adj")
        if word not in nouns and word not in adjectives and ("-" in word or "/" in word):
            last = re.split("[-/]", word)[-1]
            tag = self._closed.get(last) or (self._english(last) if last else Tag.ADJECTIVE)
            return Tag.NOUN_OR_ADJECTIVE if tag in (Tag.NOUN, Tag.NOUN_OR_ADJECTIVE, Tag.GERUND) else Tag.ADJECTIVE
        if word in self._grammar.naming_participles:
            return Tag.PARTICIPLE
        is_noun = word in nouns or (word.endswith("s") and singular(word, "en") in nouns)
        if word.endswith("ing") and not {word[:-3], word[:-3] + "e", word[:-4]}.isdisjoint(word_class("en", "verb")):
            if len(word) > 5 or not is_noun:
                return Tag.GERUND if is_noun else Tag.PARTICIPLE
            return Tag.NOUN
        if word.endswith("ed") and not word.endswith("eed") and (not is_noun or word in adjectives) and len(word) > 3:
            return Tag.PARTICIPLE
        if word in self._irregular_verbs and not is_noun and not word.endswith("s"):
            return Tag.PARTICIPLE
        if is_noun:
            return Tag.NOUN_OR_ADJECTIVE if word in adjectives else Tag.NOUN
        if word.endswith("s") and word[:-1] in word_class("en", "verb"):
            return Tag.END
        if word.endswith("ly") and word not in adjectives:
            return Tag.ADVERB
        if word in adjectives or word.endswith(_ADJECTIVE_ENDINGS):
            return Tag.ADJECTIVE
        return Tag.ADVERB if word in word_class("en", "adv") else Tag.NOUN

    def _look_up(self, written: str) -> tuple[str, Tag]:
        word = written.lower().replace("’", "'")
        closed = self._closed.get(word)
        if closed and (
            written.islower() or not word.isalpha() or (closed is Tag.ADJECTIVE and self._grammar.head != "capital")
        ):
            return word, closed
        if not word[-1].isalnum() and len(word) == 1:
            return word, Tag.END
        if word[0].isdigit() and not word.rpartition("-")[2].isalpha():
            return word, Tag.NUMBER
        if word.endswith("-"):
            return word, Tag.ADJECTIVE
        if not written.rpartition("-")[2].islower():
            return word, Tag.NAME
        if self._grammar.head == "capital":
            return word, Tag.ADJECTIVE
        if self._code == "en":
            return word, self._english(word)
        return word, Tag.NOUN_OR_ADJECTIVE if word.endswith(self._grammar.adjective_endings) else Tag.NOUN

    def tokens(self, text: str, start: int, leads_on: Container[str]) -> list[Token]:
        """Return the words of the definition that starts at a position, without anything in brackets.

        It ends with its clause, or at a preposition after a noun other than those that lead on, such as "type".
        """
        tokens: list[Token] = []
        may_stop = self._grammar.head != "capital"
        for found in self._token.finditer(text, start, start + MAX_DEFINITION):
            if written := found[1]:
                word, tag = self._tag(written)
                if tag is _END:
                    break
                tokens.append(Token(word, tag, *found.span()))
                if tag is _PREPOSITION and may_stop:
                    if tokens[0].tag in (Tag.COMMA, tag):  # an aside: "is, in law, a"
                        may_stop = False
                    elif tokens[-2].tag in NOUNS and not any(token.word in leads_on for token in tokens[-6:]):
                        break
        return tokens
