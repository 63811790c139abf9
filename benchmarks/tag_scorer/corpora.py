"""Read the corpora whose hierarchy is known."""

import bz2
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from kg.settings import Settings
from kg.settings.tags import TagSettings
from kg.sources.corpus import Corpus
from kg.sources.dump import PageReader
from kg.sources.pages import ARTICLE, CATEGORY, Site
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
    xml = bz2.decompress((data / WIKI).read_bytes())
    run = xml[xml.index(b"<page>") : xml.rindex(b"</page>") + len(b"</page>")]
    pages = [(page, _CATEGORY.findall(page.text)) for page in PageReader(Site(), WIKI.name).pages(run)]
    gold = [(page.title, up) for page, categories in pages if page.namespace == CATEGORY for up in categories]
    rows = [
        (page.title, f"{page.title}\n{_CATEGORY.sub('', page.text)}", categories)
        for page, categories in pages
        if page.namespace == ARTICLE and categories
    ]
    table = pl.DataFrame(rows, ["title", "text", "tag"], orient="row").with_row_index("document")
    taggings = table.select("document", "tag").explode("tag").unique(maintain_order=True)
    corpus = Corpus(
        WIKI.name, table.select("title", id="title"), taggings, lambda: iter([table.select("document", "text")])
    )
    return Labelled("wiki", corpus, build_vocabulary(corpus, [], Settings(tags=TagSettings(min_documents=5))), gold)
