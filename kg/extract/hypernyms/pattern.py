"""Hypernyms from the noun phrases after the copula, with word lists and no trained model."""

import re
from functools import cached_property

from kg.extract.hypernyms.phrases import JOINERS, NOUNS, OPEN, READERS, Phrase
from kg.extract.hypernyms.tokens import Tag, Tagger, Token
from kg.extract.lead import Sentence
from kg.extract.markup import Markup
from kg.extract.records import Hypernym

MAX_STEPS = 4
"""How often "of" is followed: "one of a number of types of" takes three."""
MAX_COPULAS = 4
"""How many of a sentence's verbs are tried."""


def linked(sentence: Sentence, start: int, end: int, markup: Markup) -> str | None:
    """Return the article that is linked from a stretch of a sentence."""
    return next(
        (markup.article(target) for left, right, target in sentence.links if left < end and start < right), None
    )


class PatternHypernyms:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._grammar = grammar = markup.language.grammar
        self._copula = re.compile(rf"\((?:[^()]++|\([^()]*+\))*+\)| ({grammar.copulas or '(?!)'})(?=[ ,:])")
        self._read = READERS[grammar.head]
        self._leads_on = grammar.kinds | grammar.empty | grammar.groups | grammar.members

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger(self._markup.language)

    def _phrase(self, tokens: list[Token], at: int) -> Phrase | None:
        """Read a noun phrase, or a word such as "one" that stands for one."""
        grammar = self._grammar
        for word in range(at, min(at + 3, len(tokens) - 1)):
            if tokens[word].word in grammar.empty and tokens[word].tag not in NOUNS:
                if tokens[word + 1].word in grammar.of:
                    return Phrase(word, word, word)
                if tokens[word].tag is Tag.END:  # "one of several": never a noun, so read on after it
                    return self._phrase(tokens, word + 1) if word == at else self._read(tokens, at, grammar)
            if tokens[word].tag not in (Tag.DETERMINER, Tag.ADVERB):
                break
        return self._read(tokens, at, grammar) if at < len(tokens) else None

    def _complement(self, tokens: list[Token], phrase: Phrase) -> int | None:
        """Return where the real hypernym starts after a word such as "type" or "name"."""
        grammar, word, at = self._grammar, tokens[phrase.head].word, phrase.last + 1
        if word not in self._leads_on or at >= len(tokens):
            return None
        if tokens[at].word in grammar.of:
            return at + 1
        if word in grammar.empty and tokens[phrase.head].tag in NOUNS:
            for length in range(1, 9):
                if " ".join(token.word for token in tokens[at : at + length]) in grammar.naming:
                    return at + length
        return None

    def _conjuncts(self, tokens: list[Token], at: int, steps: int) -> tuple[list[Phrase], bool]:
        """Return the hypernyms of a coordination, best first, and whether a word such as "type" led to them."""
        grammar = self._grammar
        best: list[Phrase] = []
        others: list[Phrase] = []
        is_kind = closed = False
        while phrase := self._phrase(tokens, at):
            word = tokens[phrase.head].word
            inner_start = self._complement(tokens, phrase) if steps < MAX_STEPS else None
            if inner_start is not None:
                inner, inner_kind = self._conjuncts(tokens, inner_start, steps + 1)
                if word in grammar.members and not any(tokens[p.head].word in grammar.groups for p in inner):
                    inner = []
                if inner and (word not in grammar.groups or tokens[inner[0].head].tag is not Tag.NAME or steps):
                    is_kind = not best and (inner_kind or word in grammar.kinds or word == "any")
                    best += inner
                    others += [phrase] if word in grammar.groups else []
                    break
            if tokens[phrase.head].tag not in NOUNS:
                break
            best.append(phrase)
            at = after = phrase.last + 1
            while at < len(tokens) and tokens[at].tag in JOINERS:
                at += 1
            if closed or at == after or at == len(tokens) or not self._continues(tokens, at):
                break
            closed = tokens[at - 1].tag is Tag.CONJUNCTION
        return best + others, is_kind

    def _continues(self, tokens: list[Token], at: int) -> bool:
        """Whether another noun phrase follows a comma or an "and", rather than a clause or an apposition."""
        tag = tokens[at].tag
        if tag in (Tag.PARTICIPLE, Tag.ADVERB) or tokens[at].word in self._grammar.trailing_adjectives:
            return False
        if tokens[at - 1].tag is Tag.CONJUNCTION:
            if self._grammar.head == "capital":
                return tag is Tag.NAME or (tag in OPEN and Tag.NAME in [t.tag for t in tokens[at + 1 : at + 2]])
            return True
        later = next((token.tag for token in tokens[at:] if token.tag not in OPEN), None)
        return tag in OPEN and later in JOINERS

    def _speaks_of_class(self, sentence: Sentence, copula: re.Match[str], head: str) -> bool:
        """Whether the subject is a kind of thing: "A compiler is", or a bare plural, as in "Compilers are programs"."""
        before = sentence.text[: sentence.name[0]] if sentence.name else sentence.text.partition(" ")[0]
        opening = before.split()[-1].lower() if before.strip() else ""
        if opening in self._grammar.indefinite:
            return True
        return copula[1] == "are" and opening != "the" and head.endswith("s") and head.islower()

    def _skip_aside(self, tokens: list[Token]) -> int:
        """Return where the definition starts after an aside such as "is, in law, a"."""
        if tokens and tokens[0].tag in (Tag.COMMA, Tag.PREPOSITION) and self._grammar.head != "capital":
            for at in range(2, min(12, len(tokens))):
                before = tokens[at - 1].tag
                if tokens[at].tag is Tag.DETERMINER and before not in (Tag.PREPOSITION, Tag.CONJUNCTION):
                    return at
        return 0

    def __call__(self, sentence: Sentence) -> tuple[Hypernym, ...]:
        text, grammar, tried = sentence.text, self._grammar, 0
        for copula in self._copula.finditer(text):
            if not copula[1] or (sentence.name and sentence.name[0] <= copula.start() < sentence.name[1]):
                continue
            if (tried := tried + 1) > MAX_COPULAS:
                break
            before = text[text.rfind(" ", 0, copula.start()) + 1 : copula.start()]
            if before in grammar.relatives and (tried == 1 or before not in grammar.conjunctions):
                continue
            tokens = self._tagger.tokens(text, copula.end())
            phrases, is_kind = self._conjuncts(tokens, self._skip_aside(tokens), 0)
            if phrases:
                first = tokens[phrases[0].head]
                is_class = is_kind or self._speaks_of_class(sentence, copula, text[first.start : first.end])
                return tuple(self._record(sentence, tokens, phrase, is_class) for phrase in phrases)
        return ()

    def _record(self, sentence: Sentence, tokens: list[Token], phrase: Phrase, is_class: bool) -> Hypernym:
        head = tokens[phrase.head]
        start, end = tokens[phrase.first].start, tokens[phrase.last].end
        if self._grammar.head == "first":  # "langage de programmation" is one term if it is one link
            end = max([end, *(right for left, right, _ in sentence.links if left <= head.start < right)])
        return Hypernym(
            head=sentence.text[head.start : head.end],
            phrase=sentence.text[start:end],
            link=linked(sentence, head.start, head.end, self._markup),
            relation="subclass" if is_class else "instance",
        )
