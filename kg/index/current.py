"""Find the current version of each page, in buckets small enough for memory."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from kg.index.layout import Table, scan
from kg.index.link_tables import LinkTables
from kg.index.parts import PartFiles

BUCKET_ROWS = 500_000
"""About 150 MB of page entries, which sorting doubles."""


@dataclass(frozen=True)
class Current:
    pages: Table
    """One entry for each namespace and title."""
    duplicates: int


def current_pages(parts: Sequence[PartFiles], links: LinkTables, scratch: Path) -> Current:
    """Keep the newest entry of each title, and give it what the SQL tables know.

    Ids do not identify a page here: exports made by other tools often number their pages from 1.
    """
    total = sum(scan([part.pages]).select(pl.len()).collect().item() for part in parts)
    buckets = [Table(scratch, f"bucket{number}") for number in range(total // BUCKET_ROWS + 1)]
    for batch in _batches(parts):
        place = batch["title"].hash() % len(buckets)
        for number, bucket in enumerate(buckets):
            bucket.add(batch.filter(place == number))
    pages = Table(scratch, "current")
    for bucket in buckets:
        entries = (
            bucket.scan().collect().sort("namespace", "title", "timestamp", "revision", "part", maintain_order=True)
        )
        pages.add(links.describe(entries.unique(["namespace", "title"], keep="last", maintain_order=True)))
    return Current(pages, total - pages.rows)


def _batches(parts: Sequence[PartFiles]) -> Iterator[pl.DataFrame]:
    frames, rows = [], 0
    for number, part in enumerate(parts):
        frames.append(pl.read_parquet(part.pages.read_bytes()).with_columns(part=pl.lit(number, pl.UInt32)))
        rows += frames[-1].height
        if rows >= BUCKET_ROWS or number == len(parts) - 1:
            yield pl.concat(frames, rechunk=True)
            frames, rows = [], 0
