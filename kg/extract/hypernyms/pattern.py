"""Hypernyms from the noun phrases after the copula, with word lists and no trained model."""

import re
from functools import cached_property

from kg.extract.hypernyms.phrases import JOINERS, OPEN, READERS, Phrase
from kg.extract.hypernyms.tokens import NOUNS, Tag, Tagger, Token
from kg.extract.inflection import plural
from kg.extract.lead import Sentence
from kg.extract.markup import Markup
from kg.extract.records import Hypernym

MAX_STEPS = 4
"""How often "of" is followed: "one of a number of types of" takes three."""
MAX_NAMING_WORDS = 4
"""The length of "used to refer to"."""
MAX_COPULAS = 4
"""How many of a sentence's verbs are tried."""


def linked(sentence: Sentence, start: int, end: int, markup: Markup) -> str | None:
    """Return the article that is linked from a stretch of a sentence. A list of such things is not the thing."""
    for left, right, target in sentence.links:
        if left < end and start < right:
            title = markup.article(target)
            return None if title is None or markup.language.is_list(title) else title
    return None


class PatternHypernyms:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._grammar = grammar = markup.language.grammar
        self._copula = re.compile(rf"\((?:[^()]++|\([^()]*+\))*+\)| ({grammar.copulas or '(?!)'})(?=[ ,:])")
        self._read = READERS[grammar.head]
        self._leads_on = grammar.leads_on | grammar.varieties

    @cached_property
    def _tagger(self) -> Tagger:
        return Tagger(self._markup.language)

    @cached_property
    def _dictionary_form(self) -> dict[str, str]:
        """Each word that leads on, in the singular and the plural."""
        code = self._markup.language.code
        return {form: word for word in sorted(self._leads_on) for form in (plural(word, code), word)}

    def _phrase(self, tokens: list[Token], at: int) -> Phrase | None:
        """Read a noun phrase, or what stands for one before "of": "one", "the largest"."""
        grammar = self._grammar
        for word in range(at, min(at + 4, len(tokens) - 1)):
            token = tokens[word]
            if token.tag in NOUNS or token.tag in (Tag.PREPOSITION, Tag.PARTICIPLE, Tag.COMMA):
                break
            is_selection = token.word in grammar.empty or (word > at and tokens[at].word in grammar.definite)
            opens_attribute = grammar.head == "capital" and tokens[word + 1].tag is Tag.PREPOSITION  # "eine von Y"
            if is_selection and tokens[word + 1].word in grammar.of and not opens_attribute:
                return Phrase(word, word, word)
        return self._read(tokens, at, grammar) if at < len(tokens) else None

    def _complement(self, tokens: list[Token], phrase: Phrase, word: str | None) -> int | None:
        """Return where the real hypernym starts after a word such as "type" or "name"."""
        grammar, at = self._grammar, phrase.last + 1
        if at >= len(tokens) or (word is None and tokens[phrase.head].tag in NOUNS):
            return None
        if tokens[at].word in grammar.of:
            return at + 1
        if word in grammar.empty:
            for length in range(1, MAX_NAMING_WORDS + 1):
                if " ".join(token.word for token in tokens[at : at + length]) in grammar.naming:
                    return at + length
        return None

    def _accepts(self, word: str | None, tokens: list[Token], at: int, inner: list[Phrase]) -> bool:
        """Whether a complement says what the subject is ("a line of laptops"), not whose it is ("of the railway")."""
        grammar = self._grammar
        heads = {self._dictionary_form.get(tokens[phrase.head].word) for phrase in inner}
        names_group = not heads.isdisjoint(grammar.groups | grammar.ranks)
        if word in grammar.members:
            return names_group
        is_definite = tokens[at].word in grammar.definite or tokens[at - 1].word in grammar.definite
        if word in grammar.groups or word in grammar.varieties:
            return not is_definite and tokens[inner[0].head].tag is not Tag.NAME
        return not (word in grammar.ranks and is_definite and names_group)

    def _conjuncts(self, tokens: list[Token], at: int, steps: int) -> tuple[list[Phrase], bool]:
        """Return the hypernyms of a coordination, best first, and whether a word such as "type" led to them."""
        grammar = self._grammar
        found: list[Phrase] = []
        closed = False
        while phrase := self._phrase(tokens, at):
            word = self._dictionary_form.get(tokens[phrase.head].word)
            start = self._complement(tokens, phrase, word) if steps < MAX_STEPS else None
            inner, is_kind = self._conjuncts(tokens, start, steps + 1) if start else ([], False)
            if start and inner and self._accepts(word, tokens, start, inner):
                if word in grammar.varieties:
                    return [*found, phrase, *inner], False
                shared = [other for other in found if tokens[other.head].word in self._dictionary_form]
                found = [other for other in found if other not in shared]  # "a set or collection of sheets"
                outer = [*shared, phrase] if word in grammar.groups or word in grammar.ranks else []
                return [*found, *inner, *outer], not found and (is_kind or word in grammar.kinds or word == "any")
            if tokens[phrase.head].tag not in NOUNS:
                break
            found.append(phrase)
            at = after = phrase.last + 1
            while at < len(tokens) and tokens[at].tag in JOINERS:
                at += 1
            if closed or at == after or at == len(tokens) or not self._continues(tokens, at):
                break
            closed = tokens[at - 1].tag is Tag.CONJUNCTION
        return found, False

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

    def _tokens(self, sentence: Sentence, start: int) -> list[Token]:
        """Return the words of a definition. An "and" inside a link, as in "rock and roll", joins nothing."""
        tokens = self._tagger.tokens(sentence.text, start, self._dictionary_form)
        for left, right, _ in sentence.links:
            if right > start and " " in sentence.text[left:right]:
                for at, token in enumerate(tokens):
                    if token.tag is Tag.CONJUNCTION and left < token.start < right:
                        tokens[at] = token._replace(tag=Tag.ADJECTIVE)
        return tokens

    def __call__(self, sentence: Sentence) -> tuple[Hypernym, ...]:
        text, grammar, tried = sentence.text, self._grammar, 0
        found: dict[str, Hypernym] = {}
        for copula in self._copula.finditer(text):
            if not copula[1] or (sentence.name and sentence.name[0] <= copula.start() < sentence.name[1]):
                continue
            if (tried := tried + 1) > MAX_COPULAS:
                break
            before = text[text.rfind(" ", 0, copula.start()) + 1 : copula.start()]
            if not found and before in grammar.relatives and (tried == 1 or before not in grammar.conjunctions):
                continue
            tokens = self._tokens(sentence, copula.end())
            phrases, is_kind = self._conjuncts(tokens, self._skip_aside(tokens), 0)
            if not phrases:
                continue
            first = tokens[phrases[0].head]
            is_class = is_kind or self._speaks_of_class(sentence, copula, text[first.start : first.end])
            found = {}
            for phrase in phrases:
                found.setdefault(tokens[phrase.head].word, self._record(sentence, tokens, phrase, is_class))
            # "A term that denotes a Y" goes on to its Y.
            ends_clause = phrases[0].last == len(tokens) - 1
            if first.word not in grammar.empty or not ends_clause:
                break
        return tuple(found.values())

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
