"""Subclasses as named sets of members: merge those that mean the same, and nest those whose names nest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from kg.taxonomy.categories.grammar import Grammar
from kg.taxonomy.categories.names import read_name, words_of

Meaning = frozenset[str]
Edge = tuple[str, str, str, float, str]
"""child, parent, kind, score, reason."""

NEARLY_ALL = 0.75
OVERLAP = 0.6
"""The share of a group's members that another must have for their names' agreement to be believed."""


@dataclass(frozen=True)
class Group:
    key: str
    label: str
    phrase: str
    """The words that say what it holds."""
    members: Mapping[str, str]
    """Why each title is in it."""
    score: float
    reason: str
    parent: str | None = None
    """The group that it is a section of."""
    aliases: tuple[str, ...] = ()


def common_words(
    name: str, shares: Mapping[str, float], categories: Sequence[Group], size: int, grammar: Grammar
) -> Meaning:
    """Return the words that only say "member of this class", such as "musical" and "group" for bands.

    They are the class's name; the nouns that nearly all its `size` members are called, in first sentences (`shares`)
    or in categories; and a word that often stands right before one of those in a category's name.
    """
    names = [read_name(group.phrase, grammar) for group in categories]
    called: dict[str, set[str]] = defaultdict(set)
    for parsed, group in zip(names, categories, strict=True):
        called[parsed.head].update(group.members)
    nouns = {head for head, share in shares.items() if share >= NEARLY_ALL}
    nouns |= {head for head, titles in called.items() if len(titles) >= NEARLY_ALL * size}
    nouns.add(read_name(name, grammar).head)
    heads = Counter(parsed.head for parsed in names)
    before = Counter(
        (parsed.words[place - 1], parsed.head)
        for parsed in names
        if parsed.head in nouns and parsed.head in parsed.words and (place := parsed.words.index(parsed.head))
    )
    usual = {word for (word, head), count in before.items() if count >= max(3, heads[head] / 3)}
    return frozenset({*words_of(name, grammar), *nouns, *usual})


def meaning(phrase: str, common: Meaning, grammar: Grammar) -> Meaning:
    return frozenset(words_of(phrase, grammar)) - common


def _within(group: Group, other: Group) -> float:
    return len(group.members.keys() & other.members.keys()) / max(len(group.members), 1)


def merge_alike(
    categories: Sequence[Group], derived: Iterable[Group], common: Meaning, grammar: Grammar
) -> list[Group]:
    """Merge each derived group into an earlier group that means the same. One that means the whole class is dropped."""
    groups = {group.key: group for group in categories}
    by_meaning: dict[Meaning, list[str]] = defaultdict(list)
    for group in categories:
        by_meaning[meaning(group.phrase, common, grammar)].append(group.key)
    became: dict[str | None, str] = {}
    for group in derived:
        sense, words = meaning(group.phrase, common, grammar), words_of(group.phrase, grammar)
        twins = [groups[key] for key in by_meaning[sense]]
        twins = [twin for twin in twins if words_of(twin.phrase, grammar) == words] or [
            twin for twin in twins if sense and max(_within(group, twin), _within(twin, group)) >= OVERLAP / 2
        ]
        if twins:
            twin = max(twins, key=lambda twin: len(twin.members))
            alias = (group.label,) if group.label == group.phrase and group.label.lower() != twin.label.lower() else ()
            groups[twin.key] = replace(twin, members={**group.members, **twin.members}, aliases=twin.aliases + alias)
            became[group.key] = twin.key
        elif sense:
            groups[group.key] = replace(group, parent=became.get(group.parent))
            by_meaning[sense].append(group.key)
            became[group.key] = group.key
    return list(groups.values())


def _extends(longer: str, shorter: str, grammar: Grammar) -> bool:
    """Whether a label is another with a proper adjective before it, or a phrase with a preposition after it."""
    if longer.startswith(f"{shorter} "):
        return longer[len(shorter) :].split()[0] in grammar.links
    first, _, rest = longer.partition(" ")
    return rest.lower() == shorter.lower() and grammar.adjective.search(first) is not None


def nest(groups: Sequence[Group], loose: set[str], common: Meaning, grammar: Grammar) -> Iterator[Edge]:
    """Yield subclass edges from each loose group to the nearest groups whose names its own name narrows."""
    senses = [meaning(group.phrase, common, grammar) for group in groups]
    uses = Counter(word for sense in senses for word in sense)
    by_rarest: dict[str, list[int]] = defaultdict(list)
    for number, sense in enumerate(senses):
        if sense:
            by_rarest[min(sense, key=lambda word: (uses[word], word))].append(number)
    whole = [number for number, sense in enumerate(senses) if not sense]
    for group, sense in zip(groups, senses, strict=True):
        if group.key not in loose:
            continue
        wider = [
            number
            for word in sorted(sense)
            for number in by_rarest[word]
            if senses[number] < sense
            and (_within(group, groups[number]) >= OVERLAP or _extends(group.label, groups[number].label, grammar))
        ]
        padded = f" {group.phrase.lower()} "
        wider += [number for number in whole if sense and f" {groups[number].phrase.lower()} " in padded]
        for number in wider:
            if not any(senses[number] < senses[other] for other in wider):
                share = _within(group, groups[number])
                reason = "Its name narrows the parent's" + (
                    f", which lists {share:.0%} of its members too." if share >= 0.01 else "."
                )
                yield group.key, groups[number].key, "subclass", round(0.7 + 0.29 * share, 2), reason
