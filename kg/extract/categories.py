"""The categories that a page's own text files it in, and what a category page says of itself."""

import re
from functools import lru_cache

from kg.extract.markup import NAMES_KEPT, Markup
from kg.extract.records import Category
from kg.extract.wikitext import TEMPLATE, arguments, without_footnotes
from kg.sources import pages


class Categories:
    def __init__(self, markup: Markup) -> None:
        self._markup, language = markup, markup.language
        self._link = re.compile(
            rf"\[\[(?=[^\[\]|:]{{2,30}}+:) *+{markup.prefix(pages.CATEGORY)} *+:"
            r"([^\[\]|{}<>\n]++)(?:\|[^\[\]]*+)?\]\]"
        )
        self._name = lru_cache(NAMES_KEPT)(lambda written: markup.title(written).partition("#")[0].strip())
        self._maintenance = re.compile(language.maintenance_categories or "(?!)")
        self._main_article = re.compile(language.main_article_sentence or "(?!)")

    def of(self, text: str) -> tuple[str, ...]:
        """Return a page's categories in order. A link that starts with a colon files nothing."""
        return tuple(dict.fromkeys(filter(None, map(self._name, self._link.findall(text)))))

    def is_maintenance(self, name: str) -> bool:
        return bool(self._maintenance.search(name))

    def describe(self, title: str, text: str) -> Category:
        markup, language = self._markup, self._markup.language
        hidden = any(switch in text for switch in language.hidden_switches)
        main_article = redirect = None
        for called, rest in TEMPLATE.findall(without_footnotes(text)):
            name = (markup.template_title(called) or "").lower()
            if name in language.hidden_category_templates:
                hidden = hidden or arguments(rest).get("hidden", "").lower() not in ("no", "false")
            elif name in language.main_article_templates or name in language.category_redirect_templates:
                target = arguments(rest).get("1", "").strip("[]").partition("|")[0]
                if name in language.category_redirect_templates:
                    redirect = redirect or markup.locate(target)[1] or None
                else:
                    main_article = main_article or markup.article(target if target and "{" not in target else title)
        if main_article is None and (sentence := self._main_article.search(text)):
            main_article = markup.article(sentence[1])
        return Category(self.of(text), hidden, main_article, redirect)
