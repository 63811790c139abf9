"""The record that every tagged collection is read into."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

import polars as pl


@dataclass(frozen=True, eq=False)
class Corpus:
    name: str
    """The file's name, for messages."""
    documents: pl.DataFrame
    """id (unique) and title. A document's number is its row."""
    taggings: pl.DataFrame
    """document (its number, UInt32) and tag (as typed), each pair once."""
    texts: Callable[[], Iterator[pl.DataFrame]]
    """Streams batches of document (its number) and text (title and text together; never null)."""
    definitions: Mapping[str, str] = field(default_factory=dict)
    """Tag descriptions that came with the collection."""
