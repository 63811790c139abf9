"""Members of a list page: the subject of each bullet or table row, and none of the other links."""

import re
from collections.abc import Iterable, Iterator

from kg.extract.inflection import plural, singular
from kg.extract.languages.base import Words
from kg.extract.markup import Markup, plain
from kg.extract.quantities import lower_superscripts
from kg.extract.records import ListMember
from kg.extract.tables import MAX_NAME_WORDS, Subjects, split_tables, subjects
from kg.extract.wikitext import LINK, sections, without_footnotes
from kg.sources.pages import ARTICLE

MAX_LEGEND_ROWS = 2
"""A table this short may be a key to the others, so it does not settle what a comparison is about."""
MAX_ENTRY = 500
"""Characters of an item in which its subject is sought."""

_BULLET = re.compile(r"\n(?::*+[*#][*#]*+(?!:)|;(?=[^\n:\[]*+(?::|\[\[|\n:)))([^\n]*+)")
_DECORATION = re.compile(r"''+|[\"“”„«»]|<(?!br)/?\w[^<>]*+>")
_THEN = r"(?: *+[:–—]| ++-) *+"
_FLAGGED = re.compile(rf"(?:\[\[[^\[\]|#]*+#\|[^\[\]]*+\]\])?{_THEN}")
"""A flag and the mark after it. One that shows no name leaves only the mark."""
_ENTRY = re.compile(r"(?:\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\]|&#?\w++;|[^,;:(<—–\n ]|[,:–](?=\w)| (?![-/=] ))*+")
_YEAR = re.compile(r"\d{1,4}s?")
_DASHES = re.compile("&[mn]dash;")
_WORD = re.compile(r"[^\W\d_]+")


def _dated(months: Words) -> re.Pattern[str]:
    """Return a pattern for the date that introduces an item, with the mark after it.

    A label is a date if its link leads to something of a year: [[1999 in art|1999]], not [[1999 (song)|1999]].
    """
    month, day = f"(?i:{'|'.join(sorted(months)) or '(?!)'})", r"\d\d?(?:\.|st|nd|rd|th|er)?"
    year = r"(?:\d{4}(?:[-–]\d{2,4}){1,2}|\d{1,4}s?)"
    link = r"\[\[(?:(?=[^\[\]|]*?\b(?:1[6-9]|20)\d\d)[^\[\]|(]*+\|)?"
    in_month = rf"{day} {month}|{month} (?:{day}|\d{{4}})"
    date = rf"(?:c\. ?)?(?:{link})?(?:(?:{in_month})(?:(?:\]\])?,? (?:{link})?{year})?|{year})(?:\]\])?"
    return re.compile(rf"{date}(?: *+[-–/] *+{date})?{_THEN}(?!(?<! )\d|{date}$|[^\[\]]*+\]\])")


def _names(members: list[ListMember]) -> list[str]:
    return [member.text.lower() for member in members]


