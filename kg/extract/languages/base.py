"""What a language must say about itself. The defaults are the names that wikis in every language have copied."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Words = frozenset[str]
NONE: Words = frozenset()


def words(text: str) -> Words:
    """Return the words of a text. An underscore stands for a space inside one."""
    return frozenset(word.replace("_", " ") for word in text.split())


def shown(names: str, *forms: str) -> dict[str, tuple[str, ...]]:
    """Say how templates read: as the first form whose arguments are all given. {_1} is the first unnamed one."""
    return dict.fromkeys(sorted(words(names)), forms)


DATE = ("{_1}-{_2:0>2}-{_3:0>2}", "{_1}-{_2:0>2}", "{_1}")
FLAG = "[[{_1}#|{_1}]]"
"""A country beside its flag. The empty section leads nowhere else, and tells it from a typed link."""
TEXT_TEMPLATES = {
    **shown("nowrap nobr small big smaller larger nobold noitalic center em strong var code mono tt kbd", "{_1}"),
    **shown("abbr tooltip sub sc smallcaps math mvar url lang-* nihongo", "{_1}"),
    **shown("sup", "<sup>{_1}</sup>"),
    **shown("lang langx", "{_2}", "{text}"),
    **shown("!", "|"),
    **shown("!!", "||"),
    **shown("=", "&#61;"),
    **shown("'", "&#39;"),
    **shown("nbsp", " "),
    **shown("· • dot middot", " · "),
    **shown("br break -", "<br>"),
}
LAYOUT_FIELDS = (
    r"(?:.*_)?(?:image|img|logo|screenshot|photo|signature|cover|alt|upright|landscape|background|embed|child)_?\d*"
    r"|(?:image|img|logo|screenshot|pushpin|mapframe|signature|map|photo)[_-]?(?:size|width|upright|alt|class).*"
    r"|(?:image|pushpin|mapframe)[_-].*|.*(?:header|body|label|data|title|above)style|italic_title|fetchwikidata"
    r"|(?:flag|seal|shield|emblem|icon|cover)_?size|_.*"
)
DISAMBIGUATION_TEMPLATES = "disambig|disambiguation"
HIDDEN_CATEGORY_TEMPLATES = words("hidden_category hiddencat")
REDIRECT_WORDS = words("redirect")
LIST_TEMPLATES = words("plainlist flatlist hlist ubl unbulleted_list")
MEASURE_TEMPLATES = words("convert cvt")
MAIN_ARTICLE_TEMPLATES = words("cat_main catmain catmore main")
CATEGORY_REDIRECT_TEMPLATES = words("category_redirect")
NAME_FIELDS = words("name title")
WHOLE_FIELDS = NAME_FIELDS | words("caption")


@dataclass(frozen=True)
class Grammar:
    """The words of a definition such as "X is a type of Y". All are in lower case."""

    copulas: str = ""
    """A pattern for what stands between a name and its definition."""
    head: Literal["first", "last", "capital"] = "last"
    """Which word of a noun phrase is its noun. German marks it with a capital."""
    definite: Words = NONE
    indefinite: Words = NONE
    """Articles that make a sentence speak of a whole class when they open it."""
    determiners: Words = NONE
    prepositions: Words = NONE
    conjunctions: Words = NONE
    relatives: Words = NONE
    """A copula after one of these belongs to a subordinate clause."""
    boundaries: Words = NONE
    """Other words that end a noun phrase."""
    adverbs: Words = NONE
    adjectives: Words = NONE
    """Words that are never the noun, whatever the dictionary says. In French, those that precede it."""
    of: Words = NONE
    """What leads from a word such as "type" to the real hypernym."""
    kinds: Words = NONE
    """"A type of Y": only Y is a hypernym, and the subject is a subclass of it."""
    empty: Words = NONE
    """"One of the Ys", "the name of a Y": only Y is a hypernym."""
    groups: Words = NONE
    """"A species of Y": Y is the best hypernym, and the word itself the next."""
    ranks: Words = NONE
    """Groups that lead on even to a name or a definite phrase: "a subspecies of the Eurasian Lynx"."""
    varieties: Words = NONE
    """"A breed of Y": the word itself is the best hypernym, and Y the next."""
    members: Words = NONE
    """"A member of the X family of Y": these lead on only to a group."""
    naming: Words = NONE
    """What leads from "name" or "term" to the thing named, other than `of`."""
    naming_participles: Words = NONE
    """Participles that end the phrase even when a noun follows, as in "a device called radio"."""
    adjective_endings: tuple[str, ...] = ()
    participle_endings: tuple[str, ...] = ()
    attributes: Words = NONE
    """Nouns that are often joined to another before the real noun: "a blues and jazz singer"."""
    trailing_adjectives: Words = NONE
    """Adjectives that follow their noun and that the dictionary also knows as nouns: "a tree native to Chile"."""

    @property
    def leads_on(self) -> Words:
        """Every word that passes the role of hypernym on to its complement."""
        return self.kinds | self.empty | self.groups | self.ranks | self.members


@dataclass(frozen=True)
class Language:
    """Template and field names are in lower case. Fields of type str, other than `code`, are patterns."""

    code: str = ""
    grammar: Grammar = Grammar()
    namespaces: tuple[tuple[int, str], ...] = ()
    """Names and aliases that a dump's siteinfo may not give."""
    redirect_words: Words = REDIRECT_WORDS

    abbreviations: Words = NONE
    sentence_openers: Words = NONE
    """Words that start a new sentence even after an abbreviation."""
    ordinals_have_stop: bool = False
    text_templates: Mapping[str, tuple[str, ...]] = field(default_factory=lambda: TEXT_TEMPLATES)
    """Templates that show text. "lang-*" stands for every name that starts with "lang-"."""
    list_templates: Words = LIST_TEMPLATES
    measure_templates: Words = MEASURE_TEMPLATES
    value_templates: Words = NONE
    """Templates with the arguments of {{val}}."""

    infoboxes: str = "infobox|taxobox"
    """How the title of an infobox starts."""
    not_infoboxes: str = (
        r"cit[ae]|multiple |double image|quote|cquote|blockquote|listen|sidebar|navbox|coord|lang|zh$|nihongo|efn|refn"
        r"|sfn|harv|convert|location map|image|external media|persondata|.* (?:sidebar|needed)$"
    )
    """How the titles start of common templates that have many fields and are no alias of an infobox."""
    infobox_words: tuple[str, ...] = ("infobox",)
    name_fields: Words = NAME_FIELDS
    whole_fields: Words = WHOLE_FIELDS
    """Fields that hold one value, whatever commas are in it."""
    layout_fields: str = LAYOUT_FIELDS

    list_titles: str = ""
    comparison_titles: str = ""
    """Lists whose bullets are remarks, and whose later tables may be about something else."""
    closing_sections: Words = NONE
    pointers: tuple[str, ...] = ()
    """How a list item starts that only points elsewhere."""
    months: Words = NONE
    name_headings: Words = NONE
    feature_headings: Words = NONE

    stub_templates: str = "(?:.*[- ])?stub"
    disambiguation_templates: str = DISAMBIGUATION_TEMPLATES
    disambiguation_titles: tuple[str, ...] = ()
    disambiguation_sentences: tuple[str, ...] = ()
    hidden_switches: tuple[str, ...] = ("__HIDDENCAT__",)
    hidden_category_templates: Words = HIDDEN_CATEGORY_TEMPLATES
    main_article_templates: Words = MAIN_ARTICLE_TEMPLATES
    main_article_sentence: str = ""
    category_redirect_templates: Words = CATEGORY_REDIRECT_TEMPLATES
    maintenance_categories: str = ""

    joins_compounds: bool = False
    plural_endings: tuple[tuple[str, str], ...] = ()
    """Singular and plural endings. The first pair that fits makes a regular plural."""
    irregular_plurals: Mapping[str, str] = field(default_factory=dict)

    def is_list(self, title: str) -> bool:
        return bool(self.list_titles and re.match(self.list_titles, title))

    def defines(self, text: str) -> bool:
        """Whether a text has a copula."""
        return bool(self.grammar.copulas and re.search(rf" (?:{self.grammar.copulas}) ", text))


def pairs(text: str) -> tuple[tuple[str, str], ...]:
    """Read "y/ies /s" as (("y", "ies"), ("", "s"))."""
    return tuple((left, right) for left, _, right in (pair.partition("/") for pair in text.split()))
