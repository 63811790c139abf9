"""Wikitext as a reader sees it, given a wiki's namespaces and its language's templates."""

import html
import re
from functools import lru_cache
from string import Formatter
from urllib.parse import unquote

from kg.extract.languages import Language
from kg.extract.quantities import lower_superscripts, measure, quantity
from kg.extract.wikitext import LINK_BODY, MAX_NESTING, TEMPLATE, TEMPLATE_DEPTH, arguments
from kg.sources import pages

FILE = 6
CANONICAL = {
    -2: "Media", -1: "Special", 1: "Talk", 2: "User", 3: "User talk", 4: "Project", FILE: "File", 8: "MediaWiki",
    pages.TEMPLATE: "Template", 12: "Help", pages.CATEGORY: "Category", 100: "Portal", 118: "Draft", 828: "Module",
}  # fmt: skip
"""Namespace names that work on a wiki in any language."""
OTHER_SITES = (
    "w|wp|wikipedia|wikt|wiktionary|s|wikisource|q|wikiquote|b|wikibooks|n|wikinews|v|wikiversity|voy|wikivoyage"
    "|c|commons|d|wikidata|m|meta|mw|species|wikispecies|doi|hdl|rfc|arxiv"
)
"""Link prefixes that show their label but lead out of the wiki."""
EDITION = rf"(?!(?:{OTHER_SITES}):)(?:[a-z]{{2,3}}(?:-[a-z]{{2,9}}){{0,2}}|simple)"
NAMES_KEPT = 20_000
"""Template names and links repeat from page to page; this many are remembered."""
MAX_WRAPPERS = 12
"""Templates that only wrap text are opened to this depth. Articles use three or four."""
MAX_GROWTH = 255
"""A template may repeat a title, but nested ones must not double a text at every level."""

_ANY_PICTURE = r"\w++(?=:[^\[\]|]{1,255}\.(?i:jpe?g|png|svg|gif)\|)"  # under a namespace alias that siteinfo omits
_ELSEWHERE = re.compile(rf"(?i:{OTHER_SITES})|{EDITION}")
_LINK_OPENING = re.compile(r"\[\[(?:[^\[\]|]*+\||:)?")
_WEB_LINK = re.compile(r"\[(?:https?:|ftp:|mailto:|//)[^\s\[\]]*+ ?([^\[\]\n]*+)\]")
_BREAK = re.compile(r"</?(?i:br|p|div|li|hr|td|tr)\b[^<>]*+>")
_TAG = re.compile(
    r"</?(?i:abbr|b|bdi|big|blockquote|center|cite|code|dfn|em|font|i|ins|kbd|noinclude|ol|onlyinclude|poem|q|ref|ruby"
    r"|s|samp|section|small|span|strike|strong|sub|sup|table|templatestyles|th|tt|u|ul|var|wbr)\b[^<>]*+>"
)
_EMPHASIS = re.compile("''+")
_SWITCH = re.compile("__[A-Z]++__")
_ENTITY = re.compile(r"&#?\w{1,10};")
_IN_NO_TITLE = re.compile(r"[\x00-\x1f\x7f<>\[\]{}|\ufffd]")


def unescape(text: str) -> str:
    """Decode character references. Unlike HTML, wikitext needs the semicolon."""
    return _ENTITY.sub(lambda found: html.unescape(found[0]), text) if "&" in text else text


def _decoded(target: str) -> str:
    """Decode a link's percent signs and character references. Escapes that spell no title stay as written."""
    if "%" in target and not _IN_NO_TITLE.search(unquoted := unquote(target)):
        target = unquoted
    return unescape(target)


def plain(text: str) -> str:
    """Return the words shown by text that has no templates or pictures left.

    >>> plain("''[[Tilo (language)|Tilo]]''&nbsp;<small>[https://example.org two]</small>")
    'Tilo two'
    """
    if "[" in text:
        text = _WEB_LINK.sub(r"\1", _LINK_OPENING.sub("", text).replace("]]", ""))
    if "<" in text:
        text = _TAG.sub("", _BREAK.sub(" ", lower_superscripts(text) if "<sup" in text else text))
    if "''" in text:
        text = _EMPHASIS.sub("", text)
    if "__" in text:
        text = _SWITCH.sub("", text)
    return " ".join(unescape(text).split())