class Lists:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._title = re.compile(markup.language.list_titles or "(?!)")
        self._comparison = re.compile(markup.language.comparison_titles or "(?!)")
        self._dated = _dated(markup.language.months)

    def _is_signpost(self, title: str) -> bool:
        return bool(self._title.match(title) or _YEAR.fullmatch(title))

    def _topic(self, title: str) -> list[str]:
        """Return the words for what a page lists: "archive formats" for "List of archive formats by year"."""
        words: list[str] = []
        for word in _WORD.findall(self._title.sub("", title, count=1).partition("(")[0].lower()):
            if word in self._markup.language.grammar.prepositions and words:
                break
            words.append(word)
        return words

    def _subject(self, item: str) -> tuple[str, str | None] | None:
        """Return the text and the link of an item's subject, past a date or a flag that introduces it."""
        item = item.lstrip(" \n*#")[:MAX_ENTRY]
        if "<sup" in item:
            item = lower_superscripts(item)
        item = _DASHES.sub("–", _DECORATION.sub("", item)).replace("&nbsp;", " ").strip()
        if date := self._dated.match(item):
            item = item[date.end() :]
        if (flag := _FLAGGED.match(item)) and (named := self._entry(item[flag.end() :])):
            text, link = named
            if not text.islower() if link else all(word[0].isupper() for word in text.split()):
                return named  # anything else is a remark on the country
        return self._entry(item)

    def _entry(self, item: str) -> tuple[str, str | None] | None:
        """Return the text and the link of the entry that opens an item."""
        opening = _ENTRY.match(item)
        entry = opening[0].strip() if opening else ""
        if entry.lower().startswith(self._markup.language.pointers):
            return None
        prepositions = self._markup.language.grammar.prepositions
        link = LINK.search(entry)
        if link and (after := LINK.match(entry, link.end() + 1)) and entry[link.end()] == " ":
            link = after  # a maker or a rank before the name
        if link:
            before, rest = plain(entry[: link.start()]).split(), entry[link.end() :]
            opens = len(before) < 3 and not any(word.islower() for word in before)
            if opens and not rest.startswith("'s") and not (rest[:1] == " " and rest[1:2].isupper()):
                namespace, title, section = self._markup.locate(link[1])
                trail = _WORD.match(rest)
                text = plain(link[0] + (trail[0] if trail else ""))
                if namespace not in (ARTICLE, None) or not title or not text or self._is_signpost(title):
                    return None
                return text, title if namespace == ARTICLE and not section else None
            if before and before[-1] in prepositions:
                entry = " ".join(before[:-1])
        text = plain(entry).removesuffix(".")
        words = text.split()
        is_clause = len(words) > 3 and not self._markup.language.grammar.boundaries.isdisjoint(words[1:])
        if is_clause or len(words) > MAX_NAME_WORDS or not _WORD.search(text):
            return None
        return text, None

    def _members(self, items: Iterable[str], section: str | None) -> list[ListMember]:
        return [ListMember(*subject, section) for item in items if (subject := self._subject(item))]

    def _parts(self, text: str) -> Iterator[tuple[str | None, bool, str]]:
        """Yield each stretch with its section and whether it is a table of data, without "See also" and its like."""
        closed_at = None
        for level, heading, body in sections(self._markup.expand(without_footnotes(text))):
            if closed_at is not None and level > closed_at:
                continue
            section = plain(heading) or None
            closed_at = level if section and section.lower() in self._markup.language.closing_sections else None
            for is_table, part in split_tables(body) if closed_at is None else ():
                yield section, is_table and ("\n!" in part or "\n*" not in part), part

    def _compared(self, tables: list[tuple[str | None, Subjects]]) -> list[ListMember]:
        """Return what a comparison compares. A table counts if it goes on with the subjects or heading of the first."""
        found: list[ListMember] = []
        known: set[str] = set()
        headings = set()
        for section, table in tables:
            rows = self._members(table.cells, section)
            if known and not table.announced and table.heading not in headings and known.isdisjoint(_names(rows)):
                rows = self._members(table.across, section)
                rows = rows if len(known.intersection(_names(rows))) > 1 else []
            elif len(rows) > MAX_LEGEND_ROWS and table.heading:
                headings.add(table.heading)
            found += rows
            if len(rows) > MAX_LEGEND_ROWS:
                known.update(_names(rows))
        return found

    def members(self, title: str, text: str) -> tuple[ListMember, ...]:
        """Return a list page's members in order, each once a section."""
        language, words = self._markup.language, self._topic(title)
        is_comparison = bool(self._comparison.match(title))
        if (
            is_comparison
            and not language.grammar.conjunctions.isdisjoint(words)
            and plural(words[-1], language.code) != words[-1]
        ):
            return ()  # "Comparison of baseball and softball" lists differences
        topic = {*words, *(singular(word, language.code) for word in words)}
        found: list[ListMember] = []
        tables = []
        for section, is_table, part in self._parts(text):
            if not is_table:
                found += self._members(_BULLET.findall(part), section)
                continue
            table = subjects(part, topic, language.name_headings, language.feature_headings)
            if is_comparison:
                tables.append((section, table))
            else:
                found += self._members(table.cells, section)
        if is_comparison:
            found = self._compared(tables) or [member for member in found if member.link]
        # Editors link a name once and repeat it bare.
        links = {member.text: member.link for member in reversed(found) if member.link}
        once: dict[tuple[str, str | None], ListMember] = {}
        for member in found:
            link = member.link or links.get(member.text)
            once.setdefault((link or member.text, member.section), ListMember(member.text, link, member.section))
        return tuple(once.values())
