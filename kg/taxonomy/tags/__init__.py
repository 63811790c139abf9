"""From a tagged collection to concepts, their hierarchy and the documents under each."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kg.graph import Documents, Taxonomy
from kg.settings import Settings
from kg.sources.corpus import Corpus
from kg.sources.corrections import Correction
from kg.taxonomy.dag import cycle_cuts
from kg.taxonomy.tags import paper
from kg.taxonomy.tags.gather import gather_roots
from kg.taxonomy.tags.hierarchy import find_parents
from kg.taxonomy.tags.similarity import related_tags, similar_tags
from kg.taxonomy.tags.structure import typed_parents
from kg.taxonomy.tags.text import TextProfile, profile_text
from kg.taxonomy.tags.vocabulary import Vocabulary, build_vocabulary

log = logging.getLogger(__name__)

FEW_DOCUMENTS = 1000  # the smallest corpus on which the hierarchy was measured has about twice as many
TYPED = "Its name is a path that starts with the broader one."
_EDGES = pl.Schema({"child": pl.Int64, "parent": pl.Int64, "score": pl.Float64, "reason": pl.String})


@dataclass(frozen=True, eq=False)
class TagProfile:
    corpus: Corpus
    vocabulary: Vocabulary
    text: TextProfile


def profile_tags(corpus: Corpus, corrections: Sequence[Correction], settings: Settings) -> TagProfile:
    """Settle which tags are concepts, and read what their documents say."""
    vocabulary = build_vocabulary(corpus, corrections, settings)
    if settings.method == "paper":
        paper.check_size(vocabulary, corpus.name)
    log.info(
        f"{corpus.name}: {len(corpus.documents):,} documents, {len(vocabulary):,} tags kept, "
        f"{sum(map(len, vocabulary.variants)):,} merged into them, {len(vocabulary.rare):,} too rare."
    )
    if len(corpus.documents) < FEW_DOCUMENTS:
        log.info("With so few documents the evidence for a parent is thin; check the edges with `kg review`.")
    return TagProfile(corpus, vocabulary, profile_text(corpus, vocabulary, settings.tags.language))


def tag_taxonomy(
    profile: TagProfile, settings: Settings, *, hints: pl.DataFrame | None = None
) -> tuple[Taxonomy, Documents]:
    """Arrange the concepts. `hints` has child, parent (concept numbers), strength and reason."""
    vocabulary, vectors, options = profile.vocabulary, profile.text.vectors, settings.tags
    similar = similar_tags(vocabulary, vectors, options.document_weight)
    related, collections = similar.select("concept", "other").clear(), similar.select("concept").clear()
    if settings.method == "paper":
        names = vocabulary.names
        edges = paper.cluster_hierarchy(paper.distances(vocabulary, vectors, options.document_weight), settings)
    else:
        names, edges = _hierarchy(profile, settings, hints)
        related = related_tags(similar, vocabulary.sizes, edges, options.min_related)
        collections = gather_roots(names, vocabulary.sizes, edges, similar, options.max_top_concepts)
    concepts = _concepts(names, vocabulary, options.language)

    def keyed(table: pl.DataFrame, *columns: str) -> pl.DataFrame:
        return table.with_columns(concepts["key"].gather(table[column]).alias(column) for column in columns)

    labels = pl.DataFrame({"label": vocabulary.variants}, {"label": pl.List(pl.String)}).with_row_index("concept")
    taxonomy = Taxonomy(
        concepts=concepts,
        labels=keyed(labels.explode("label").drop_nulls(), "concept").with_columns(
            kind=pl.lit("alt"), language=pl.lit(options.language)
        ),
        edges=keyed(edges, "child", "parent").with_columns(kind=pl.lit("broader")),
        related=keyed(related, "concept", "other"),
        similar=keyed(similar, "concept", "other"),
        collections=keyed(collections, "concept"),
        dropped=_dropped(vocabulary, options.min_documents),
    )
    return taxonomy, _documents(profile, concepts["key"])


def _hierarchy(profile: TagProfile, settings: Settings, hints: pl.DataFrame | None) -> tuple[list[str], pl.DataFrame]:
    """The names of the tags and then of the groups, and the edges between them.

    A tag that says where it belongs goes there and nowhere else. The scorer places the others.
    """
    vocabulary = profile.vocabulary
    parents = typed_parents(vocabulary.names) if settings.tags.structure else {}
    groups = sorted(set(parents.values()) - vocabulary.numbers.keys())
    number = vocabulary.numbers | {name: len(vocabulary) + n for n, name in enumerate(groups)}
    typed = [(number[child], number[parent], 1.0, TYPED) for child, parent in parents.items()]
    edges = pl.DataFrame(typed, _EDGES, orient="row").unique(maintain_order=True)
    if not parents.keys() >= set(vocabulary.names):
        certain = edges.filter(pl.max_horizontal("child", "parent") < len(vocabulary)).rename({"score": "strength"})
        if len(certain):
            hints = (
                certain if hints is None else pl.concat([hints.select(certain.columns).cast(certain.schema), certain])
            )
        found = find_parents(vocabulary, profile.text, settings.tags, hints).select(_EDGES.names()).cast(_EDGES)
        edges = pl.concat([edges, found.join(edges, on="child", how="anti", maintain_order="left")])
    cuts = cycle_cuts(edges["child"].to_numpy(), edges["parent"].to_numpy(), edges["score"].to_numpy())
    return [*vocabulary.names, *groups], edges.filter(~cuts)


def _concepts(names: list[str], vocabulary: Vocabulary, language: str) -> pl.DataFrame:
    groups = len(names) - len(vocabulary)
    return pl.DataFrame(
        {
            "label": names,
            "origin": ["tag"] * len(vocabulary) + ["group"] * groups,
            "size": np.pad(vocabulary.sizes, (0, groups)),
            "definition": pl.Series(vocabulary.definitions + [None] * groups, dtype=pl.String),
        }
    ).with_columns(key=pl.format("{}/{}", "origin", "label"), language=pl.lit(language))


def _dropped(vocabulary: Vocabulary, least: int) -> pl.DataFrame:
    noun = pl.when(pl.col("documents") == 1).then(pl.lit("document")).otherwise(pl.lit("documents"))
    reason = pl.format("It is on {} {}, fewer than {}.", "documents", noun, pl.lit(least))
    return vocabulary.rare.select(kind=pl.lit("tag"), name="tag", reason=reason)


def _documents(profile: TagProfile, keys: pl.Series) -> Documents:
    """The documents that carry a kept tag."""
    tagged, documents = profile.vocabulary.incidence, profile.corpus.documents
    counts = np.diff(tagged.indptr)
    ids = documents["id"].gather(np.repeat(np.arange(len(counts), dtype=np.uint32), counts))
    return Documents(
        documents.filter(counts > 0), pl.DataFrame({"document": ids, "concept": keys.gather(tagged.indices)})
    )
