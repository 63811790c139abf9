"""From a tagged collection to concepts, their hierarchy and the documents under each."""

from collections.abc import Sequence
from dataclasses import dataclass

import polars as pl

from kg.graph import Documents, Taxonomy
from kg.settings import Settings
from kg.sources.corpus import Corpus
from kg.sources.corrections import Correction
from kg.taxonomy.tags.hierarchy import find_parents
from kg.taxonomy.tags.text import TextProfile, profile_text
from kg.taxonomy.tags.vocabulary import Vocabulary, build_vocabulary


@dataclass(frozen=True, eq=False)
class TagProfile:
    corpus: Corpus
    vocabulary: Vocabulary
    text: TextProfile


def profile_tags(corpus: Corpus, corrections: Sequence[Correction], settings: Settings) -> TagProfile:
    vocabulary = build_vocabulary(corpus, corrections, settings)
    return TagProfile(corpus, vocabulary, profile_text(corpus, vocabulary, settings.tags.language))


def tag_taxonomy(
    profile: TagProfile, settings: Settings, *, hints: pl.DataFrame | None = None
) -> tuple[Taxonomy, Documents]:
    vocabulary = profile.vocabulary
    keys = "tag/" + pl.Series(vocabulary.names)
    edges = find_parents(vocabulary, profile.text, settings.tags, hints)
    concepts = pl.DataFrame({"key": keys, "label": vocabulary.names, "size": vocabulary.sizes})
    taxonomy = Taxonomy(
        concepts=concepts.with_columns(origin=pl.lit("tag"), language=pl.lit(settings.tags.language)),
        edges=edges.with_columns(child=keys[edges["child"]], parent=keys[edges["parent"]], kind=pl.lit("broader")),
    )
    tagged = vocabulary.incidence.tocoo()
    subjects = pl.DataFrame({"document": profile.corpus.documents["id"][tagged.row], "concept": keys[tagged.col]})
    return taxonomy, Documents(profile.corpus.documents, subjects)
