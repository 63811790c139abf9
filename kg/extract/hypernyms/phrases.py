"""Where a noun phrase ends and which word is its noun, for the three word orders."""

from collections.abc import Callable
from typing import NamedTuple

from kg.extract.hypernyms.tokens import NOUNS, Tag, Token
from kg.extract.languages import Grammar

MODIFIERS = (Tag.ADJECTIVE, Tag.PARTICIPLE, Tag.ADVERB, Tag.NUMBER)
JOINERS = (Tag.COMMA, Tag.CONJUNCTION)
OPEN = NOUNS + MODIFIERS
ACRONYM_LENGTHS = (2, 3, 4)


class Phrase(NamedTuple):
    """Positions in a list of tokens."""

    first: int
    head: int
    last: int


def _run(tokens: list[Token], start: int) -> list[Token]:
    """Return the content words from a position on."""
    end = start
    while end < len(tokens) and tokens[end].tag in OPEN:
        end += 1
    return tokens[start:end]


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is", "ics", "series", "species"))


def _modifies_what_follows(tokens: list[Token], at: int, singular: bool) -> bool:
    """Whether a common noun of the same phrase comes after this word, as after "shaped" in "a bell shaped curve"."""
    noun = None
    for token in _run(tokens, at + 1):
        if token.tag in (Tag.ADVERB, Tag.NUMBER, Tag.PARTICIPLE) or (noun and token.tag is Tag.ADJECTIVE):
            break
        if token.tag in NOUNS:
            noun = token
    return noun is not None and noun.tag is not Tag.NAME and not (singular and _is_plural(noun.word))


def _joins_modifiers(tokens: list[Token], head: int, at: int, grammar: Grammar) -> bool:
    """Whether a comma or an "and" after a possible noun only joins modifiers: "a light, portable stove"."""
    while at < len(tokens) and tokens[at].tag in JOINERS:
        at += 1
    following = _run(tokens, at)
    more = at + len(following) < len(tokens) and tokens[at + len(following)].tag in JOINERS
    if following and tokens[head].word in grammar.attributes:
        if following[0].tag in NOUNS and _modifies_what_follows(tokens, at, True):
            return True
        if more and following[-1].word in grammar.attributes:
            return True
    if not following or tokens[head].tag is Tag.NOUN:
        return False
    after_noun = head > 0 and tokens[head - 1].tag is Tag.NOUN
    if after_noun and tokens[head].tag is not Tag.NAME:
        return False
    words = [token for token in following if token.tag is not Tag.ADVERB]
    if len(words) < 2:
        return more and bool(words) and words[0].tag in (Tag.ADJECTIVE, Tag.NOUN_OR_ADJECTIVE, tokens[head].tag)
    same_kind = words[0].tag is not Tag.NOUN and (words[0].tag is not Tag.NAME or tokens[head].tag is Tag.NAME)
    return (
        same_kind and words[1].word not in grammar.naming_participles and any(token.tag in NOUNS for token in words[1:])
    )


def _ends_phrase(tokens: list[Token], at: int, head: int, singular: bool, grammar: Grammar) -> bool:
    """Whether a word starts what follows the noun, given that a possible noun stands before it."""
    word, tag = tokens[at].word, tokens[at].tag
    after = tokens[at + 1].tag if at + 1 < len(tokens) else Tag.END
    sure = tokens[head].tag is Tag.NOUN
    if tag in JOINERS:
        return head == at - 1 and not _joins_modifiers(tokens, head, at, grammar)
    if tag is Tag.PARTICIPLE:
        if word in grammar.naming_participles and head == at - 1 and tokens[head].tag in (Tag.NOUN, Tag.GERUND):
            return True
        return not _modifies_what_follows(tokens, at, singular) and not (after in JOINERS and not sure)
    if tag is Tag.GERUND and sure:
        if after in OPEN and after not in (Tag.PARTICIPLE, Tag.ADVERB):
            return not _modifies_what_follows(tokens, at, singular)
        verbal = after is Tag.PREPOSITION and tokens[at + 1].word not in ("of", "by", "for")
        return verbal or after is Tag.DETERMINER or (after is Tag.END and _is_plural(tokens[head].word))
    if tag is Tag.ADVERB:
        return sure or not _modifies_what_follows(tokens, at + 1, singular)
    if word in grammar.trailing_adjectives:
        if word == "set" and (after is not Tag.PREPOSITION or tokens[at + 1].word in ("of", "for")):
            return False
        return head == at - 1 and after not in NOUNS and after is not Tag.ADJECTIVE
    if tag is Tag.NAME and sure:  # "the god Zeus" and "a set S", but "a web API"
        return len(word) not in ACRONYM_LENGTHS and not _modifies_what_follows(tokens, at, singular)
    return tag is Tag.NUMBER and sure and not _modifies_what_follows(tokens, at, singular)


