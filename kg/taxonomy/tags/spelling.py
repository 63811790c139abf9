"""What the names of two tags say about their being one concept."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping

Keys = Mapping[str, int]
"""The number of the group of tags that has each surface form."""
Pairs = Iterator[tuple[int, int]]

# Two letters and an "s" are an acronym (ios, css, aws), hardly ever a plural.
_SHORTEST_SINGULAR = 3
# Ending of the plural, and of its singular.
_PLURALS = {
    "en": (
        *(("s", ""), ("ies", "y"), ("ses", "s"), ("xes", "x"), ("zes", "z"), ("ches", "ch"), ("shes", "sh")),
        *(("oes", "o"), ("ves", "f"), ("ves", "fe"), ("yses", "ysis"), ("eses", "esis"), ("ices", "ix")),
        *(("ices", "ex"), ("men", "man"), ("children", "child"), ("pora", "pus"), ("mata", "maton"), ("zzes", "z")),
    ),
    "de": (("en", ""), ("n", ""), ("e", ""), ("s", "")),
    "es": (("s", ""), ("es", ""), ("ces", "z"), ("ones", "ón")),
    "fr": (("s", ""), ("x", ""), ("aux", "al")),
    "it": (("i", "o"), ("i", "e"), ("e", "a")),
    "nl": (("s", ""), ("en", "")),
    "pt": (("s", ""), ("es", ""), ("ões", "ão"), ("ais", "al"), ("ns", "m")),
}
# Words that look like the plural of a word with another meaning. So do all the fields of study in "-ics".
_NO_PLURALS = re.compile(
    r"(?<!top)ics$|^(https|ftps|imaps|smtps|ldaps|news|windows|rails|pandas|canvas|aids|arms|goods|glasses|customs|"
    r"blues|means|lens|mars|bias|sales|woods|futures|states|species)$"
)
# Signs as they are spelt where a site forbids them in tags, and British spellings with their American ones.
_RESPELLINGS = [
    (re.compile(pattern), other)
    for pattern, other in (
        *((r"\+\+", "plusplus"), (r"(?<=[b-z])(\+\+|plusplus)", "pp"), (r"(?<=\w)#", "sharp"), (r"^\.", "dot")),
        *((r"(?<=\w{3}[iy])s(?=ation|e[rd]?s?$|ing)", "z"), (r"(?<=\w{3})our", "or"), (r"(?<=\w{3})elling", "eling")),
    )
]
_JOINTS = re.compile(r"(?<=[^\W_])[\s_.\-‐–'’]+(?=[^\W_])|(?<=[+#,])[\s_\-]+(?=[^\W_])|\s+")
# The last keyword of a list often brings the sentence's full stop along.
_FULL_STOP = re.compile(r"(?<=[^\W\d]{3})\.$")
_WORD_BREAK = re.compile(r"[\s_\-/]+|(?<=[a-z]{2})(?=[A-Z])")
# Endings that only say what kind of thing a name is, added to make it easier to search for.
_KIND_ENDINGS = ("js", "css", "lang", "language")
_MINOR_WORDS = ("of", "and", "the", "for", "to")
_LONGEST_ACRONYM = 6


def surface(tag: str, language: str = "en") -> str:
    """A tag without case and the joints between its words. Signs stay, and so does what parts two numbers.

    >>> [surface(tag) for tag in ("Node.js", "node-js", "C++", ".NET", "c--", "1.10", "11.0")]
    ['nodejs', 'nodejs', 'c++', '.net', 'c--', '1.10', '11.0']
    """
    if tag.isascii() and tag.isalnum():
        return tag.lower()
    text = unicodedata.normalize("NFKC", tag).casefold().replace("&", " and " if " & " in tag else "&")
    text = _FULL_STOP.sub("", text)
    if language == "en":  # where accents are optional; elsewhere they tell words apart
        text = re.sub("(?<=[a-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFD", text))

    def joint(match: re.Match[str]) -> str:
        around = text[max(0, match.start() - 1)] + text[match.end() : match.end() + 1]
        return ("." if text[0].isalpha() else match[0]) if around.isdigit() else ""

    return _JOINTS.sub(joint, text)


def words_of(tag: str) -> list[str]:
    """The words of a tag, in lower case.

    >>> words_of("DeepLearning-tools")
    ['deep', 'learning', 'tools']
    """
    return [word.lower() for word in _WORD_BREAK.split(tag) if word]


def respellings(keys: Keys) -> Pairs:
    """Pairs such as c++ and cpp, .net and dotnet, or colour and color."""
    for pattern, other in _RESPELLINGS:
        for key in filter(pattern.search, keys):
            if (form := pattern.sub(other, key)) in keys:
                yield keys[key], keys[form]


def plurals(keys: Keys, language: str) -> Pairs:
    """Pairs of a plural and its singular.

    >>> list(plurals({"library": 0, "libraries": 1, "io": 2, "ios": 3, "http": 4, "https": 5}, "en"))
    [(1, 0)]
    """
    endings = _PLURALS.get(language, ())
    any_plural = tuple(plural for plural, _ in endings)
    for key, number in keys.items():
        if key.endswith(any_plural) and not key.endswith("ss") and not _NO_PLURALS.search(key):
            for plural, ending in endings:
                singular = key.removesuffix(plural) + ending
                if key.endswith(plural) and len(singular) >= _SHORTEST_SINGULAR and singular in keys:
                    yield number, keys[singular]


def kind_endings(keys: Keys) -> Pairs:
    """Pairs such as golang and go, or reactjs and react."""
    for key, number in keys.items():
        for ending in _KIND_ENDINGS if key.endswith(_KIND_ENDINGS) else ():
            if key.endswith(ending) and len(bare := key.removesuffix(ending)) > 1 and bare in keys:
                yield number, keys[bare]


def acronyms(names: Mapping[str, int], keys: Keys) -> Pairs:
    """Pairs of a name and its initials, or its first and last letter with the count of the others.

    >>> list(acronyms({"machine-learning": 0, "kubernetes": 1}, {"ml": 2, "k8s": 3}))
    [(0, 2), (1, 3)]
    """
    for name, number in names.items():
        words = words_of(name)
        if not (whole := "".join(words)).isalpha():
            continue
        phrases = (words, [word for word in words if word not in _MINOR_WORDS])
        forms = ["".join(word[0] for word in some) for some in phrases if 1 < len(some) <= _LONGEST_ACRONYM]
        forms += [f"{whole[0]}{len(whole) - 2}{whole[-1]}"] if len(words) == 1 else []
        yield from ((number, keys[form]) for form in dict.fromkeys(forms) if form in keys)


def contractions(keys: Keys) -> Pairs:
    """Pairs of a long word and two letters that could start its halves, such as javascript and js."""
    short = defaultdict(list)
    for key in keys:
        if len(key) == 2 and key.isalpha():
            short[key[0]].append(key)
    for key, number in keys.items():
        yield from ((number, keys[two]) for two in short.get(key[0], ()) if key.isalpha() and two[1] in key[4:-3])
