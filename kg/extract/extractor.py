"""All extractors for one wiki."""

import re
from typing import Literal

from kg.extract.records import Article, Category, Hypernym, Redirect
from kg.sources.pages import CATEGORY, Page, Site


class Extractor:
    def __init__(self, site: Site, *, hypernyms: Literal["pattern", "parser"] = "pattern") -> None:
        self.site = site
        self.missing_signals: tuple[str, ...] = ()
        self._category = re.compile(rf"\[\[ *(?i:category|{site.namespaces.get(CATEGORY, 'category')}) *:([^\[\]|\n]+)")

    def _categories(self, text: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self.site.title, self._category.findall(text))))

    def article(self, page: Page) -> Article:
        lead = page.text.partition("\n==")[0]
        for _ in range(3):
            lead = re.sub(r"\{\{[^{}]*\}\}|<ref[^<]*</ref>|\[\[Category:[^\]]*\]\]", "", lead)
        lead = re.sub(r"\[\[(?:[^\[\]|]*\|)?|\]\]|''+", "", lead).strip()
        sentence = lead.partition(". ")[0]
        found = re.search(r" (?:is|was) an? (.*?(\w+))(?:[,.]|$| (?:of|in|for|that|which|by|from|\w+ed) )", sentence)
        hypernyms = (Hypernym(found[2], found[1], None, "instance"),) if found else ()
        return Article(sentence, lead, hypernyms, (), (), self._categories(page.text), (), False, False, False)

    def category(self, page: Page) -> Category:
        return Category(self._categories(page.text), "__HIDDENCAT__" in page.text, None, None)

    def redirect(self, page: Page) -> Redirect | None:
        found = re.match(r"(?i)\s*#redirect\s*:?\s*\[\[([^\]|]+)", page.text)
        target, _, section = (found[1] if found else page.redirect or "").partition("#")
        if page.namespace:
            target = target.partition(":")[2]
        return Redirect(page.namespace, self.site.title(target), section or None) if target else None

    def infobox_name(self, template_title: str) -> str | None:
        return template_title[8:].lower() if template_title.startswith("Infobox ") else None

    def is_maintenance(self, category_name: str) -> bool:
        return category_name.endswith(" stubs")
