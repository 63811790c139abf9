"""F1 and sentences a second of the hypernym pattern, beside spaCy's dependency parser.

    python -m benchmarks.hypernyms DATA_FOLDER [--sentences N]

DATA_FOLDER holds hypernyms/gold.tsv, with the columns term, wikitext and hypernyms. A sentence is answered rightly if
the head of its first hypernym is a word of a labelled one. Odd rows were used in development; even rows are held out.
"""

import argparse
import csv
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from benchmarks.measure import print_table
from kg.extract import Extractor
from kg.extract.hypernyms.parser import MODEL, ParserHypernyms, load_model
from kg.extract.languages import language_of
from kg.extract.markup import Markup, plain
from kg.sources.pages import Page, Site

Method = Callable[[list[str]], list[str | None]]


def f1(heads: list[str | None], labels: list[str]) -> float:
    right = 0
    for head, label in zip(heads, labels, strict=True):
        words = {word.removesuffix("s") for word in re.findall(r"[\w-]+", label) + re.findall(r"\w+", label)}
        right += head is not None and head.lower().removesuffix("s") in words
    return 2 * right / (sum(head is not None for head in heads) + len(labels))


def extracting(extractor: Extractor) -> Method:
    """The whole way from wikitext to hypernym."""

    def heads(texts: list[str]) -> list[str | None]:
        found = (extractor.article(Page(0, 0, "", text)).hypernyms for text in texts)
        return [hypernyms[0].head if hypernyms else None for hypernyms in found]

    return heads


def parsing(texts: list[str]) -> list[str | None]:
    """The parser at its best: in batches, and on every sentence, also one that starts with "A"."""
    reader = ParserHypernyms(Markup(Site(), language_of("en")))
    nouns = (reader.nouns(parse) for parse in load_model(MODEL).pipe(map(plain, texts)))
    return [found[0].text if found else None for found in nouns]


def results(rows: list[dict[str, str]]) -> Iterator[tuple[object, ...]]:
    texts, labels = [row["wikitext"] for row in rows], [row["hypernyms"].lower() for row in rows]
    methods = {
        "pattern": extracting(Extractor(Site())),
        "spaCy's parser, batched, every sentence": parsing,
        "parser option": extracting(Extractor(Site(), hypernyms="parser")),
    }
    for name, method in methods.items():
        method(texts[:10])  # loads dictionaries and the model
        start = time.process_time()
        heads = method(texts)
        seconds = time.process_time() - start
        scores = (f1(heads[part], labels[part]) for part in (slice(0, None, 2), slice(1, None, 2), slice(None)))
        yield name, *(f"{score:.3f}" for score in scores), round(len(texts) / seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--sentences", type=int, help="use only the first N")
    options = parser.parse_args()
    with (options.data / "hypernyms" / "gold.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[: options.sentences]
    print_table(["method", "F1, development", "F1, held out", "F1, all", "sentences a CPU-second"], results(rows))


if __name__ == "__main__":
    main()
