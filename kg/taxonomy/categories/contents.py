"""What the articles of a wiki say about its categories."""

import polars as pl

from kg.extract.words import singular
from kg.index.reader import Index


def read_articles(index: Index, titles: pl.Series | None) -> pl.DataFrame:
    """title, thing (no list or disambiguation page), hypernyms (singular heads), generic, categories.

    An article is generic if it defines a kind of thing, as in "A compiler is a program".
    """
    hypernym = pl.element().struct
    articles = (
        index.articles(titles)
        .select(
            "title",
            "categories",
            thing=~(pl.col("is_list") | pl.col("disambiguation")),
            hypernyms=pl.col("hypernyms").list.eval(hypernym.field("head").str.to_lowercase()),
            generic=pl.col("hypernyms").list.eval(hypernym.field("relation") == "subclass").list.any(),
        )
        .collect(engine="streaming")
    )
    heads = articles["hypernyms"].explode().drop_nulls().unique()
    bases = pl.Series([singular(head, index.site.language) for head in heads], dtype=pl.String)
    return articles.with_columns(pl.col("hypernyms").list.eval(pl.element().replace(heads, bases)))


def filings_of(articles: pl.DataFrame, names: pl.Series) -> pl.DataFrame:
    """title, name, and the articles' other columns: each of these articles in each of these categories."""
    filed = articles.lazy().explode("categories").rename({"categories": "name"})
    return filed.filter(pl.col("name").is_in(names.implode())).collect(engine="streaming")


def main_articles(index: Index, names: pl.DataFrame, articles: pl.DataFrame) -> pl.DataFrame:
    """name, page_id, article: the article that the category's page names, or else the one of the same name.

    A redirect counts if it leads to an article filed in the category, and so does the name in the singular.
    """
    things = articles.lazy().filter("thing")
    wanted = names.lazy().select("name", "written", "head").join(index.categories(), on="name", how="left")
    renamed = wanted.join(index.redirects().filter(pl.col("section").is_null()), left_on="name", right_on="title")
    spelled = pl.col("name").str.strip_suffix(pl.col("written")) + pl.col("head")
    filed = filings_of(articles.filter("thing").select("title", "categories"), names["name"]).lazy()
    plain = pl.col("title").str.replace(r" \([^()]*\)$", "").str.to_lowercase()
    candidates = [
        wanted.select("name", title="main_article").drop_nulls(),
        wanted.select("name", title="name").join(things, on="title", how="semi"),
        renamed.select("name", title="target").join(filed, on=["name", "title"], how="semi"),
        filed.join(wanted, on="name").filter(plain == spelled.str.to_lowercase()).select("name", "title"),
    ]
    ranked = pl.concat([table.with_columns(rank=rank) for rank, table in enumerate(candidates)])
    best = ranked.sort("rank", "title").unique("name", keep="first")
    found = wanted.join(best, on="name", how="left").select("name", page_id="id", article="title")
    return found.collect()


def describe_contents(index: Index, names: pl.DataFrame, articles: pl.DataFrame) -> pl.DataFrame:
    """Add to the parsed names what their articles say.

    size: the articles filed there; defined: those with a hypernym; fitting: those whose hypernym is the category's
    head; usual: the hypernym of at least half of them; page_id; article: the main article, and that article's
    hypernyms, categories and whether it is generic.
    """
    mains = main_articles(index, names, articles)
    filed = (
        filings_of(articles, names["name"])
        .lazy()
        .join(names.lazy().select("name", "head"), on="name")
        .join(mains.lazy().select("name", "article"), on="name")
        .with_columns(defined=(pl.col("hypernyms").list.len() > 0) & pl.col("title").ne_missing(pl.col("article")))
    )
    counts = filed.group_by("name").agg(
        size=pl.len(),
        defined=pl.col("defined").sum(),
        fitting=(pl.col("defined") & pl.col("hypernyms").list.contains(pl.col("head"))).sum(),
    )
    usual = (
        filed.filter("defined")
        .group_by("name", usual=pl.col("hypernyms").list.first())
        .len()
        .filter(pl.col("len") >= 2, 2 * pl.col("len") >= pl.col("len").sum().over("name"))
        .group_by("name")
        .agg(pl.col("usual").min())
    )
    about = articles.lazy().select("hypernyms", "generic", "categories", article="title")
    facts = (
        mains.lazy()
        .join(about, on="article", how="left")
        .join(counts, on="name", how="left")
        .join(usual, on="name", how="left")
        .with_columns(pl.col("size", "defined", "fitting").fill_null(0))
        .collect(engine="streaming")
    )
    return names.join(facts, on="name", how="left", maintain_order="left")