class Markup:
    """Titles, links and templates of one wiki."""

    def __init__(self, site: pages.Site, language: Language) -> None:
        self.site, self.language = site, language
        names = [*CANONICAL.items(), (FILE, "Image"), *language.namespaces, *site.namespaces.items()]
        self._namespaces = {name.lower(): number for number, name in names if name}
        self._unseen = re.compile(
            r"\[\[ *+(?=[^\[\]|:]{2,30}+:)"
            rf"(?:(?:{self.prefix(FILE)}|{self.prefix(pages.CATEGORY)}) *+|{EDITION}|{_ANY_PICTURE}):"
            rf"{LINK_BODY}\]\]\]?"
        )
        self._forms = {
            name: [(form, {field for _, field, _, _ in Formatter().parse(form) if field}) for form in forms]
            for name, forms in language.text_templates.items()
        }
        self._bare = {name: form for name, forms in self._forms.items() for form, needs in forms if not needs}
        self._computed = language.list_templates | language.measure_templates | language.value_templates
        self.article = lru_cache(NAMES_KEPT)(self._article)
        self.template_title = lru_cache(NAMES_KEPT)(self._template_title)
        self._shown_as = lru_cache(NAMES_KEPT)(self._wrapper)

    def prefix(self, namespace: int) -> str:
        """Return a pattern for every name of a namespace."""
        names = (re.escape(name) for name, number in self._namespaces.items() if number == namespace)
        return "(?i:" + "|".join(names).replace(r"\ ", "[ _]") + ")"

    def title(self, text: str) -> str:
        text = _decoded(text)
        return self.site.title(text if text.isascii() else text.replace("\u200e", "").replace("\u200f", ""))

    def locate(self, target: str) -> tuple[int | None, str, str | None]:
        """Return a link's namespace (None for another site), title and section."""
        target, _, section = _decoded(target).partition("#")
        namespace: int | None = pages.ARTICLE
        if ":" in target:
            target = target.strip().removeprefix(":")
            prefix, colon, rest = target.partition(":")
            if colon and (name := prefix.replace("_", " ").strip().lower()) in self._namespaces:
                namespace, target = self._namespaces[name], rest
            elif colon and _ELSEWHERE.fullmatch(prefix):
                namespace = None
        return namespace, self.title(target), " ".join(section.replace("_", " ").split()) or None

    def _article(self, target: str) -> str | None:
        """Return the article that a link leads to, if it leads to one."""
        namespace, title, _ = self.locate(target)
        return title if title and namespace == pages.ARTICLE else None

    def _template_title(self, name: str) -> str | None:
        """Return the title of a template as called; None for a parser function or a magic word."""
        namespace, title, _ = self.locate(name)
        is_template = namespace == pages.TEMPLATE or (namespace == pages.ARTICLE and ":" not in name)
        return title if title and is_template else None

    def _wrapper(self, name: str) -> str | None:
        key = (self.template_title(name) or "").lower()
        family = key.partition("-")[0] + "-*"
        if key in self._forms or key in self._computed:
            return key
        return family if "-" in key and family in self._forms else None

    def _show(self, call: re.Match[str], depth: int) -> str:
        name = self._shown_as(call[1])
        if name is None:
            return call[1][10:] if call[1][:10].lower() == "formatnum:" else ""
        if not call[2]:
            return self._bare.get(name, "")
        if depth > MAX_WRAPPERS:
            return ""
        given = {
            key: shown
            for key, value in arguments(call[2]).items()
            if (shown := self._expand(value, depth + 1) if "{{" in value else value)
        }
        if name in self._forms:
            given = {f"_{key}" if key.isdigit() else key: value for key, value in given.items()}
            shown = next((form.format_map(given) for form, needs in self._forms[name] if needs <= given.keys()), "")
            return shown if len(shown) <= len(call[0]) + MAX_GROWTH else ""
        items = [value for key, value in given.items() if key.isdigit()]
        if name in self.language.measure_templates:
            return measure(items)
        if name in self.language.value_templates:
            return quantity(items, given)
        return "<br>".join(f"\n{item}\n" if item[0] in "*#" else item for item in items)

    def _expand(self, text: str, depth: int) -> str:
        for _ in range(MAX_NESTING // TEMPLATE_DEPTH):
            text, count = TEMPLATE.subn(lambda call: self._show(call, depth), text)
            if not count or "{{" not in text:
                break
        return text

    def expand(self, text: str) -> str:
        """Replace each template by the wikitext that it wraps, if any, and drop pictures and category links."""
        if "{{" in text:
            text = self._expand(text, 0)
        return self._unseen.sub("", text) if ":" in text else text
