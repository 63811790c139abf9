"""Pack the is-a links between WordNet's nouns into the table that the tag scorer reads.

Usage: python -m benchmarks.pack_wordnet FOLDER    (Debian's wordnet-base puts it at /usr/share/wordnet)
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from kg.taxonomy.tags.hierarchy.dictionary import TABLE

# WordNet lists a word's senses commonest first; later ones mislead more often than they help.
SENSES = 6


def records(path: Path) -> Iterator[str]:
    """The lines of a database file, without its licence and its glosses."""
    return (line.partition("|")[0] for line in path.read_text("utf-8").splitlines() if not line.startswith(" "))


def pack(folder: Path) -> pl.DataFrame:
    """A row for each meaning: its broader meanings (row numbers), its words, and which sense of each word it is."""
    broader = {line[:8]: re.findall(r"@i? (\d{8}) n", line) for line in records(folder / "data.noun")}
    number = {offset: n for n, offset in enumerate(broader)}
    words: dict[str, dict[str, int]] = {offset: {} for offset in broader}
    for fields in map(str.split, records(folder / "index.noun")):
        for sense, offset in enumerate(fields[-int(fields[2]) :][:SENSES]):
            words[offset].setdefault(re.sub(r"[\W_]", "", fields[0]), sense)
    return pl.DataFrame(
        {
            "broader": [[number[offset] for offset in offsets] for offsets in broader.values()],
            "word": [list(senses) for senses in words.values()],
            "sense": [list(senses.values()) for senses in words.values()],
        },
        {"broader": pl.List(pl.Int32), "word": pl.List(pl.String), "sense": pl.List(pl.Int8)},
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    pack(parser.parse_args().folder).write_parquet(TABLE, compression_level=19, statistics=False)
