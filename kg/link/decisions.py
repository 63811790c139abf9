"""The user's `link` and `not-link` corrections, applied to the links that a build found."""

import logging
import re
from collections.abc import Sequence

import polars as pl
from pyoxigraph import NamedNode

from kg.errors import InputError
from kg.graph import Graph, Links
from kg.graph.links import BY_HAND
from kg.graph.lookup import best_named, concept_names
from kg.index.reader import Index
from kg.link.targets import article_targets
from kg.settings.services import ServiceSettings
from kg.sources.corrections import Correction
from kg.sources.iris import DBPEDIA_RESOURCE, ITEM, WIKIDATA, dbpedia_name, title_of
from kg.sources.pages import CATEGORY

logger = logging.getLogger(__name__)
Subject = tuple[str | None, str | None]
"""A concept's key, or else an article's title."""
Target = tuple[str, str | None, str | None]
"""IRI, dataset and label."""

_ITEM_AS_TYPED = re.compile(rf"(?:https?://(?:www\.|m\.)?wikidata\.org/(?:entity|wiki)/|wd:)?({ITEM})(?:[?#].*)?")
_RESOURCE_AS_TYPED = re.compile(r"https?://((?:[a-z-]+\.)?dbpedia\.org)/(?:resource|page)/(.+)")
_IRI_AS_TYPED = re.compile(r"[a-z][a-z0-9+.-]*://|urn:|wd:Q", re.IGNORECASE)


def apply_decisions(
    links: pl.DataFrame, decisions: Sequence[Correction], graph: Graph, index: Index | None, settings: ServiceSettings
) -> pl.DataFrame:
    """Return the links with the decided ones first: rejections, then confirmations, so that a rejection holds.

    A confirmed link replaces those of the same kind that were found from its subject to the same dataset.
    """
    named = _named({decision.subject for decision in decisions}, graph)
    titles = {decision.object: _title(decision.object, index) for decision in decisions}
    known = article_targets(pl.Series(list(titles.values()), dtype=pl.String), index, settings)
    of_title = known.sort("target").select("page", "target", "dataset", "target_label").rows_by_key("page")
    rows = []
    for decision in decisions:
        title = titles[decision.object]
        targets = of_title.get(title) or _typed_target(decision)
        if decision.subject not in named:
            logger.warning("%s: no concept or article is called %r; skipped.", decision.place, decision.subject)
        elif not targets and index and index.site.wikipedia:
            logger.warning("%s: DBpedia and Wikidata have nothing known as %r; skipped.", decision.place, title)
        rows += [
            (concept, article, *target, _predicate(concept, target[0], index), decision.action == "not-link")
            for concept, article in _subjects(decision, named.get(decision.subject, []), by_title=title in of_title)
            for target in targets
        ]
    columns = dict.fromkeys(("concept", "title", "target", "dataset", "target_label", "predicate"), pl.String)
    decided = pl.DataFrame(rows, schema={**columns, "rejected": pl.Boolean}, orient="row")
    return _merged(links, decided.with_columns(confidence=1.0, justification=pl.lit(BY_HAND)))


def _merged(links: pl.DataFrame, decided: pl.DataFrame) -> pl.DataFrame:
    rejected, confirmed = decided.filter("rejected"), decided.filter(~pl.col("rejected"))
    # What is refused is the link as it would have been written.
    rejected = rejected.with_columns(pl.col("predicate").replace("skos:exactMatch", "skos:closeMatch"))
    slot = ["concept", "title", "dataset", "focus"]
    focus = (pl.col("predicate") == "foaf:focus").alias("focus")
    kept = links.with_columns(focus).join(
        confirmed.with_columns(focus), on=slot, how="anti", nulls_equal=True, maintain_order="left"
    )
    return pl.concat([Links(part).links for part in (rejected, confirmed, kept.drop("focus"))])


def _subjects(decision: Correction, named: list[Subject], *, by_title: bool) -> list[Subject]:
    """A name that is both a concept's and an article's means the concept.

    It means the article too where an IRI is rejected, so that the rejection holds, or where the article is that
    concept's. An article is never linked to another article.
    """
    concepts: list[Subject] = [(key, None) for key, _ in named if key]
    articles = [(key, title) for key, title in named if not key]
    if decision.action == "not-link":
        return concepts if concepts and by_title else concepts + articles
    own = {title for key, title in named if key}
    return concepts + [article for article in articles if not by_title and (not concepts or article[1] in own)]


def _named(names: set[str], graph: Graph) -> dict[str, list[Subject]]:
    """Find each name among concepts and articles. A concept comes with the title of its article."""
    articles = graph.articles.articles.select(name="title", concept=pl.lit(None, pl.String), rank=1, title="title")
    about = graph.taxonomy.concepts.select(concept="key", title="article")
    known = pl.concat([concept_names(graph.taxonomy).join(about, on="concept"), articles])
    return best_named(known, names).rows_by_key("typed")


def _title(text: str, index: Index | None) -> str | None:
    """Return the title that a correction's object gives, as such or as the URL of one of the wiki's pages."""
    if index is None:
        return None
    if index.site.pages and text.startswith(index.site.pages):
        return index.site.title(title_of(text.removeprefix(index.site.pages).partition("#")[0]))
    return None if _IRI_AS_TYPED.match(text) else index.site.title(text)


def article_meant(text: str, index: Index) -> str | None:
    """Like `_title`, and also the title behind a DBpedia IRI."""
    if resource := _RESOURCE_AS_TYPED.fullmatch(text):
        return title_of(resource[2])
    return _title(text, index)


def is_outside(text: str) -> bool:
    """Whether a correction's object names something beyond the wiki, which then need not have an article."""
    return bool(_ITEM_AS_TYPED.fullmatch(text) or _RESOURCE_AS_TYPED.fullmatch(text))


def _typed_target(decision: Correction) -> list[Target]:
    """Read an IRI. People copy the address of the page that shows a thing, which is not the thing's IRI."""
    if item := _ITEM_AS_TYPED.fullmatch(decision.object):
        return [(WIKIDATA + item[1], "wikidata", None)]
    if resource := _RESOURCE_AS_TYPED.fullmatch(decision.object):
        title = title_of(resource[2])
        return [(f"http://{resource[1]}/resource/{pl.select(dbpedia_name(pl.lit(title))).item()}", "dbpedia", title)]
    if not _IRI_AS_TYPED.match(decision.object):
        return []
    try:
        return [(NamedNode(decision.object).value, None, None)]
    except ValueError as error:
        raise InputError(f"{decision.place}: {decision.object!r} is not an IRI ({error}); correct it.") from None


def _predicate(concept: str | None, target: str, index: Index | None) -> str:
    if concept is None:
        return "owl:sameAs"
    resource = DBPEDIA_RESOURCE.match(target)
    local = index.site.namespaces.get(CATEGORY, "Category") if index else "Category"
    if resource and not title_of(target[resource.end() :]).startswith(("Category:", f"{local}:")):
        return "foaf:focus"
    return "skos:exactMatch"
