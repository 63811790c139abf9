"""A DBpedia endpoint as a wiki: categories, redirects and descriptions, turned into page records.

Which predicates an endpoint holds changes from release to release, so each is optional.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

import polars as pl
from pyoxigraph import Literal, NamedNode

from kg.errors import InputError
from kg.sources.http import shown
from kg.sources.iris import dbpedia_name, dbpedia_namespace, title_of
from kg.sources.pages import ARTICLE, CATEGORY, TEMPLATE, Page, describe_site
from kg.sources.remote import Member, RemoteWiki
from kg.sources.replies import Replies
from kg.sources.sparql import BATCH, Endpoint, Term, fill

_ONTOLOGY = "http://dbpedia.org/ontology/"
PREDICATES = {
    "dct:subject": NamedNode("http://purl.org/dc/terms/subject"),
    "skos:broader": NamedNode("http://www.w3.org/2004/02/skos/core#broader"),
    "rdfs:comment": NamedNode("http://www.w3.org/2000/01/rdf-schema#comment"),
    **{
        f"dbo:{name}": NamedNode(_ONTOLOGY + name)
        for name in (
            "abstract",
            "description",
            "mainArticleForCategory",
            "wikiPageDisambiguates",
            "wikiPageID",
            "wikiPageRedirects",
            "wikiPageRevisionID",
        )
    },
}
_NAMES = {predicate.value: name for name, predicate in PREDICATES.items()}
_DESCRIPTIONS = ("dbo:abstract", "rdfs:comment", "dbo:description")  # the fullest first
_FACTS = """VALUES ?key { $keys } VALUES ?predicate { $predicates } ?key ?predicate ?object .
FILTER (!isLiteral(?object) || LANG(?object) = "" || LANGMATCHES(LANG(?object), $language))
BIND (CONCAT(STR(?predicate), " ", STR(?object)) AS ?value)"""
_POINTING_AT = "VALUES ?key { $keys } VALUES ?predicate { $predicates } ?value ?predicate ?key ."
_COUNT = """{ SELECT ?key (COUNT(?member) AS ?value)
WHERE { VALUES ?key { $keys } ?member $predicate ?key } GROUP BY ?key }"""
_ANY_CATEGORY = "SELECT ?category WHERE { ?page $predicate ?category FILTER STRSTARTS(STR(?category), $start) } LIMIT 1"
_MARKUP = re.compile(r"[\[\]{}<>|&]|'(?=')|_(?=_)|^[#*:;=!\s]")
Facts = dict[str, list[str]]


class DBpedia(RemoteWiki):
    def __init__(self, endpoint: Endpoint, replies: Replies, edition: str | None) -> None:
        self._endpoint, self._replies = endpoint, replies
        chapter = re.fullmatch(r"([a-z]{2,3})\.dbpedia\.org", urlsplit(endpoint.url).hostname or "")
        edition = edition or (chapter[1] if chapter and chapter[1] != "www" else "en")
        if (namespace := dbpedia_namespace(edition)) is None:
            raise InputError(f"DBpedia has no edition {edition!r}; set services.dbpedia_edition to one such as en.")
        self._namespace = namespace
        category = "Category" if edition == "en" else replies.one("prefix", edition, self._word_for_category)
        self._prefixes = {ARTICLE: "", TEMPLATE: "Template:", CATEGORY: f"{category}:"}
        names = {number: prefix.removesuffix(":") for number, prefix in self._prefixes.items()}
        self.site = describe_site("Wikipedia", f"https://{edition}.wikipedia.org/wiki/", "", "first-letter", names)
        self._found: set[str] = set()

    def _word_for_category(self) -> str:
        query = fill(_ANY_CATEGORY, predicate=PREDICATES["dct:subject"], start=Literal(self._namespace))
        if not (rows := self._endpoint.select(query)):
            where = shown(self._endpoint.url)
            raise InputError(f"{where} has no categories under {self._namespace}; check services.dbpedia_edition.")
        return title_of(rows[0]["category"].removeprefix(self._namespace)).partition(":")[0]

    def pages(self, namespace: int, titles: Sequence[str]) -> list[Page]:
        return [self._page(namespace, title, facts) for title, facts in self._facts(namespace, titles).items() if facts]

    def members(self, categories: Sequence[str]) -> list[Member]:
        found = self._pointing_at(CATEGORY, categories, "dct:subject", "skos:broader")
        return [member for members in found.values() for member in members]

    def sizes(self, categories: Sequence[str]) -> dict[str, int]:
        counts = self._ask("size", _COUNT, CATEGORY, categories, predicate=PREDICATES["dct:subject"])
        return {name: int(count[0]) if count else 0 for name, count in counts.items()}

    def redirects_to(self, articles: Sequence[str]) -> list[Page]:
        found = self._pointing_at(ARTICLE, articles, "dbo:wikiPageRedirects")
        self._found |= {"dbo:wikiPageRedirects"} if any(found.values()) else set()
        return [
            _redirect(ARTICLE, title, target)
            for target, sources in found.items()
            for namespace, title in sources
            if namespace == ARTICLE
        ]

    def qualified(self, names: Sequence[str]) -> list[str]:
        """A search by prefix would scan the whole store, so the disambiguation pages are read."""
        pages = self._facts(ARTICLE, [f"{name}{end}" for name in names for end in ("", " (disambiguation)")])
        meanings = self._titles(
            ARTICLE, (iri for facts in pages.values() for iri in facts["dbo:wikiPageDisambiguates"])
        )
        return [title for title in meanings if title.partition(" (")[0] in names]

    def gaps(self) -> list[str]:
        empty = ", ".join(sorted(PREDICATES.keys() - self._found))
        return [f"{shown(self._endpoint.url)} returned nothing for {empty}."] if empty else []

    def _facts(self, namespace: int, titles: Sequence[str]) -> dict[str, Facts]:
        language = Literal(self.site.language)
        stated = self._ask("facts", _FACTS, namespace, titles, predicates=list(PREDICATES.values()), language=language)
        facts: dict[str, Facts] = {title: defaultdict(list) for title in stated}
        for title, statements in stated.items():
            for predicate, _, value in (statement.partition(" ") for statement in statements):
                facts[title][_NAMES[predicate]].append(value)
                self._found.add(_NAMES[predicate])
        return facts

    def _page(self, namespace: int, title: str, facts: Facts) -> Page:
        if targets := self._titles(namespace, facts["dbo:wikiPageRedirects"]):
            return _redirect(namespace, title, self._prefixes[namespace] + targets[0])
        if namespace == CATEGORY:
            main = self._titles(ARTICLE, facts["dbo:mainArticleForCategory"])
            text = f"{{{{Cat main|1={main[0]}}}}}" if main else ""
        else:
            prose = " ".join(next((facts[name][0] for name in _DESCRIPTIONS if facts[name]), "").split())
            text = _MARKUP.sub(lambda mark: f"&#{ord(mark[0])};", prose)
        return Page(
            _number(facts["dbo:wikiPageID"]) or _made_up_id(namespace, title),
            namespace,
            title,
            text,
            _number(facts["dbo:wikiPageRevisionID"]),
            categories=tuple(self._titles(CATEGORY, facts["skos:broader" if namespace else "dct:subject"])),
            properties={"disambiguation": ""} if facts["dbo:wikiPageDisambiguates"] else {},
        )

    def _pointing_at(self, namespace: int, titles: Sequence[str], *names: str) -> dict[str, list[Member]]:
        predicates = [PREDICATES[name] for name in names]
        found = self._ask(" ".join(names), _POINTING_AT, namespace, titles, predicates=predicates)
        return {title: self._located(iris) for title, iris in found.items()}

    def _ask(
        self, kind: str, pattern: str, namespace: int, titles: Sequence[str], **terms: Term | Sequence[Term]
    ) -> dict[str, list[str]]:
        """Return the pattern's values for each title, whose IRI is the key."""

        def fetch(batch: list[str]) -> dict[str, list[str]]:
            values = defaultdict(list)
            for key, value in self._endpoint.pairs(pattern, keys=map(NamedNode, batch), **terms):
                values[key].append(value)
            return values

        full = self._prefixes[namespace] + pl.lit(pl.Series(titles, dtype=pl.String))
        iris = pl.select(self._namespace + dbpedia_name(full)).to_series().to_list()
        found = self._replies.many(kind, iris, fetch, BATCH)
        return {title: found[iri] or [] for title, iri in zip(titles, iris, strict=True)}

    def _located(self, iris: Iterable[str]) -> list[Member]:
        """Other editions and data sets in the same store are passed over."""
        titles = [title_of(iri.removeprefix(self._namespace)) for iri in iris if iri.startswith(self._namespace)]
        prefix = self._prefixes[CATEGORY]
        return [(CATEGORY if title.startswith(prefix) else ARTICLE, title.removeprefix(prefix)) for title in titles]

    def _titles(self, namespace: int, iris: Iterable[str]) -> list[str]:
        return [title for place, title in self._located(iris) if place == namespace]


def _redirect(namespace: int, title: str, target: str) -> Page:
    return Page(_made_up_id(namespace, title), namespace, title, f"#REDIRECT [[{target}]]", redirect=target)


def _number(values: list[str]) -> int | None:
    return max((int(value) for value in values if re.fullmatch("[0-9]{1,15}", value)), default=None)


def _made_up_id(namespace: int, title: str) -> int:
    """Stable from run to run, and above every real page id."""
    return 2**50 + int.from_bytes(hashlib.sha256(f"{namespace} {title}".encode()).digest()[:6])
