"""Measure merging and skos:related on pairs of GitHub topics that people marked as synonyms or as related.

Usage: python -m benchmarks.tag_pairs DATA_FOLDER [--merges]

DATA_FOLDER has tags/github_topics/ with corpus.jsonl.gz, synonyms_*.tsv and related_github_explore.tsv. The lists hold
only positives, so every precision here is a lower bound.
"""

import argparse
import re
import zlib
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import networkx as nx
import polars as pl
import Stemmer

from benchmarks.measure import print_table
from kg.settings import Settings
from kg.sources.tags import read_corpus
from kg.taxonomy.tags import profile_tags, tag_taxonomy


def read_pairs(path):
    table = pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)
    return {frozenset(row[:2]) for row in table.rows() if row[0] != row[1]}


def pairs_within(groups):
    return {frozenset(pair) for group in groups for pair in combinations(group, 2)}


def by_stems(tags):
    """The usual shortcut: tags are one if their stemmed words are."""
    stem, groups = Stemmer.Stemmer("english").stemWords, defaultdict(list)
    for tag in tags:
        groups["".join(stem(re.findall(r"\w+", tag.lower())))].append(tag)
    return groups.values()


def merging_rows(folder, counts, vocabulary, least):
    """Recall on each list, and the share of merges that the lists confirm where they know both tags.

    A pair is judged if both tags occur and one is frequent.
    """

    def judged(pairs):
        return {pair for pair in pairs if all(t in counts for t in pair) and max(map(counts.get, pair)) >= least}

    lists = {path.stem.removeprefix("synonyms_"): read_pairs(path) for path in sorted(folder.glob("synonyms_*.tsv"))}
    known = nx.Graph(tuple(pair) for pairs in lists.values() for pair in pairs)
    same = {tag: n for n, group in enumerate(nx.connected_components(known)) for tag in group}
    ours = [(name, *others) for name, others in zip(vocabulary.names, vocabulary.variants, strict=True)]
    yield "method", "merged pairs", "confirmed", *(f"recall, {name} ({len(judged(p))})" for name, p in lists.items())
    for method, groups in (("kg", ours), ("same stems", by_stems(counts))):
        merged = judged(pairs_within(groups))
        verdicts = [same[a] == same[b] for a, b in merged if a in same and b in same]
        recalls = (len(merged & judged(pairs)) / len(judged(pairs)) for pairs in lists.values())
        yield method, len(merged), f"{sum(verdicts) / len(verdicts):.2f} of {len(verdicts)}", *recalls


def related_rows(folder, vocabulary, taxonomy):
    """Judged on the pairs of kept tags of which at least one has a list of related topics.

    Pairs are split in two by a hash: settings may be chosen on the development half only.
    """
    table = pl.read_csv(folder / "related_github_explore.tsv", separator="\t", quote_char=None, infer_schema=False)
    key = {tag: f"tag/{vocabulary.names[number]}" for tag, number in vocabulary.numbers.items()}
    listed = [(key[a], key[b]) for a, b, *_ in table.rows() if a in key and b in key and key[a] != key[b]]
    described, wanted = {a for a, _ in listed}, set(map(frozenset, listed))

    def pairs(rows, a="concept", b="other"):
        return set(map(frozenset, rows.select(a, b).rows()))

    related = pairs(taxonomy.related)
    methods = {
        "related": related,
        "related or broader": related | pairs(taxonomy.edges, "child", "parent"),
        "five most similar": pairs(taxonomy.similar.group_by("concept", maintain_order=True).head(5)),
        "every pair": pairs_within([set(key.values())]),
    }
    yield "half", "statements", "pairs", "precision", "recall"
    for parity, half in enumerate(("development", "test")):
        for method, found in methods.items():
            ours, theirs = (
                {
                    pair
                    for pair in some
                    if pair & described and zlib.crc32(" ".join(sorted(pair)).encode()) % 2 == parity
                }
                for some in (found, wanted)
            )
            right = len(ours & theirs)
            yield half, method, len(ours), f"{right / len(ours):.3f}", f"{right / len(theirs):.3f} of {len(theirs)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--merges", action="store_true", help="also list every merge, to read")
    arguments = parser.parse_args()
    folder = arguments.data / "tags/github_topics"
    settings = Settings(tags={"file": folder / "corpus.jsonl.gz"})
    profile = profile_tags(read_corpus(settings.tags), [], settings)
    counts, vocabulary = dict(profile.corpus.taggings["tag"].value_counts().rows()), profile.vocabulary
    for header, *rows in (
        merging_rows(folder, counts, vocabulary, settings.tags.min_documents),
        related_rows(folder, vocabulary, tag_taxonomy(profile, settings)[0]),
    ):
        print_table(header, rows)
        print()
    if arguments.merges:
        for name, others in zip(vocabulary.names, vocabulary.variants, strict=True):
            if others:
                print(f"{name}: {' '.join(others)}")


if __name__ == "__main__":
    main()
