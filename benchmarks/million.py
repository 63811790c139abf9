"""Build an export of about a million triples, with tags, classes, facts and links, for other benchmarks to use.

python -m benchmarks.million DATA FOLDER
"""

import sys
import tempfile
from pathlib import Path

import polars as pl

import kg

COPIES = 11


def main() -> None:
    data, folder = map(Path, sys.argv[1:])
    topics = pl.read_ndjson(data / "tags/github_topics/corpus.jsonl.gz")
    with tempfile.TemporaryDirectory() as scratch:
        corpus = Path(scratch) / "topics.parquet"
        pl.concat(topics.with_columns(pl.col("id") + f"-{copy}") for copy in range(COPIES)).write_parquet(corpus)
        wiki = data / "dumps/en/enwiki-200603-enwik8.xml.bz2"
        print(kg.build(tags=corpus, wiki=wiki, output=folder, settings={"tags.min_documents": 10 * COPIES}))


if __name__ == "__main__":
    main()
