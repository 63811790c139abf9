"""Train the scorer that decides which tag is narrower than which, and write it into the package.

Usage: python -m benchmarks.train_tag_scorer DATA_FOLDER [--without SOURCE] [--output FILE]
"""

import argparse
from pathlib import Path

from benchmarks.tag_scorer.corpora import tagged_corpora, wiki_corpus
from benchmarks.tag_scorer.examples import examples
from benchmarks.tag_scorer.fit import train
from kg.taxonomy.tags.hierarchy.scorer import FILE, save_scorer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--without", action="append", default=[], help="a source to leave out, such as biotools")
    parser.add_argument("--output", type=Path, default=FILE)
    options = parser.parse_args()
    corpora = [*tagged_corpora(options.data), wiki_corpus(options.data)]
    used = [labelled for labelled in corpora if labelled.source not in options.without]
    save_scorer(train([example for labelled in used for example in examples(labelled)]), options.output)
    print(f"Wrote {options.output}, trained on {', '.join(labelled.name for labelled in used)}.")


if __name__ == "__main__":
    main()
