"""Find the current version of each page, in buckets small enough for memory."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import polars as pl

from kg.index.layout import Table, scan
from kg.index.link_tables import LinkTables
from kg.index.parts import PartFiles

BUCKET_ROWS = 500_000
"""About 150 MB of page entries, which sorting doubles."""
_AGE = ("timestamp", "revision", "part")
"""All null for a page known only from the SQL page table, which therefore gives way to any in the XML."""


@dataclass(frozen=True)
class Current:
    pages: Table
    """One entry for each namespace and title."""
    duplicates: int


def current_pages(parts: Sequence[PartFiles], links: LinkTables, scratch: Path) -> Current:
    """Keep the newest entry of each title, and give it what the SQL tables know.

    Ids do not identify a page here: exports made by other tools often number their pages from 1.
    """
    extracted = _count([part.pages for part in parts])
    count = (extracted + _count(links.titles)) // BUCKET_ROWS + 1
    buckets = [Table(scratch, f"bucket{number}") for number in range(count)]
    frames = (
        pl.read_parquet(part.pages.read_bytes()).with_columns(part=pl.lit(number, pl.UInt32))
        for number, part in enumerate(parts)
    )
    for batch in _batches(chain(frames, links.named_pages())):
        place = batch["title"].hash() % count
        for number, bucket in enumerate(buckets):
            bucket.add(batch.filter(place == number))
    pages, kept = Table(scratch, "current"), 0
    for bucket in buckets:
        entries = bucket.scan().collect().sort("namespace", "title", *_AGE, maintain_order=True)
        entries = entries.unique(["namespace", "title"], keep="last", maintain_order=True)
        kept += entries["part"].count()
        pages.add(links.describe(entries))
    return Current(pages, extracted - kept)


def _count(paths: Sequence[Path]) -> int:
    return sum(scan([path]).select(pl.len()).collect().item() for path in paths)


def _batches(frames: Iterable[pl.DataFrame]) -> Iterator[pl.DataFrame]:
    """Gather frames into batches with the columns of the first."""
    batch: list[pl.DataFrame] = []
    rows = 0
    for frame in frames:
        if rows >= BUCKET_ROWS:
            yield pl.concat(batch, how="diagonal")
            batch, rows = [pl.DataFrame(schema=batch[0].schema)], 0
        batch.append(frame)
        rows += frame.height
    yield pl.concat(batch, how="diagonal")
