"""A small Wikipedia, and a graph to link against it."""

import polars as pl

from kg.graph import Articles, Graph, Taxonomy
from kg.index.writer import write_index
from kg.link.external import link_graph
from kg.settings.services import ServiceSettings
from kg.sources.corrections import Correction
from kg.sources.pages import ARTICLE, Page, describe_site
from tests.servers.faults import QUICK

DBR, WD = "http://dbpedia.org/resource/", "http://www.wikidata.org/entity/"
PAGES = {
    "Brisk": ("A language.", "Q900000001"),
    "Brisk lang": ("#REDIRECT [[Brisk]]", None),
    "BriskScript": ("#REDIRECT [[Brisk#Dialects]]", "Q900000002"),
    "Brisk Lite": ("#REDIRECT [[Brisk#Dialects]]", None),
    "Brisk (drink)": ("A drink.", "Q3"),
    "Émile's 100% C++": ("It has no item here.", None),
    "Odd": ("Its item is damaged.", "Q1> <x"),
}


def wiki(folder, host="en.wikipedia.org", category="Category"):
    site = describe_site("Wikipedia", f"https://{host}/wiki/Main_Page", "en", "first-letter", {14: category})
    pages = [
        Page(number, ARTICLE, title, text, properties={"wikibase_item": item} if item else {})
        for number, (title, (text, item)) in enumerate(PAGES.items(), 1)
    ]
    return write_index(site, pages, folder)


def graph_of(concepts=None, articles=(), matches=()):
    """`concepts` maps each key to its article."""
    rows = [(key, *key.split("/", 1), article) for key, article in (concepts or {}).items()]
    table = pl.DataFrame(rows, dict.fromkeys(("key", "origin", "label", "article"), pl.String), orient="row")
    matched = pl.DataFrame(list(matches), Taxonomy().matches.schema, orient="row")
    titles = pl.DataFrame({"title": list(articles)}, {"title": pl.String})
    return Graph(taxonomy=Taxonomy(concepts=table, matches=matched), articles=Articles(titles))


def linked(graph, index, *corrections, **services):
    decisions = [Correction(*row, place=f"corrections.csv row {number}") for number, row in enumerate(corrections, 2)]
    return link_graph(graph, index, decisions, ServiceSettings(**QUICK | services))


def triples(graph, rejected=False):
    rows = graph.links.links.filter(rejected=rejected)
    return set(rows.select(pl.coalesce("concept", "title"), "predicate", "target").iter_rows())
