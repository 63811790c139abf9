"""The hierarchy that people typed into their tags, as in `game::strategy` or `lang/python`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from kg.taxonomy.tags.spelling import words_of

# These marks are never used for anything but a path.
_PLAIN = r"\s*::\s*|\s+(?:>|›|»|--)\s+"
# These may be one, or may mean "and", "or", a ratio or a subtitle.
_DOUBTFUL = r"\s*[/:>\\]\s*"
_MARK = re.compile(rf"(?<=[^\s/:>\\])(?:({_PLAIN})|{_DOUBTFUL})(?=[^\s/:>\\])")
_IDIOMS = re.compile(
    r"(?i)\b(?:ci ?/ ?cd|tcp/ip|ui ?/ ?ux|ux/ui|pl/\w+|gnu/\w+|os/\d+|and/or|\w/\w[+#]*|\d+[/:]\d+)(?!\w)"
)
# A doubtful mark makes a path when the word before it leads to this many different words,
BRANCHES = 3
# or to two, in a collection where at least this share of the tags branch so.
CONVENTION = 0.2


def typed_parents(names: Sequence[str]) -> dict[str, str]:
    """Map each tag that is plainly a path to its parent: another tag, or a prefix that is no tag, mapped in turn.

    >>> typed_parents(["os::unix:bsd", "os::unix:linux", "os::dos", "ci/cd", "tcp/ip"])
    {'os::dos': 'os', 'os::unix': 'os', 'os::unix:bsd': 'os::unix', 'os::unix:linux': 'os::unix'}
    """
    tag_of = {name.casefold(): name for name in reversed(names)}
    marked = {name: marks for name in names if (marks := _marks(name))}
    branches = defaultdict(set)
    for name, marks in marked.items():
        branches[name[: marks[0].start()].casefold()].add(tuple(words_of(name[marks[0].end() :])[:1]))
    width = {name: len(branches[name[: marks[0].start()].casefold()]) for name, marks in marked.items()}
    conventional = sum(bool(marks[0][1]) or width[name] > 1 for name, marks in marked.items()) >= CONVENTION * len(
        names
    )
    paths = {
        name: [name[: mark.start()] for mark in marks]
        for name, marks in marked.items()
        if marks[0][1] or width[name] >= (2 if conventional else BRANCHES)
    }
    # A prefix that is no tag becomes a group only where it holds several, or heads a facet as others do.
    holds: dict[str, set[str]] = defaultdict(set)
    spelt: dict[str, str] = {}
    for name, prefixes in paths.items():
        for prefix, longer in zip(prefixes, [*prefixes[1:], name], strict=True):
            holds[prefix.casefold()].add(longer.casefold())
            spelt.setdefault(prefix.casefold(), prefix)
    facets = {prefixes[0].casefold() for prefixes in paths.values()} if conventional else set()
    nodes = {key: spelt[key] for key, held in holds.items() if len(held) > 1 or key in facets} | tag_of
    parents: dict[str, str] = {}
    for name, prefixes in paths.items():
        line = [*_known(prefixes, nodes), name]
        parents |= dict(zip(line[1:], line, strict=False))
    return dict(sorted(parents.items()))


def _marks(name: str) -> list[re.Match[str]]:
    if "://" in name or not (marks := list(_MARK.finditer(name))):
        return []
    idioms = [idiom.span() for idiom in _IDIOMS.finditer(name)]
    marks = [mark for mark in marks if not any(start < mark.start() < end for start, end in idioms)]
    # A path keeps to one mark, so "Topic :: Sound/Audio" has two steps. Debian's "::" goes on with ":".
    if plain := {mark[1] for mark in marks if mark[1]}:
        return [mark for mark in marks if mark[1] or (mark[0] == ":" and "::" in plain)]
    return [mark for mark in marks if mark[0].strip() == marks[0][0].strip()]


def _known(prefixes: Iterable[str], nodes: dict[str, str]) -> list[str]:
    return [nodes[prefix.casefold()] for prefix in prefixes if prefix.casefold() in nodes]
