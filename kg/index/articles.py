"""The article tables: rows gathered from the parts in order of id, with links and infobox names resolved."""

from collections.abc import Callable, Iterator, Sequence

import polars as pl

from kg.index.categories import Categories
from kg.index.columns import nest
from kg.index.layout import Table
from kg.index.parts import PartFiles
from kg.index.redirects import Redirects

GROUP_BYTES = 100_000_000
"""The weight of the articles that are joined at once, and so of one file. The joins take a few times this."""
_GATHERED = ("id", "title", "revision", "wikidata")


def article_groups(pages: Table, parts: Sequence[PartFiles], scratch: Table) -> Iterator[pl.DataFrame]:
    """Yield the current articles in order of id, a group at a time, and at least one group."""
    for entries in pages.frames():
        own = entries.filter(pl.col("row").is_not_null(), pl.col("target").is_null())
        scratch.add(own.select(*_GATHERED, "disambiguation", "part", "row", "weight").sort("id"))
    weights = scratch.scan().select("id", "weight").collect().sort("id")
    ranges = weights.group_by(group=pl.col("weight").cum_sum() // GROUP_BYTES).agg(last=pl.col("id").max())
    del weights
    after = -1
    for last in ranges["last"].unique().sort().to_list() or [0]:
        yield _gather(scratch.scan().filter(pl.col("id").is_between(after + 1, last)).collect(), parts)
        after = last


def _gather(entries: pl.DataFrame, parts: Sequence[PartFiles]) -> pl.DataFrame:
    frames = []
    for own in entries.partition_by("part") or [entries]:
        found = pl.read_parquet(parts[own["part"][0] if own.height else 0].articles.read_bytes())[own["row"]]
        frames.append(
            own.select(_GATHERED).hstack(found.with_columns(pl.col("disambiguation") | own["disambiguation"]))
        )
    return pl.concat(frames).sort("id", "title")


def name_infoboxes(articles: pl.DataFrame, templates: Redirects, name_of: Callable[[str], str | None]) -> pl.DataFrame:
    """Name each infobox after the template that its own redirects to, and drop the candidates that are none."""
    boxes = _items(articles["infoboxes"]).struct.unnest()
    targets = templates.targets(pl.concat([boxes["template"], _items(articles["templates"])]))
    names = {title: name for title, target in targets.items() if (name := name_of(target))}
    template = pl.col("template")
    boxes = boxes.with_columns(
        template.replace(targets), name=template.replace_strict(names, default=pl.col("name"), return_dtype=pl.String)
    )
    named = nest(boxes.to_struct(), articles["infoboxes"].list.len())
    return articles.with_columns(
        infoboxes=named.list.filter(pl.element().struct.field("name") != ""),
        templates=nest(_items(articles["templates"]).replace(targets), articles["templates"].list.len()),
    )


def resolve_links(articles: pl.DataFrame, redirects: Redirects) -> pl.DataFrame:
    """Replace each link of a hypernym, an infobox value or a list member by the article that it leads to."""
    boxes = _items(articles["infoboxes"]).struct.unnest()
    columns = [articles["hypernyms"], articles["list_members"], boxes["values"]]
    flat = [_items(column).struct.unnest() for column in columns]
    link = pl.col("link").replace(redirects.synonyms(pl.concat([items["link"] for items in flat])))
    hypernyms, members, values = (
        nest(items.with_columns(link).to_struct(), column.list.len())
        for items, column in zip(flat, columns, strict=True)
    )
    infoboxes = nest(boxes.with_columns(values=values).to_struct(), articles["infoboxes"].list.len())
    return articles.with_columns(hypernyms=hypernyms, list_members=members, infoboxes=infoboxes)


def file_articles(articles: pl.DataFrame, categories: Categories) -> tuple[pl.DataFrame, pl.DataFrame]:
    """Return the articles with clean `categories` and `hidden_categories`, and the filings."""
    filings = categories.clean(articles.select("title", category="categories"))
    category, hidden = pl.col("category"), pl.col("hidden")
    lists = filings.group_by("title").agg(
        categories=category.filter(~hidden), hidden_categories=category.filter(hidden)
    )
    lists = articles.select("title").join(lists, on="title", how="left", maintain_order="left")
    return articles.with_columns(lists.select(pl.exclude("title").fill_null([]).list.sort())), filings


def listings(articles: pl.DataFrame) -> pl.DataFrame:
    lists = articles.select(list="title", member="list_members").filter(pl.col("member").list.len() > 0)
    return lists.explode("member").unnest("member").select("list", pl.col("link").alias("title"), "text", "section")


def _items(lists: pl.Series) -> pl.Series:
    return lists.explode(empty_as_null=False)
