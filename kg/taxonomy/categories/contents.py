"""What the articles of a wiki say about its categories."""

import polars as pl

from kg.extract.words import singular
from kg.index.reader import Index
from kg.sources.titles import unqualified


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


def _main_articles(index: Index, names: pl.DataFrame, articles: pl.DataFrame) -> pl.DataFrame:
    """name, page_id, article: the article that the category's page names, or else the one of the same name.

    A redirect counts if it leads to an article filed in the category, and so does the name in the singular.
    """
    things = articles.filter("thing").select("title", "categories")
    pages = names.lazy().select("name").join(index.categories(), on="name", how="left").collect()
    spelled = (pl.col("name").str.strip_suffix(pl.col("written")) + pl.col("head")).str.to_lowercase()
    plain = unqualified(pl.col("title")).str.to_lowercase()
    titles = things.lazy().select("title", plain=plain)
    redirects = index.redirects().filter(pl.col("section").is_null()).select(name="title", title="target")

    def if_filed(pairs: pl.LazyFrame) -> pl.LazyFrame:
        return pairs.join(things.lazy(), on="title").filter(pl.col("categories").list.contains(pl.col("name")))

    candidates = [
        pages.lazy().select("name", title="main_article").drop_nulls(),
        pages.lazy().select("name", title="name").join(titles, on="title", how="semi"),
        if_filed(pages.lazy().select("name").join(redirects, on="name")),
        if_filed(names.lazy().select("name", plain=spelled).join(titles, on="plain")),
    ]
    ranked = [table.select("name", "title", rank=rank).collect() for rank, table in enumerate(candidates)]
    best = pl.concat(ranked).sort("rank", "title").unique("name", keep="first")
    return pages.join(best, on="name", how="left").select("name", page_id="id", article="title")


def describe_contents(index: Index, names: pl.DataFrame, articles: pl.DataFrame) -> pl.DataFrame:
    """Add to the parsed names what their articles say.

    size: the articles filed there; defined: those with a hypernym; fitting: those whose hypernym is the category's
    head; called: their first hypernyms; usual: that of at least half of them; page_id; article: the main article, and
    that article's hypernyms, categories and whether it is generic.
    """
    names = names.join(_main_articles(index, names, articles), on="name", how="left", maintain_order="left")
    rows = names.lazy().with_row_index("row").select("row", "name", "head", "article")
    defined = (pl.col("hypernyms").list.len() > 0) & pl.col("title").ne_missing(pl.col("article"))
    filed = (
        articles.lazy()
        .select("title", "hypernyms", name="categories")
        .explode("name")
        .join(rows, on="name")
        .select(
            "row",
            fitting=defined & pl.col("hypernyms").list.contains(pl.col("head")),
            usual=pl.when(defined).then(pl.col("hypernyms").list.first()).cast(pl.Categorical),
        )
        .collect(engine="streaming")
    )
    counts = filed.group_by("row").agg(
        size=pl.len(),
        defined=pl.col("usual").count(),
        fitting=pl.col("fitting").sum(),
        called=pl.col("usual").drop_nulls().unique().cast(pl.String),
    )
    usual = (
        filed.drop_nulls("usual")
        .group_by("row", "usual")
        .len()
        .filter(pl.col("len") >= 2)
        .join(counts.select("row", "defined"), on="row")
        .filter(2 * pl.col("len") >= pl.col("defined"))
        .group_by("row")
        .agg(pl.col("usual").cast(pl.String).min())
    )
    about = articles.select("hypernyms", "generic", "categories", article="title")
    facts = (
        rows.select("row", "article")
        .collect()
        .join(about.filter(pl.col("article").is_in(names["article"].implode())), on="article", how="left")
        .join(counts, on="row", how="left")
        .join(usual, on="row", how="left")
        .with_columns(pl.col("size", "defined", "fitting").fill_null(0))
    )
    return names.hstack(facts.sort("row").drop("row", "article"))
