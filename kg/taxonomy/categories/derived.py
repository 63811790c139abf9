"""Further subclasses of a class: from list pages, from first sentences and from infoboxes."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import polars as pl

from kg.extract.lexicon import word_class
from kg.extract.words import plural, singular
from kg.index.facts import infobox_facts
from kg.index.reader import Index
from kg.taxonomy.categories.grammar import Grammar
from kg.taxonomy.categories.groups import Group
from kg.taxonomy.categories.names import read_name, words_of

col = pl.col

PURITY = 0.6
"""The share of the articles on a list, or with a phrase, that must be members."""
FEW, RARE = 3, 0.005
"""A phrase or value needs this many members, and this share of the class: a rarer one is an accident of wording."""
NEARLY_WHOLE = 0.9
"""A group with more of the class than this is the class under another name."""
LONGEST_PHRASE = 4

_LETTERS = r"(?:\w|0[-–]9)(?:\s*(?:[-–—]|to)\s*\w)?"
_PAGE_OF_LIST = re.compile(rf"(?::\s*|,\s*|\s+\(|/|\s+[-–—]\s+){_LETTERS}\)?$")
_UNTELLING_SECTION = re.compile(rf"{_LETTERS}|[\W\d]*(?:s|.*\d{{4}}.*)?")


@dataclass(frozen=True, eq=False)
class Domain:
    """One class, as the sources of subclasses need it."""

    name: str
    articles: pl.DataFrame
    """Every judged article that could be a member: title, member."""
    heads: frozenset[str]
    """The nouns that members are called."""
    close_heads: frozenset[str]
    """Those that name the class or a kind of it, and so leave out "version" and "system"."""
    grammar: Grammar

    @property
    def members(self) -> pl.Series:
        return self.articles.filter("member")["title"]

    def frequent(self, count: int, least: int = FEW) -> bool:
        total = int(self.articles["member"].sum())
        return max(least, RARE * total) <= count <= NEARLY_WHOLE * total

    def is_vague(self, text: str) -> bool:
        return all(word in self.grammar.vague or word.isdigit() for word in words_of(text, self.grammar))

    def calls(self, text: str) -> bool:
        """Whether a phrase's head is what members are called."""
        head = read_name(text, self.grammar).head
        return head in self.heads or (self.grammar.compounds and head.endswith(tuple(self.heads)))

    def as_set(self, phrase: str) -> str:
        """Word a noun phrase as the wiki words its categories."""
        if self.grammar.plurals and not (name := read_name(phrase, self.grammar)).mass:
            before, _, after = phrase.rpartition(name.written)
            phrase = before + plural(name.written, self.grammar.language) + after
        return phrase[:1].upper() + phrase[1:]


def _score(members: int, articles: int) -> float:
    return round((members + 1) / (articles + 2), 2)


def from_lists(index: Index, domain: Domain) -> Iterator[Group]:
    """Yield each list that is mostly members, followed by its sections."""
    rows = index.listings().join(domain.articles.lazy(), on="title").select("list", "section", "title", "member")
    listed = (
        rows.unique()
        .filter(col("member").sum().over("list") >= FEW, col("member").mean().over("list") >= PURITY)
        .sort("list", "section", "title")
        .collect()
    )
    grammar = domain.grammar
    for (page,), entries in listed.group_by("list", maintain_order=True):
        subject = _PAGE_OF_LIST.sub("", grammar.list_title.sub("", page))
        if container := grammar.container.match(subject):
            subject = next(part for part in container.groups() if part)
        if not subject or not domain.calls(subject):
            continue
        label, key = subject[0].upper() + subject[1:], f"list/{page}"
        yield _listed(key, label, label, entries, f'"{page}"', None)
        for (section,), part in entries.drop_nulls("section").group_by("section", maintain_order=True):
            telling = not _UNTELLING_SECTION.fullmatch(section) and not domain.is_vague(section)
            if telling and FEW <= part["member"].sum() <= NEARLY_WHOLE * int(entries["member"].sum()):
                title = (
                    section if domain.calls(section) and len(words_of(label, grammar)) <= 2 else f"{label} ({section})"
                )
                phrase = title if title == section else f"{section} {subject}"
                yield _listed(f"{key}#{section}", title, phrase, part, f'the section "{section}" of "{page}"', key)


def _listed(key: str, label: str, phrase: str, entries: pl.DataFrame, where: str, parent: str | None) -> Group:
    members, count = (
        dict.fromkeys(entries.filter("member")["title"], f"It is listed in {where}."),
        entries["title"].n_unique(),
    )
    reason = f"{len(members)} of the {count} articles in {where} are members."
    return Group(key, label, phrase, members, _score(len(members), count), reason, parent)


