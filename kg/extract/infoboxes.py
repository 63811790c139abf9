"""Infoboxes: their names, whether they describe the page's subject, and their values one by one."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kg.extract.markup import NAMES_KEPT, Markup, plain
from kg.extract.records import Infobox, Value
from kg.extract.wikitext import LINK, TEMPLATE, arguments, without_footnotes
from kg.sources import pages

MAX_ITEM_WORDS = 4
"""Commas separate values unless a fifth of the parts are unlinked and longer than this: then the field is prose."""
MAX_EMBEDDING = 4
"""Infoboxes are embedded one or two deep."""
MIN_ALIAS_FIELDS = 3
"""A template with this many named fields may be an infobox under another name."""

_MARKUP = re.compile(r"[\[{<&\n,;*#_•·]|''")
_LINE = re.compile(r"\n[*#:; ]*+|</?(?i:br|li|p|hr)\b[^<>]*+>| [•·] ")
_PART = re.compile(
    r"(?:\[\[[^\[\]]*+\]\]|\([^()]*+\)|&#?\w++;|[^,;、]|,(?=\d)|, (?=\d{4}\b|(?:Inc|Ltd|LLC|Jr|Sr)\b))++"
)
_BRACKETED = re.compile(r"(\[\[[^\[\]]*+\]\])|\([^()]*+\)")
_ONLY_LINK = re.compile(r"\[\[([^\[\]|{]++)(?:\|([^\[\]{<&'_\n]++))?\]\]")
_BARE_ADDRESS = re.compile(r"\[(https?://[^\s\[\]]++)\]")
_WORD = re.compile(r"\w+")


def _bare(name: str) -> list[str]:
    return _WORD.findall(name.partition(" (")[0].lower())


def _same_name(name: str, title: str) -> bool:
    """Whether two names are one, give or take an article, a middle name or a legal form."""
    shorter, longer = sorted((_bare(name), _bare(title)), key=len)
    return set(shorter) <= set(longer) and 2 * len(shorter) > len(longer)


class Infoboxes:
    def __init__(self, markup: Markup) -> None:
        self._markup, language = markup, markup.language
        self._pattern = re.compile(language.infoboxes, re.IGNORECASE)
        self._call = re.compile(
            rf"\{{\{{\s*+(?:{markup.prefix(pages.TEMPLATE)}:)?(?i:{language.infoboxes.replace(' ', '[ _]')})"
        )
        self._not_alias = re.compile(language.not_infoboxes, re.IGNORECASE)
        self._layout = re.compile(language.layout_fields)
        self._field = lru_cache(NAMES_KEPT)(self._field_name)
        self.name = lru_cache(NAMES_KEPT)(self._name)

    def _name(self, title: str) -> str | None:
        """Return an infobox's name, given its template's title; None for any other template."""
        name = " ".join(title.replace("_", " ").lower().split())
        if not self._pattern.match(name) or name.endswith(("/doc", "/sandbox", "/testcases")):
            return None
        for word in self._markup.language.infobox_words:
            if word in name:
                return " ".join(name.replace(word, " ").split()).lstrip(":/- ") or name
        return name

    def _field_name(self, key: str) -> str | None:
        field = "_".join(key.lower().split())
        return None if not field or field.isdigit() or self._layout.fullmatch(field) else field

    def _parts(self, field: str, line: str) -> list[str]:
        if ("," in line or ";" in line or "、" in line) and field not in self._markup.language.whole_fields:
            parts: list[str] = _PART.findall(line)
            long = sum("[[" not in part and len(part.partition("(")[0].split()) > MAX_ITEM_WORDS for part in parts)
            if 5 * long < len(parts):
                return parts
        return [line]

    def _item(self, field: str, item: str) -> Iterator[Value]:
        article = self._markup.article
        if only := _ONLY_LINK.fullmatch(item):
            yield Value(field, only[2].strip() if only[2] else plain(item), article(only[1]))
            return
        if "[[" not in item:
            text = plain(_BARE_ADDRESS.sub(r"\1", item) if "[" in item else item)
            if _WORD.search(text) and text[-1] != ":" and not (text[0] == "(" and text[-1] == ")"):
                yield Value(field, text, None)
            return
        outside = _BRACKETED.sub(r"\1", item) if "(" in item else item
        links = list(LINK.finditer(outside))
        if len(links) > 1 and self._markup.language.grammar.conjunctions.issuperset(
            _WORD.findall(LINK.sub("", outside))
        ):
            yield from (Value(field, plain(link[0]), article(link[1])) for link in links)
        elif links or plain(outside):
            is_prose = not links or field in self._markup.language.whole_fields
            if text := plain(item):
                yield Value(field, text, None if is_prose else article(links[0][1]))

    def _values(self, field: str, text: str) -> Iterator[Value]:
        for line in _LINE.split("\n" + self._markup.expand(text)):
            if line:
                for part in self._parts(field, line):
                    yield from self._item(field, part.strip())

    def _labelled(self, fields: dict[str, str]) -> dict[str, str]:
        """Name the rows of the bare {{Infobox}}, which calls them label1 and data1, after their labels."""
        return {
            (plain(self._markup.expand(fields.get(f"label{key[4:]}", ""))) if key[:4] == "data" else "") or key: text
            for key, text in fields.items()
            if not key.startswith(("label", "header"))
        }

    def _may_be_alias(self, title: str, fields: str) -> bool:
        """Whether a template is laid out like an infobox, so that it may be a redirect to one."""
        if fields.count("=") < MIN_ALIAS_FIELDS or self._not_alias.match(title):
            return False
        return sum(not key.isdigit() for key in arguments(fields)) >= MIN_ALIAS_FIELDS

    def _read(self, call: re.Match[str], in_lead: bool, depth: int = 0) -> Iterator[tuple[str, str, tuple[Value, ...]]]:
        """Yield an infobox's template, name and values, then those of the infoboxes embedded in it."""
        title = self._markup.template_title(call[1])
        if title is None or depth > MAX_EMBEDDING:
            return
        name = self.name(title) or ""
        if not name:
            if not in_lead:
                return
            if not self._may_be_alias(title, call[2]):
                for inner in self._calls(call[2]):  # a frame round one or more infoboxes
                    yield from self._read(inner, False, depth + 1)
                return
        values: list[Value] = []
        embedded: list[re.Match[str]] = []
        fields = arguments(call[2] if in_lead or depth else without_footnotes(call[2]))
        for key, text in (self._labelled(fields) if name == "infobox" else fields).items():
            if not text:
                continue
            if "{{" in text:
                embedded.extend(self._calls(text))
            if (field := self._field(key)) is None:
                continue
            if _MARKUP.search(text):
                values.extend(self._values(field, text))
            else:
                values.append(Value(field, " ".join(text.split()), None))
        yield title, name, tuple(values)
        for inner in embedded:
            yield from self._read(inner, False, depth + 1)

    def _calls(self, text: str, start: int = 0) -> Iterator[re.Match[str]]:
        while opening := self._call.search(text, start):
            call = TEMPLATE.match(text, opening.start())
            start = (call or opening).end()
            if call:
                yield call

    def find(self, title: str, lead: list[re.Match[str]], text: str, body_start: int) -> tuple[Infobox, ...]:
        """Return a page's infoboxes, given the templates of its lead. One that may be an alias has no name.

        The lead's first describes the subject, as does any that is embedded in it. A later one does if it bears
        the subject's name, or if it bears none and is in the lead or the first on the page.
        """
        found: list[Infobox] = []
        first = True
        for in_lead, calls in ((True, lead), (False, self._calls(text, body_start))):
            for call in calls:
                if not (boxes := list(self._read(call, in_lead))):
                    continue
                subject = in_lead and first
                if not subject:
                    fields = self._markup.language.name_fields
                    name = next((value.text for value in boxes[0][2] if value.field in fields), None)
                    subject = _same_name(name, title) if name else in_lead or first
                found.extend(Infobox(template, name, subject, values) for template, name, values in boxes)
                first = first and not any(name for _, name, _ in boxes)
        return tuple(found)
