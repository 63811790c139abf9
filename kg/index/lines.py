"""Show what the extractors found: one JSON object for each article."""

import json
from collections.abc import Iterator
from typing import Any

import polars as pl

from kg.extract.words import title_words
from kg.index.columns import nest
from kg.index.importer import Sources, open_index
from kg.index.reader import Index
from kg.sources.pages import HypernymMethod

_LEADING = ("id", "title", "sentence", "hypernyms", "infoboxes", "categories", "list_members")
_TRAILING = ("lemmas", "templates", "is_list", "stub", "disambiguation", "wikidata")


def extract_articles(
    sources: Sources, *, hypernyms: HypernymMethod = "pattern", hidden_categories: bool = False
) -> Iterator[dict[str, Any]]:
    """Yield the signals of each article in dumps or an index, in order of id, as `kg extract` prints them."""
    index = open_index(sources, hypernyms=hypernyms, hidden_categories=hidden_categories)
    return (json.loads(line) for lines in json_lines(index) for line in lines.splitlines())


def json_lines(index: Index) -> Iterator[bytes]:
    """Yield the index's articles as UTF-8 JSON Lines, many lines at a time."""
    for batch in index.article_batches():
        articles = batch.select(*_LEADING, *_TRAILING).collect()
        if articles.is_empty():
            continue
        articles = articles.with_columns(title_words=title_words(articles["title"]))
        before = pl.struct(_LEADING[:4]).struct.json_encode().str.strip_suffix("}")
        after = pl.struct(*_LEADING[5:], "title_words", *_TRAILING).struct.json_encode().str.strip_prefix("{")
        boxes = pl.lit(_infoboxes(articles["infoboxes"]))
        lines = articles.select(
            pl.concat_str(before, pl.lit(',"infoboxes":['), boxes, pl.lit("],"), after, pl.lit("\n"))
        )
        for some in lines.iter_slices(2000):
            yield "".join(some.to_series().to_list()).encode()


def _infoboxes(column: pl.Series) -> pl.Series:
    """Each article's infoboxes as JSON. Polars has no type for an object whose keys vary, so members are joined."""
    boxes = column.explode(empty_as_null=False).struct.unnest().with_row_index("box")
    values = boxes.select("box", "values").explode("values", empty_as_null=False).unnest("values")
    name = pl.struct("field").struct.json_encode().str.strip_prefix('{"field":').str.strip_suffix("}")
    fields = (
        values.with_columns(value=pl.struct("text", "link").struct.json_encode())
        .group_by("box", "field", maintain_order=True)
        .agg(pl.col("value").str.join(","))
        .select("box", member=pl.concat_str(name, pl.lit(":["), "value", pl.lit("]")))
        .group_by("box", maintain_order=True)
        .agg(pl.col("member").str.join(","))
    )
    opening = pl.struct("name", "subject").struct.json_encode().str.strip_suffix("}")
    objects = boxes.join(fields, on="box", how="left", maintain_order="left").select(
        pl.concat_str(opening, pl.lit(',"fields":{'), pl.col("member").fill_null(""), pl.lit("}}"))
    )
    return nest(objects.to_series(), column.list.len()).list.join(",")