def from_hypernyms(index: Index, domain: Domain) -> Iterator[Group]:
    """Yield the phrases that many members, and few other articles, are defined by: "logic programming language".

    A phrase also counts for its shorter forms, unless one always has the same word before it.
    """
    grammar = domain.grammar
    defined = (
        index.articles()
        .select("title", "hypernyms")
        .explode("hypernyms")
        .unnest("hypernyms")
        .filter(col("head").str.to_lowercase().is_in(sorted(domain.close_heads)))
        .join(domain.articles.lazy(), on="title")
        .group_by("phrase", "head")
        .agg(members=col("title").filter("member"), others=(~col("member")).sum())
        .sort("phrase", "head")
        .collect(engine="streaming")
    )
    members: dict[str, set[str]] = defaultdict(set)
    others: Counter[str] = Counter()
    bound: Counter[str] = Counter()
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    extended: dict[str, Counter[str]] = defaultdict(Counter)
    for phrase, head, titles, strangers in defined.iter_rows():
        for form, neighbour in _forms(phrase, head, grammar):
            key = form.lower().replace("-", " ")
            members[key].update(titles)
            others[key] += strangers
            spellings[key][form] += len(titles)
            if neighbour:
                extended[key][neighbour.lower()] += len(titles)
                bound[key] += len(titles) * _is_bound(form, neighbour, grammar)
    for key, titles in sorted(members.items()):
        count, articles = len(titles), len(titles) + others[key]
        whole = max(extended[key].values(), default=0) < 0.8 * count and bound[key] < count / 2
        if whole and count >= PURITY * articles and domain.frequent(count):
            form = spellings[key].most_common(1)[0][0]
            if not any(map(domain.is_vague, form.split())):
                label, why = domain.as_set(form), f'Its first sentence calls it "{form}".'
                reason = f'{count} of the {articles} articles defined as "{form}" are members.'
                yield Group(
                    f"hypernym/{key}", label, label, dict.fromkeys(sorted(titles), why), _score(count, articles), reason
                )


def _is_bound(form: str, neighbour: str, grammar: Grammar) -> bool:
    """Whether the form starts inside a name or a phrase: "Labour | Party politician", "weakly | typed language"."""
    if " " not in form or grammar.head_first:
        return False
    if form[0].isupper():
        return neighbour[0].isupper()
    nouns, adjectives = word_class(grammar.language, "noun"), word_class(grammar.language, "adj")
    modifies_next = neighbour in nouns or neighbour in word_class(grammar.language, "adv")
    return modifies_next and neighbour not in adjectives


def _forms(phrase: str, head: str, grammar: Grammar) -> Iterator[tuple[str, str]]:
    """Yield the head with none, one and more of its modifiers, and each time the next modifier that is left out."""
    words = phrase.split()[:: 1 if grammar.head_first else -1]
    if head not in words:
        return
    words = words[words.index(head) :]
    for length in range(1, min(len(words), LONGEST_PHRASE) + 1):
        last = words[length - 1]
        if last.lower() in grammar.links | grammar.fillers or not re.fullmatch(r"[^\W\d][\w+#/-]*", last):
            return
        yield " ".join(words[:length][:: 1 if grammar.head_first else -1]), " ".join(words[length : length + 1])


def from_infoboxes(index: Index, domain: Domain) -> Iterator[Group]:
    """Yield the frequent values of fields that sort members into kinds, such as genre or paradigm.

    Such a field links to articles about common nouns. One that names people, places or firms makes no subclass.
    """
    members = domain.members
    facts = infobox_facts(index, members).collect(engine="streaming")
    if facts.is_empty():
        return
    fields = {
        field: singular(re.sub(r"[\s_]+|\(s\)|\d+$", " ", field).strip(), domain.grammar.language)
        for field in facts["field"].unique()
    }
    lower = col("text").str.contains(r"^\p{Ll}") | col("link").str.contains(r"^[^(]* \p{Ll}+(?: \(.*\))?$")
    values = (
        facts.with_columns(col("field").replace(fields))
        .filter(col("link").is_not_null().mean().over("field") >= 0.5)
        .drop_nulls("link")
        .filter(lower.mean().over("field") >= PURITY, ~col("link").is_in(members.implode()))
        .group_by("field", "link")
        .agg(col("title").unique().sort(), col("text").mode().max())
        .sort("field", "link")
    )
    whole = domain.as_set(domain.name)
    for field, link, titles, text in values.iter_rows():
        if domain.frequent(len(titles), 2 * FEW - 1) and not domain.is_vague(text):
            why = f'Its infobox gives "{text}" as its {field}.'
            reason = f'The infoboxes of {len(titles)} members give "{text}" as their {field}.'
            key, label = f"infobox/{domain.name}/{field}/{link}", f"{whole} ({field}: {text})"
            yield Group(key, label, text, dict.fromkeys(titles, why), _score(len(titles), len(titles)), reason)


SOURCES = {"lists": from_lists, "hypernyms": from_hypernyms, "infoboxes": from_infoboxes}
