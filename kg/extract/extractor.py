"""All extractors, set up for one wiki."""

import re
from functools import lru_cache
from typing import Literal

from kg.extract.categories import Categories
from kg.extract.hypernyms import finder
from kg.extract.infoboxes import Infoboxes
from kg.extract.languages import language_of
from kg.extract.lead import Sentence, lead_end, read_lead
from kg.extract.lists import Lists
from kg.extract.markup import NAMES_KEPT, Markup
from kg.extract.records import ELSEWHERE, Article, Category, Redirect
from kg.extract.wikitext import TEMPLATE, active_text, sections, without_footnotes
from kg.sources.pages import Page, Site

FOOT = 3000
"""Stub and disambiguation notices stand in the lead or this near the last category link or the page's end."""

_CALLED = re.compile(r"\{\{([^{}|]{1,100}+)[|}]")
_REDIRECT = re.compile(r"\s*+[#＃](\w++)\s*+:?\s*+\[\[([^\[\]|\n]++)")


class Extractor:
    """Turns the pages of one wiki into records. Each method may raise `Unparsable`.

    >>> page = Page(1, 0, "Brisk", "'''Brisk''' is a small [[logic language]]. [[Category:Languages]]")
    >>> article = Extractor(Site()).article(page)
    >>> article.hypernyms[0].link, article.categories
    ('Logic language', ('Languages',))
    """

    def __init__(self, site: Site, *, hypernyms: Literal["pattern", "parser"] = "pattern") -> None:
        self.site = site
        self._language = language = language_of(site.language)
        self._markup = markup = Markup(site, language)
        self._categories, self._infoboxes, self._lists = Categories(markup), Infoboxes(markup), Lists(markup)
        self._hypernyms = finder(hypernyms, markup)
        self._notice = lru_cache(NAMES_KEPT)(self._kind_of_notice)
        needs = {
            "hypernyms": language.grammar.copulas,
            "infoboxes": language.code,
            "lists": language.list_titles,
            "stubs": language.code,
        }
        self.missing_signals: tuple[str, ...] = tuple(signal for signal, words in needs.items() if not words)
        """What the wiki's language has no words for. Templates with the English names are still recognised."""

    def _kind_of_notice(self, called: str) -> str | None:
        name = (self._markup.template_title(called) or "").lower()
        if re.fullmatch(self._language.stub_templates, name):
            return "stub"
        return "disambiguation" if re.fullmatch(self._language.disambiguation_templates, name) else None

    def _notices(self, text: str, lead: str, categories: tuple[str, ...]) -> set[str | None]:
        end = text.rfind(categories[-1][1:]) if categories and len(text) > FOOT else -1
        foot = text[max(0, (len(text) if end < 0 else end) - FOOT) :]
        return set(map(self._notice, _CALLED.findall(foot) + _CALLED.findall(lead)))

    def _lead(self, lead: str, text: str) -> tuple[Sentence, str]:
        """Read the lead or, on a page that opens with a heading, the first section."""
        if not lead.startswith("="):
            sentence, prose = read_lead(lead, self._markup)
            if prose:
                return sentence, prose
        first = next((body for level, _, body in sections(text) if level), "")
        return read_lead(without_footnotes(first), self._markup)

    def article(self, page: Page) -> Article:
        text = active_text(page.text)
        end = lead_end(text)
        lead = without_footnotes(text[:end])
        sentence, prose = self._lead(lead, text)
        categories = self._categories.of(text)
        has_templates = "{{" in text
        notices = self._notices(text, lead, categories) if has_templates else set()
        disambiguation = (
            "disambiguation" in notices
            or "__DISAMBIG__" in lead
            or text.find("__DISAMBIG__", -FOOT) >= 0
            or page.title.endswith(self._language.disambiguation_titles)
            or sentence.text.endswith(self._language.disambiguation_sentences)
        )
        is_list = not disambiguation and self._language.is_list(page.title)
        calls = list(TEMPLATE.finditer(lead)) if has_templates else []
        titles = (self._markup.template_title(call[1]) for call in calls)
        return Article(
            sentence=sentence.text,
            lead=prose,
            hypernyms=() if disambiguation or is_list else self._hypernyms(sentence),
            infoboxes=self._infoboxes.find(page.title, calls, text, end) if has_templates else (),
            templates=tuple(dict.fromkeys(title for title in titles if title and not self.infobox_name(title))),
            categories=categories,
            list_members=self._lists.members(page.title, text) if is_list else (),
            is_list=is_list,
            stub="stub" in notices,
            disambiguation=disambiguation,
        )

    def category(self, page: Page) -> Category:
        return self._categories.describe(page.title, active_text(page.text))

    def redirect(self, page: Page) -> Redirect | None:
        """Return where a page redirects to; None if it is no redirect."""
        found = _REDIRECT.match(page.text)
        written = found[2] if found and (page.redirect or found[1].lower() in self._language.redirect_words) else None
        if (target := page.redirect or written) is None:
            return None
        namespace, title, section = self._markup.locate(target)
        if namespace is None or not title:
            return Redirect(ELSEWHERE, target, None)
        return Redirect(namespace, title, self._markup.locate(written)[2] if written else section)

    def infobox_name(self, template_title: str) -> str | None:
        """Return a template's name in lower case without the word for "infobox"; None if it is no infobox."""
        return self._infoboxes.name(template_title)

    def is_maintenance(self, category_name: str) -> bool:
        """Whether a category's name shows that it serves the wiki's editors and says nothing of a subject."""
        return self._categories.is_maintenance(category_name)
