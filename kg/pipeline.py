"""The build, stage by stage: sources -> extract -> index -> taxonomy, classify -> graph -> link -> export.

Each branch imports its stages when it runs, so that a tag build never loads a wiki's libraries.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from kg.export.describe import describe
from kg.export.release import release
from kg.export.stored import load_graph
from kg.export.writer import write_export
from kg.folder import ExportFolder
from kg.graph import Graph
from kg.progress import step
from kg.settings import Settings
from kg.settings.base import is_url
from kg.settings.project import corrections_file
from kg.sources.corrections import Correction, read_corrections
from kg.taxonomy.curate import curate

if TYPE_CHECKING:
    from kg.index.reader import Index
    from kg.sources.examples import Example


def run(settings: Settings) -> Graph:
    """Build the graph and publish it in the export folder."""
    folder = ExportFolder(settings.output)
    folder.check_free()
    corrections = read_corrections(corrections_file(settings))
    examples = _examples(settings, corrections)
    index = _index(settings, examples)
    graph = _from_wiki(index, examples, settings) if index else Graph(describe(settings))
    if settings.tags.file:
        graph = _add_tags(graph, index, corrections, settings)
    with step("Tidying the hierarchy"):
        graph = curate(graph, corrections)
    if index or any(correction.action.endswith("link") for correction in corrections):
        graph = _add_links(graph, index, corrections, settings)
    with folder.locked():
        follows = folder.is_export() and not settings.publish.fresh
        graph = release(graph, load_graph(folder.path, "taxonomy") if follows else None)
        write_export(graph, folder, settings.publish.formats)
    return graph


def _examples(settings: Settings, corrections: list[Correction]) -> list[Example]:
    if not settings.classify.examples:
        return []
    from kg.sources.examples import read_examples

    return read_examples(settings.classify.examples, settings.classify.class_name, corrections)


def _index(settings: Settings, examples: list[Example]) -> Index | None:
    if settings.services.dbpedia or any(map(is_url, settings.wiki.sources)):
        from kg.index.live import fetch_index

        return fetch_index(settings, [example.name for example in examples])
    if settings.wiki.sources:
        from kg.index.importer import open_sources

        return open_sources(settings.wiki)
    return None


def _from_wiki(index: Index, examples: list[Example], settings: Settings) -> Graph:
    from kg.index.scope import find_scope
    from kg.taxonomy.categories import category_taxonomy, domain_taxonomy

    scope = find_scope(index, settings.wiki.roots, settings.wiki.depth)
    if scope.articles.height > settings.wiki.max_articles:
        from kg.classify import too_large

        raise too_large(index, scope, examples, settings.wiki.max_articles)
    graph = Graph(describe(settings, index.site, scope.roots, examples))
    if not examples:
        with step("Building the category taxonomy"):
            return category_taxonomy(graph, index, scope, settings)
    from kg.classify import classify

    with step("Classifying articles"):
        graph = replace(graph, classification=classify(index, scope, examples, settings))
    with step("Building the domain's taxonomy"):
        return domain_taxonomy(graph, index, scope, settings)


def _add_tags(graph: Graph, index: Index | None, corrections: list[Correction], settings: Settings) -> Graph:
    from kg.sources.tags import read_corpus
    from kg.taxonomy.tags import profile_tags, tag_taxonomy

    with step("Reading the tagged collection"):
        tags = profile_tags(read_corpus(settings.tags), corrections, settings)
    if not index:
        with step("Building the tag taxonomy"):
            taxonomy, documents = tag_taxonomy(tags, settings)
        return replace(graph, taxonomy=taxonomy, documents=documents)
    from kg.link.tag_classes import place_under_classes
    from kg.link.tags import match_tags

    with step("Matching tags to articles"):
        matches = match_tags(tags, index, corrections, settings.tags.language)
    with step("Building the tag taxonomy"):
        taxonomy, documents = tag_taxonomy(tags, settings, hints=matches.hints)
    graph = replace(graph, taxonomy=graph.taxonomy + matches.enrich(taxonomy), documents=documents)
    return graph if settings.method == "paper" else place_under_classes(graph)


def _add_links(graph: Graph, index: Index | None, corrections: list[Correction], settings: Settings) -> Graph:
    from kg.link.articles import describe_articles
    from kg.link.external import link_graph

    with step("Linking"):
        described = describe_articles(graph, index) if index else graph
        return link_graph(described, index, corrections, settings.services)
