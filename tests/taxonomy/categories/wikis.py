"""Small wikis, and domain builds whose members are given so that no classifier is involved."""

import polars as pl

from kg.graph import Classification, Graph, Scheme
from kg.index.importer import open_sources
from kg.index.scope import find_scope
from kg.link.articles import describe_articles
from kg.settings import Settings
from kg.settings.wiki import WikiSettings
from kg.taxonomy.categories import category_taxonomy, domain_taxonomy
from kg.taxonomy.curate import curate
from tests.support import write_dump


def filed(*categories):
    return "".join(f"\n[[Category:{category}]]" for category in categories)


def tree(edges):
    """Turn (child, parent) pairs into category pages."""
    pages = {}
    for child, parent in edges:
        pages[f"Category:{child}"] = pages.get(f"Category:{child}", "") + filed(parent)
    return pages


def article(title, definition, *categories, infobox=""):
    return {title: f"{infobox}\n'''{title}''' is {definition}.{filed(*categories)}"}


def build(folder, pages, members=None, *, roots=(), language="en", corrections=(), **settings):
    """`members` maps each class to its titles; without it the whole category taxonomy is built."""
    index = open_sources(WikiSettings(sources=(str(write_dump(folder / "wiki.xml", pages, language=language)),)))
    scope = find_scope(index, roots, 8)
    graph, stage = Graph(scheme=Scheme(roots=scope.roots, language=language)), category_taxonomy
    if members is not None:
        rows = [
            (name, title, 0.9 if title in titles else 0.1, title in titles, "As the test says.")
            for name, titles in members.items()
            for title in scope.articles["title"]
        ]
        verdicts = pl.DataFrame(rows, ["name", "title", "score", "member", "reason"], orient="row")
        classes = pl.DataFrame({"name": list(members), "threshold": 0.5})
        graph, stage = Graph(graph.scheme, classification=Classification(classes, verdicts)), domain_taxonomy
    return describe_articles(curate(stage(graph, index, scope, Settings(**settings)), corrections), index)


def edges(graph):
    """Return {(child's label, parent's label): kind}."""
    label = dict(graph.taxonomy.concepts["key", "label"].rows())
    return {
        (label[low], label[high]): kind for low, high, kind in graph.taxonomy.edges["child", "parent", "kind"].rows()
    }


def typed(graph, label):
    keys = graph.taxonomy.concepts.filter(label=label)["key"].implode()
    return set(graph.membership.members.filter(pl.col("concept").is_in(keys))["title"])


DRIFT = {
    **tree(
        [
            ("Logic programming languages", "Programming languages"),
            ("Brisk (programming language)", "Programming languages"),
            ("Video games written in Brisk", "Brisk (programming language)"),
            ("Programming languages by year", "Programming languages"),
            ("Programming languages created in 2011", "Programming languages by year"),
        ]
    ),
    **article("Brisk", "a logic programming language", "Logic programming languages", "Brisk (programming language)"),
    **article(
        "Clause", "a programming language", "Logic programming languages", "Programming languages created in 2011"
    ),
    **article("Dart", "a programming language", "Programming languages created in 2011"),
    **article("Moth Racer", "a video game", "Video games written in Brisk"),
}
DRIFT["Category:Brisk (programming language)"] += "\n{{Cat main|Brisk}}"
LANGUAGES = {"Language": {"Brisk", "Clause", "Dart"}}
