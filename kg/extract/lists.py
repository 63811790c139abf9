"""Members of a list page: the subject of each bullet or table row, and none of the other links."""

import re
from collections.abc import Iterator

from kg.extract.inflection import singular
from kg.extract.markup import Markup, plain
from kg.extract.records import ListMember
from kg.extract.tables import MAX_NAME_WORDS, split_tables, subject_cells
from kg.extract.wikitext import LINK, sections, without_footnotes
from kg.sources.pages import ARTICLE

MAX_ENTRY = 500
"""Characters of an item in which its subject is sought."""

_BULLET = re.compile(r"\n(?::*+[*#][*#]*+(?!:)|;)([^\n]*+)")
_DECORATION = re.compile(r"''+|[\"“”„«»]|<(?!br)/?\w[^<>]*+>")
_DATE = r"(?:c\. ?)?(?:\[\[)?\d{1,4}s?(?:\]\])?"
_DATED = re.compile(rf"{_DATE}(?: ?[-–/] ?{_DATE})?(?: ?:| [-–—]| ?[–—]) ?(?=\D)")
_ENTRY = re.compile(r"(?:\[\[[^\[\]]*+\]\]|\[[^\[\]]*+\]|&#?\w++;|[^,;:(<—–\n ]|[,:–](?=\w)| (?![-/=] ))*+")
_DASHES = re.compile("&[mn]dash;")
_WORD = re.compile(r"[^\W\d_]+")


class Lists:
    def __init__(self, markup: Markup) -> None:
        self._markup = markup
        self._title = re.compile(markup.language.list_titles or "(?!)")

    def is_list(self, title: str) -> bool:
        return bool(self._title.match(title))

    def _topic(self, title: str) -> set[str]:
        """Return the words for what a page lists: "formats" and "format" for "List of archive formats by year"."""
        language, words = self._markup.language, list[str]()
        for word in _WORD.findall(self._title.sub("", title, count=1).partition("(")[0].lower()):
            if word in language.grammar.prepositions and words:
                break
            words.append(word)
        return {*words, *(singular(word, language.code) for word in words)}

    def _subject(self, item: str) -> tuple[str, str | None] | None:
        """Return the text and the link of the entry that opens an item."""
        item = _DASHES.sub("–", _DECORATION.sub("", item.lstrip(" \n*#")[:MAX_ENTRY])).replace("&nbsp;", " ").strip()
        if item[:1] in "c[0123456789" and (date := _DATED.match(item)):
            item = item[date.end() :]
        opening = _ENTRY.match(item)
        entry = opening[0].strip() if opening else ""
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
                if namespace not in (ARTICLE, None) or not title or not text or self.is_list(title):
                    return None
                return text, title if namespace == ARTICLE and not section else None
            if before and before[-1] in prepositions:
                entry = " ".join(before[:-1])
        text = plain(entry).removesuffix(".")
        is_name = _WORD.search(text) and text.count(" ") < MAX_NAME_WORDS
        return (text, None) if is_name and not text.lower().startswith(self._markup.language.pointers) else None

    def _items(self, text: str, topic: set[str]) -> Iterator[str]:
        language = self._markup.language
        for is_table, part in split_tables(text):
            is_layout = not is_table or ("\n*" in part and "\n!" not in part)
            if is_layout:
                yield from _BULLET.findall(part)
            else:
                yield from subject_cells(part, topic, language.name_headings, language.feature_headings)

    def members(self, title: str, text: str) -> tuple[ListMember, ...]:
        """Return a list page's members in order, each once a section."""
        topic, closed_at = self._topic(title), None
        found: dict[tuple[str, str | None], ListMember] = {}
        for level, heading, body in sections(self._markup.expand(without_footnotes(text))):
            if closed_at is not None and level > closed_at:
                continue
            section = plain(heading) or None
            closed_at = level if section and section.lower() in self._markup.language.closing_sections else None
            if closed_at is None:
                for item in self._items(body, topic):
                    if subject := self._subject(item):
                        found.setdefault((subject[1] or subject[0], section), ListMember(*subject, section))
        return tuple(found.values())
