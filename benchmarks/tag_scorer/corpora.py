"""Read the corpora whose hierarchy is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from kg.settings import Settings
from kg.settings.tags import TagSettings
from kg.sources.corpus import Corpus
from kg.sources.tags import read_corpus
from kg.taxonomy.tags.vocabulary import Vocabulary, build_vocabulary

# Articles tagged with their categories, under the category graph: one more hierarchy, used only for training.
WIKI = Path("software-languages/wiki.xml.bz2")
_CATEGORY = re.compile(r"\[\[Category:([^\]|]*)[^\]]*\]\]")


@dataclass(frozen=True, eq=False)
class Labelled:
    name: str
    corpus: Corpus
    vocabulary: Vocabulary
    gold: list[tuple[str, str]]

    @property
    def source(self) -> str:
        """biotools_topics and biotools_operations tag the same documents, so they are one source."""
        return self.name.partition("_")[0]


def tagged_corpora(data: Path) -> Iterator[Labelled]:
    """Each folder of tags/ that has a gold.tsv (child, parent) beside its corpus.jsonl.gz."""
    for gold in sorted(data.glob("tags/*/gold.tsv")):
        settings = Settings(tags=TagSettings(file=gold.with_name("corpus.jsonl.gz")))
        corpus = read_corpus(settings.tags)
        edges = pl.read_csv(gold, separator="\t", quote_char=None, infer_schema=False).select("child", "parent")
        yield Labelled(gold.parent.name, corpus, build_vocabulary(corpus, [], settings), edges.rows())


def wiki_corpus(data: Path) -> Labelled:
    import bz2
    import html

    pages = [
        (
            html.unescape(re.search("<title>(.*?)<", p)[1]),
            "<ns>14" in p,
            html.unescape(re.search(r"(?s)<text[^>]*>(.*?)</text", p + "<text></text>")[1]),
        )
        for p in re.findall(r"(?s)<page>.*?</page>", bz2.open(data / WIKI, "rt").read())
    ]
    gold = [
        (title.partition(":")[2], up) for title, category, text in pages if category for up in _CATEGORY.findall(text)
    ]
    rows = [
        (title, f"{title}\n{_CATEGORY.sub('', text)}", _CATEGORY.findall(text))
        for title, category, text in pages
        if not category and _CATEGORY.search(text)
    ]
    table = pl.DataFrame(rows, ["title", "text", "tag"], orient="row").with_row_index("document")
    taggings = table.select("document", "tag").explode("tag").unique(maintain_order=True)
    corpus = Corpus(
        WIKI.name, table.select("title", id="title"), taggings, lambda: iter([table.select("document", "text")])
    )
    return Labelled("wiki", corpus, build_vocabulary(corpus, [], Settings(tags=TagSettings(min_documents=5))), gold)
