"""Hypernyms from the first sentence's dependency parse (Heinz, Lämmel and Acher, SEKE 2019)."""

from collections.abc import Iterator
from functools import cache

import spacy
from spacy.tokens import Doc, Token

from kg.errors import InputError
from kg.extract.hypernyms.pattern import MAX_STEPS, linked
from kg.extract.lead import Sentence
from kg.extract.markup import Markup
from kg.extract.records import Hypernym

MODEL = "en_core_web_sm"


@cache
def load_model(name: str) -> spacy.language.Language:
    try:
        return spacy.load(name, exclude=["ner"])
    except OSError as error:
        raise InputError(
            f'wiki.hypernyms = "parser" needs spaCy\'s model {name}: install it with '
            f'`python -m spacy download {name}`, or use "pattern", which needs none.'
        ) from error


class ParserHypernyms:
    """The nouns that "be" predicates of the subject. A sentence that starts with "A" states a subclass and has none."""

    def __init__(self, markup: Markup) -> None:
        if markup.language.code != "en":
            raise InputError(
                f'wiki.hypernyms = "parser" reads only English, and this wiki is in "{markup.site.language}": '
                'use "pattern".'
            )
        self._markup, self._parse = markup, load_model(MODEL)
        self._leads_on = markup.language.grammar.leads_on

    def _nouns(self, token: Token, steps: int = 0) -> Iterator[Token]:
        """Yield a noun and its conjuncts, stepping through "a member of the Perl family of" and the like."""
        for noun in (token, *(other for other in token.conjuncts if other.i > token.i)):
            objects = [c for of in noun.rights if of.lower_ == "of" for c in of.children if c.dep_ == "pobj"]
            if objects and noun.lemma_.lower() in self._leads_on and steps < MAX_STEPS:
                yield from self._nouns(objects[0], steps + 1)
            elif noun.pos_ in ("NOUN", "PROPN"):
                yield noun

    def nouns(self, parse: Doc) -> list[Token]:
        """Return the nouns that a parsed sentence predicates with "be", preferring its main clause."""
        predicates = [token for token in parse if token.dep_ == "attr" and token.head.lemma_ == "be"]
        return list(self._nouns(min(predicates, key=lambda token: token.head.dep_ != "ROOT"))) if predicates else []

    def __call__(self, sentence: Sentence) -> tuple[Hypernym, ...]:
        if not sentence.text or sentence.text.startswith(("A ", "An ")):
            return ()
        found = []
        for noun in self.nouns(self._parse(sentence.text)):
            modifiers = [left for left in noun.lefts if left.dep_ in ("amod", "compound", "nmod")]
            end = noun.idx + len(noun)
            phrase = sentence.text[(modifiers[0].left_edge if modifiers else noun).idx : end]
            found.append(Hypernym(noun.text, phrase, linked(sentence, noun.idx, end, self._markup), "instance"))
        return tuple(dict.fromkeys(found))
