"""Measure the matching of tags to articles, and what the articles add to the tag hierarchy.

python -m benchmarks.tag_matching DATA

Matching is judged on the GitHub topics that are the name of a language which Heinz, Lämmel and Acher matched to an
article. Where that article is not in the wiki, any match counts as wrong.
"""

import argparse
import tempfile
from pathlib import Path

import polars as pl

import kg
from benchmarks.measure import print_table
from kg.evaluation.hierarchy import compare_hierarchies
from kg.graph import Taxonomy
from kg.index.importer import import_dumps

WIKIS = ("software-languages/wiki.xml.bz2", "dumps/en/leads-2019.xml.bz2", "dumps/en/enwiki-200603-enwik8.xml.bz2")


def read_tsv(path: Path) -> pl.DataFrame:
    return pl.read_csv(path, separator="\t", quote_char=None, infer_schema=False)


def language_articles(data: Path) -> pl.DataFrame:
    names = read_tsv(data / "software-languages/seed_name_matches.tsv")
    return names.filter(source="github", status="matched").select(
        concept="tag/" + pl.col("name").str.to_lowercase().str.replace_all(" ", "-"),
        wanted=pl.col("title").str.replace_all("_", " "),
    )


def hierarchy_scores(taxonomy: Taxonomy, gold_file: Path) -> list[str]:
    """Edge and ancestor F1 among the tags alone, so that every wiki is judged on the same concepts."""
    gold = [(f"tag/{child}", f"tag/{parent}") for child, parent in read_tsv(gold_file).iter_rows()]
    judged = set(taxonomy.concepts["key"]) & {key for edge in gold for key in edge}
    scores = compare_hierarchies(taxonomy.edges.select("child", "parent").rows(), gold, judged)
    return [f"{score.f1:.3f}" for score in scores]


def row(data: Path, wiki: str | None, scratch: Path) -> list[object]:
    topics = data / "tags/github_topics"
    index = import_dumps([data / wiki], scratch / "index") if wiki else None
    export = kg.build(tags=topics / "corpus.jsonl.gz", wiki=[index.folder] if index else [], output=scratch / "export")
    hierarchy = hierarchy_scores(export.graph.taxonomy, topics / "gold.tsv")
    if not index:
        return ["none", 0, "", "", *hierarchy]
    taxonomy = export.graph.taxonomy
    judged = language_articles(data).join(taxonomy.concepts.select(concept="key", title="article"), on="concept")
    moved = dict(index.redirects().filter(pl.col("section").is_null()).select("title", "target").collect().iter_rows())
    judged = judged.with_columns(pl.col("wanted").replace(moved))
    present = judged["wanted"].is_in(index.articles().select("title").collect().to_series().implode()).sum()
    right, answered = (judged["title"] == judged["wanted"]).sum(), judged["title"].count()
    return [
        Path(str(wiki)).as_posix(),
        taxonomy.matches.height,
        f"{right}/{answered}",
        f"{right}/{present}",
        *hierarchy,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    with tempfile.TemporaryDirectory() as scratch:
        rows = (row(data, wiki, Path(scratch) / str(number)) for number, wiki in enumerate((None, *WIKIS)))
        print_table(["wiki", "tags matched", "precision", "recall", "edge F1", "ancestor F1"], rows)


if __name__ == "__main__":
    main()