def noun_last(tokens: list[Token], start: int, grammar: Grammar) -> Phrase | None:
    """English and Dutch: the last noun before whatever qualifies it from behind."""
    singular = tokens[start].word in grammar.indefinite
    first, head = start, None
    for at in range(start, len(tokens)):
        tag = tokens[at].tag
        if tag is Tag.POSSESSIVE:
            first, head, singular = at + 1, None, False
        elif head is None and at == first and (tag is Tag.DETERMINER or (tag is Tag.ADVERB and at == start)):
            first = at + 1
        elif (tag not in OPEN and tag not in JOINERS) or (
            head is not None and _ends_phrase(tokens, at, head, singular, grammar)
        ):
            break
        elif tag in NOUNS:
            head = at
        elif tag in JOINERS and at == first:
            break
    if head is None:
        return None
    opener = tokens[first]
    is_passive = opener.tag is Tag.PARTICIPLE and (first == 0 or tokens[first - 1].tag is Tag.ADVERB) and not singular
    if is_passive and (opener.word in grammar.naming_participles or tokens[head].tag is Tag.NAME):
        return None  # "was proclaimed King"
    return Phrase(first, head, head)


def noun_first(tokens: list[Token], start: int, grammar: Grammar) -> Phrase | None:
    """French and Italian: the first word that is not one of the few adjectives that precede their noun."""
    first = start
    for at in range(start, len(tokens)):
        tag = tokens[at].tag
        if tag in NOUNS:
            following = _run(tokens, at + 1)
            if at == 0 and not following and tokens[at].word.endswith(grammar.participle_endings):
                break  # a passive: "è definito da"
            qualified = bool(following) and not following[0].word.endswith(grammar.participle_endings)
            return Phrase(first, at, at + (qualified and following[0].tag in NOUNS))
        if tag is Tag.DETERMINER and at == first:
            first = at + 1
        elif tag not in MODIFIERS and not (tag is Tag.CONJUNCTION and at > first):
            break
    return None


def noun_capital(tokens: list[Token], start: int, grammar: Grammar) -> Phrase | None:
    """German: the first word with a capital that is no place adjective and is not inside a prepositional phrase."""
    first, governed = start, False
    for at in range(start, len(tokens)):
        tag = tokens[at].tag
        if tag is Tag.PREPOSITION:
            governed = True
        elif tag is Tag.NAME:
            if at + 1 < len(tokens) and tokens[at + 1].tag is Tag.NAME and (governed or tokens[at].word.endswith("er")):
                continue
            if not governed:
                return Phrase(first, at, at)
            first, governed = at + 1, False
        elif tag is Tag.DETERMINER and not governed:
            first = at + 1
        elif tag is Tag.NUMBER and governed and not (at + 1 < len(tokens) and tokens[at + 1].tag is Tag.NAME):
            first, governed = at + 1, False
    return None


READERS: dict[str, Callable[[list[Token], int, Grammar], Phrase | None]] = {
    "last": noun_last,
    "first": noun_first,
    "capital": noun_capital,
}
