"""How many of the software-language study's names are matched to the articles that its authors chose.

python -m benchmarks.names DATA_FOLDER [--errors]
"""

import argparse
import logging
from pathlib import Path

import polars as pl

from benchmarks.measure import print_table
from kg.classify import match_names
from kg.index.importer import open_index


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--errors", action="store_true", help="also list the names that are missed or wrong")
    options = parser.parse_args()
    logging.disable(logging.WARNING)
    folder = options.data / "software-languages"
    index = open_index(folder / "wiki.xml.bz2")
    gold = pl.read_csv(folder / "seed_name_matches.tsv", separator="\t", quote_char=None, infer_schema=False)
    redirects = dict(index.redirects().select("title", "target").collect().iter_rows())
    titles = set(index.articles().select("title").collect().to_series())

    def article(text: str | None) -> str | None:
        title = index.site.title(text or "")
        title = redirects.get(title, title)
        return title if title in titles else None

    gold = gold.select(
        "source", "name", "status", wanted=pl.Series([article(t) for t in gold["title"]], dtype=pl.String)
    )
    found = pl.concat(
        names.join(match_names(index, names["name"], "language").drop("name"), left_on="name", right_on="example")
        for names in gold.partition_by("source")
    ).with_columns(exact=pl.col("name").map_elements(article, return_dtype=pl.String))
    judged = found.filter(pl.col("wanted").is_not_null(), status="matched")

    def row(label: str, rows: pl.DataFrame, column: str) -> tuple[object, ...]:
        right = (rows[column] == rows["wanted"]).sum()
        return label, rows.height, f"{right / rows.height:.3f}", f"{right / rows[column].count():.3f}"

    rows = [row("exact title or redirect", judged, "exact"), row("kg", judged, "title")]
    rows += [row(f"kg, {part['source'][0]} alone", part, "title") for part in judged.partition_by("source")]
    print_table(("matching", "names", "found", "precision"), rows)
    absent = found.filter(pl.col("wanted").is_null())
    print(f"\nOf {absent.height} names whose article is not in the wiki, {absent['title'].count()} were given one.")
    if options.errors:
        for miss in (
            pl.concat([judged, absent]).filter(pl.col("title").ne_missing(pl.col("wanted"))).iter_rows(named=True)
        ):
            print(*(miss[key] for key in ("name", "wanted", "title", "how", "candidates")), sep=" | ")


if __name__ == "__main__":
    main()
