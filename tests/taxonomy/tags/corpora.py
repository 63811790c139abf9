"""Corpora written as {"tag, tag": number of documents}."""

import polars as pl

from kg.settings import Settings
from kg.sources.corpus import Corpus
from kg.taxonomy.tags import profile_tags, tag_taxonomy


def corpus_of(counts, texts=None):
    cells = [cell for cell, count in counts.items() for _ in range(count)]
    rows = pl.DataFrame({"cell": cells}).with_row_index("document")
    text = rows.select(
        "document", text=pl.col("cell").replace_strict(texts or {}, default=None, return_dtype=pl.String)
    )
    return Corpus(
        "corpus.csv",
        rows.select(id=pl.col("document").cast(pl.String), title=pl.lit(None, pl.String)),
        rows.select("document", tag=pl.col("cell").str.split(", ")).explode("tag"),
        lambda: iter([text.drop_nulls()]),
    )


def taxonomy_of(counts, texts=None, *, method="default", seed=0, **tags):
    settings = Settings(method=method, seed=seed, tags=tags)
    return tag_taxonomy(profile_tags(corpus_of(counts, texts), [], settings), settings)


def themes(count, size):
    """Unconnected themes, in each of which every tag appears with the theme's hub and with the next tag."""
    return {f"hub{t}, t{t}x{n}, t{t}x{(n + 1) % size}": 10 for t in range(count) for n in range(size)}
