"""Read a tagged collection."""

import polars as pl

from kg.settings.tags import TagSettings
from kg.sources.corpus import Corpus


def read_corpus(settings: TagSettings) -> Corpus:
    assert settings.file
    rows = pl.read_ndjson(settings.file).with_row_index("document")
    taggings = rows.select("document", tag="tags").explode("tag").drop_nulls().unique(maintain_order=True)
    texts = rows.select("document", text=pl.concat_str("title", "text", separator="\n", ignore_nulls=True))
    return Corpus(settings.file.name, rows.select("id", "title"), taggings, lambda: texts.iter_slices(50_000))
