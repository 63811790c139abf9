"""What a Wikipedia page is called in DBpedia and in Wikidata."""

import polars as pl

from kg.index.reader import Index
from kg.settings.services import ServiceSettings
from kg.sources.iris import ITEM, WIKIDATA, dbpedia_name, dbpedia_namespace
from kg.sources.pages import CATEGORY, Site

_COLUMNS = dict.fromkeys(("page", "target_label", "dataset", "target"), pl.String)


def article_targets(titles: pl.Series, index: Index | None, settings: ServiceSettings) -> pl.DataFrame:
    """Return page (the title given), target_label, dataset and target: up to two rows a title.

    A plain redirect stands for its target. One that points at a section, or has an item of its own, names another
    thing: it gets only that item, since DBpedia merely redirects it. A wiki that is not Wikipedia gets no rows,
    for its titles and its Wikibase ids are its own.
    """
    if index is None or not index.site.wikipedia or titles.is_empty():
        return pl.DataFrame(schema=_COLUMNS)
    pages = _resolved(titles.drop_nulls().unique().sort(), index)
    missing = pages.filter(pl.col("wikidata").is_null())["target_label"]
    if settings.wikidata and not missing.is_empty():
        from kg.link.wikidata import items_of_articles

        found = items_of_articles(missing.unique().sort().to_list(), index.site, settings)
        pages = pages.with_columns(pl.col("wikidata").fill_null(_looked_up(pl.col("target_label"), found)))
    return _targets(pages, index.site, pl.when("article").then("target_label"))


def category_targets(names: pl.Series, site: Site, settings: ServiceSettings) -> pl.DataFrame:
    """Return the same columns for categories. Their own items stand for wiki pages, so only a main topic is linked."""
    if not site.wikipedia or names.is_empty():
        return pl.DataFrame(schema=_COLUMNS)
    prefix = f"{site.namespaces.get(CATEGORY, 'Category')}:"
    pages = names.unique().sort().to_frame("page").with_columns(target_label=prefix + pl.col("page"))
    found: dict[str, str] = {}
    if settings.wikidata:
        from kg.link.wikidata import topics_of_categories

        found = topics_of_categories(pages["target_label"].to_list(), site, settings)
    pages = pages.with_columns(wikidata=_looked_up(pl.col("target_label"), found))
    labelled = pl.when(dataset="dbpedia").then("target_label")
    return _targets(pages, site, pl.col("target_label")).with_columns(labelled)


def _looked_up(title: pl.Expr, found: dict[str, str]) -> pl.Expr:
    return title.replace_strict(found, default=None, return_dtype=pl.String) if found else pl.lit(None, pl.String)


def _resolved(titles: pl.Series, index: Index) -> pl.DataFrame:
    """Return page, target_label, wikidata and article (whether it is one) for each title that the wiki has."""
    redirects = index.redirects().filter(pl.col("title").is_in(titles.implode())).collect()
    apart = pl.col("section").is_not_null() | pl.col("wikidata").is_not_null()
    followed = (
        titles.to_frame("page")
        .join(redirects.filter(~apart).select("target", page="title"), on="page", how="left")
        .select("page", target_label=pl.coalesce("target", "page"))
    )
    articles = index.articles(followed["target_label"].unique()).select("wikidata", target_label="title").collect()
    return pl.concat(
        [
            followed.join(articles, on="target_label").with_columns(article=True),
            redirects.filter(apart).select(page="title", target_label="title", wikidata="wikidata", article=False),
        ]
    )


def _targets(pages: pl.DataFrame, site: Site, dbpedia_title: pl.Expr) -> pl.DataFrame:
    namespace = pl.lit(dbpedia_namespace(site.wikipedia), pl.String)
    item = pl.col("wikidata").str.to_uppercase().str.extract(f"^({ITEM})$")
    return (
        pages.select("page", "target_label", dbpedia=namespace + dbpedia_name(dbpedia_title), wikidata=WIKIDATA + item)
        .unpivot(index=["page", "target_label"], variable_name="dataset", value_name="target")
        .drop_nulls("target")
    )
