"""Time and memory of a whole tag build on synthetic corpora of growing size.

Usage: python -m benchmarks.tag_scale [--documents 300000 3000000] [--tags 30000]

Tags form a tree and are used with a long tail. A document takes a tag, sometimes its parent, and a few of its
relatives and of the popular tags. Its text mixes their names with words of the topic and common words.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import polars as pl

from benchmarks.measure import KG, measure, print_table
from kg.export.stored import load_graph

BATCH, BRANCHING, WORDS, WORDS_A_DOCUMENT, SEED = 100_000, 8, 200_000, 50, 0


def made_up_words(count, random):
    syllables = np.array([consonant + vowel for consonant in "bdfgklmnprtvz" for vowel in "aeiou"])
    numbers = random.choice(len(syllables) ** 4, count, replace=False)
    parts = np.unravel_index(numbers, (len(syllables),) * 4)
    return pl.select(pl.concat_str(pl.Series(syllables[part]) for part in parts)).to_series()


def long_tailed(size, shape, random):
    """Numbers below `size`, each about as likely as 1 / (number + 1)."""
    return (np.exp(random.random(shape) * np.log(size + 1)) - 1).astype(np.int64)


def write_corpus(path, documents, tags):
    """Each tag is the first tag of documents / tags documents, so all are kept if that is ten or more."""
    random = np.random.default_rng(SEED)
    words = made_up_words(WORDS + tags, random)
    with open(path, "wb") as file:
        for start in range(0, documents, BATCH):
            numbers = np.arange(start, min(start + BATCH, documents))
            size, first = len(numbers), numbers % tags
            parent = np.maximum(first - 1, 0) // BRANCHING
            sibling = np.minimum(parent * BRANCHING + random.integers(1, BRANCHING + 1, size), tags - 1)
            popular = long_tailed(tags, (2, size), random)
            chosen = np.column_stack([first, parent, sibling, *popular])
            chosen = np.where(random.random(chosen.shape) < [1, 0.4, 0.5, 0.8, 0.5], chosen, first[:, None])
            topical = (parent[:, None] * 37 + long_tailed(300, (size, 10), random)) % WORDS
            common = long_tailed(WORDS, (size, WORDS_A_DOCUMENT - 12), random)
            text = np.column_stack([WORDS + chosen[:, :2], topical, common])
            names, body = (words.gather(m.ravel()).reshape(m.shape).arr.to_list() for m in (WORDS + chosen, text))
            batch = {"id": numbers, "text": body.list.join(" "), "tags": names.list.unique(maintain_order=True)}
            pl.DataFrame(batch).write_ndjson(file)


def rows(sizes, tags):
    for documents in sizes:
        with tempfile.TemporaryDirectory() as scratch:
            corpus, export = Path(scratch) / "corpus.jsonl", Path(scratch) / "export"
            write_corpus(corpus, documents, tags)
            run = measure(*KG, "build", "--tags", corpus, "-o", export)
            kept = load_graph(export, "taxonomy").taxonomy.concepts.height
            megabytes = corpus.stat().st_size >> 20
            yield documents, megabytes, kept, run.seconds, run.cpu_seconds, round(run.megabytes)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--documents", type=int, nargs="+", default=[300_000, 3_000_000])
    parser.add_argument("--tags", type=int, default=30_000)
    arguments = parser.parse_args()
    header = ("documents", "file, MB", "kept tags", "seconds", "CPU seconds", "peak memory, MB")
    print_table(header, rows(arguments.documents, arguments.tags))


if __name__ == "__main__":
    main()
