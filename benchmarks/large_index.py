"""Join a million articles into an index, then build a domain from ten seeds on it: time and peak memory of each.

Usage: python -m benchmarks.large_index DATA_FOLDER [--articles N] [--keep FOLDER]

The data folder holds dumps/en/ and members/seeds.tsv. Real pages are extracted once, and the result is repeated under
new titles and categories, with 1.6 redirects an article as in English Wikipedia. The root category reaches two copies,
about as many articles as the software-language study's scope.
"""

import argparse
import csv
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

import polars as pl

from benchmarks.measure import KG, measure, print_table
from kg.index import layout
from kg.index.assemble import assemble
from kg.index.code import code_digest
from kg.index.link_tables import LinkTables
from kg.index.parts import PartFiles
from kg.index.staging import Job, stage_dumps
from kg.index.workers import Workers
from kg.sources.dump import read_site
from kg.sources.dump_files import find_dumps
from kg.sources.pages import CATEGORY

DUMPS = ("leads-2019", "enwiki-201605-gensim", "converted-rock-2025")
ROOT, COPIES_IN_SCOPE = "Domain", 2
REDIRECTS_PER_ARTICLE = 1.6


def make_index(data: Path, count: int, folder: Path) -> None:
    files, _ = find_dumps([data / "dumps" / "en" / f"{name}.xml.bz2" for name in DUMPS])
    site, _ = read_site(files)
    work = folder / layout.WORK
    work.mkdir(parents=True)
    originals = stage_dumps(files, Job(site, "pattern", code_digest()), work, Workers()).parts
    parts: list[PartFiles] = []
    copy = made = last_id = 0
    while made < count:
        for original in originals:
            pages, articles = _copy(original, copy, first_id=last_id + 1)
            parts.append(PartFiles.at(work, "copy", len(parts)))
            pages.write_parquet(parts[-1].pages)
            articles.write_parquet(parts[-1].articles)
            made, last_id = made + articles.height, last_id + pages.height
        copy += 1
    assemble(parts, LinkTables(), layout.Manifest(layout.digest(count), site, "pattern", [], []), folder)


def _copy(original: PartFiles, copy: int, first_id: int) -> tuple[pl.DataFrame, pl.DataFrame]:
    suffix = f" {copy}" if copy else ""
    articles = pl.read_parquet(original.articles).with_columns(pl.col("categories").list.eval(pl.element() + suffix))
    own = pl.read_parquet(original.pages).filter(pl.col("row").is_not_null()).with_columns(pl.col("title") + suffix)
    blank = {"hidden": False, "disambiguation": False, "timestamp": pl.lit("")}
    aliases = pl.concat([own, own]).head(int(REDIRECTS_PER_ARTICLE * own.height)).with_row_index()
    redirects = aliases.select(
        "namespace",
        pl.format("{} alias {}", "title", "index").alias("title"),
        target="title",
        target_namespace="namespace",
    ).with_columns(**blank)
    categories = (
        articles.select(title=pl.col("categories").explode().drop_nulls().unique().sort())
        .with_columns(namespace=CATEGORY, parents=[ROOT if copy < COPIES_IN_SCOPE else "Elsewhere"])
        .with_columns(**blank)
    )
    pages = pl.concat([own, redirects, categories], how="diagonal_relaxed")
    return pages.with_columns(id=pl.int_range(pl.len()) + first_id), articles


def rows(data: Path, count: int, scratch: Path) -> Iterator[list[object]]:
    index = scratch / "index"
    if not (index / layout.MANIFEST).exists():
        made = measure(sys.executable, "-m", "benchmarks.large_index", data, "--articles", count, "--make", index)
        size = sum(path.stat().st_size for path in index.rglob("*.parquet")) / 1e6
        counts = layout.Manifest.read(index).counts
        what = ", ".join(f"{counts[name]:,} {name}" for name in ("articles", "redirects", "categories"))
        yield [f"make the index: {what}, {size:,.0f} MB", made.seconds, made.cpu_seconds, round(made.megabytes)]
    with open(data / "members" / "seeds.tsv", encoding="utf-8", newline="") as file:
        seeds = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    name = seeds[0]["class"]
    examples = scratch / "seeds.txt"
    examples.write_text("".join(f"{seed['name']}\n" for seed in seeds if seed["class"] == name), "utf-8")
    for number, (scope, flags) in enumerate({"under a root": ("--root", ROOT), "over the whole index": ()}.items()):
        with tempfile.TemporaryDirectory() as cache, patch.dict(os.environ, KG_CACHE=cache):
            built = measure(
                *KG,
                "build",
                "--wiki",
                index,
                "--examples",
                examples,
                "--class",
                name,
                *flags,
                "-o",
                scratch / str(number),
            )
        yield [f"build {name} from ten seeds, {scope}", built.seconds, built.cpu_seconds, round(built.megabytes)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--articles", type=int, default=1_000_000)
    parser.add_argument("--keep", type=Path, help="keep the index in this folder, and use it again if it is there")
    parser.add_argument("--make", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.make:
        make_index(arguments.data, arguments.articles, arguments.make)
        return
    with tempfile.TemporaryDirectory() as scratch:
        measured = rows(arguments.data, arguments.articles, arguments.keep or Path(scratch))
        print_table(["step", "seconds", "CPU seconds", "peak MB"], measured)


if __name__ == "__main__":
    main()
