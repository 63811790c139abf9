"""Tag a corpus again as other people might have, given its true hierarchy."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
import polars as pl
from scipy import sparse

from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows
from kg.taxonomy.tags.hierarchy.pairs import row_shares, scale_rows, with_values
from kg.taxonomy.tags.text_words import name_words
from kg.taxonomy.tags.vocabulary import Vocabulary

# A tag that is left on fewer documents is dropped.
LEAST_DOCUMENTS = 5
# Made-up tags start with this. They are nobody's parent or child.
MADE_UP = "~"
BACKGROUND_NAMES = ("draft", "favourite", "question", "archive", "review", "news", "example", "featured", "todo")
# Homonyms that are added for each real tag.
HOMONYMS = 0.08
# The names that hold a homonym. One word from hundreds of names would outweigh all the true cases.
HOMONYM_USES = range(2, 13)


@dataclass(frozen=True)
class Variant:
    ancestors: Literal["as found", "few", "some", "most", "all"]
    """How many of a tag's ancestors are put on its documents."""
    text: bool = True
    dictionary: bool = True
    documents: float = 1
    """The share of the documents that is kept."""
    one_subject: bool = False
    """Whether each document keeps just one of its narrowest tags."""
    leaves: bool = False
    """Whether most broad tags are only ever on a document as ancestors, as the ranks above a species are."""
    orphans: bool = False
    """Whether the broadest tags, and some other broad ones, were never coined."""
    root: bool = False
    """Whether one more tag stands above all the others."""
    homonyms: bool = False
    background: bool = False


VARIANTS = (
    Variant("as found"),
    Variant("as found", text=False),
    Variant("as found", documents=0.7),
    Variant("as found", documents=0.5, homonyms=True),
    Variant("as found", documents=0.5, text=False, dictionary=False, homonyms=True),
    Variant("few"),
    Variant("few", dictionary=False, homonyms=True, background=True),
    Variant("some", background=True),
    Variant("some", text=False, orphans=True, background=True),
    Variant("some", text=False, orphans=True, homonyms=True, background=True),
    Variant("some", text=False, one_subject=True, orphans=True, background=True),
    Variant("some", text=False, dictionary=False, one_subject=True, background=True),
    Variant("most", orphans=True, background=True),
    Variant("most", text=False, one_subject=True, root=True),
    Variant("most", text=False, dictionary=False, one_subject=True),
    Variant("most", text=False, one_subject=True, leaves=True),
    Variant("most", text=False, one_subject=True, leaves=True, root=True, documents=0.5),
    Variant("all", text=False, dictionary=False),
    Variant("all", text=False, leaves=True),
    Variant("all", text=False, root=True, documents=0.25),
)


def vary(
    vocabulary: Vocabulary, ancestors: sparse.csr_matrix, variant: Variant, random: np.random.Generator
) -> Vocabulary:
    """`ancestors` is concepts x concepts, with ones from each concept to all that are above it."""
    found = sparse.csr_matrix(vocabulary.incidence)
    found = scale_rows(found, random.random(found.shape[0]) < variant.documents)
    narrowest = (found - found.multiply(found @ ancestors > 0)).tocsr()
    if variant.leaves:
        direct = (ancestors.getnnz(axis=0) == 0) | (random.random(len(vocabulary)) < 0.3)
        narrowest = with_values(narrowest, direct[narrowest.indices])
    if variant.one_subject:
        narrowest = top_of_rows(with_values(narrowest, 1 + random.random(narrowest.nnz)), 1).sign()
    tagged = found if variant.ancestors == "as found" else narrowest + _added(narrowest, ancestors, variant, random)
    if variant.orphans:
        broad, top = ancestors.getnnz(axis=0) > 0, ancestors.getnnz(axis=1) == 0
        coined = ~broad | (random.random(len(vocabulary)) < np.where(top, 0.3, 0.85))
        tagged = with_values(tagged, coined[tagged.indices])
    made_up = {}
    if variant.homonyms:
        made_up |= _homonyms(vocabulary.names, found, random)
    if variant.background:
        made_up |= _background(narrowest, ancestors, random)
    names = [*vocabulary.names, *(MADE_UP + name for name in made_up)]
    spellings = [*vocabulary.variants, *[()] * len(made_up)]
    columns = [sparse.csr_matrix(column[:, None], dtype=np.float32) for column in made_up.values()]
    ones = (sparse.hstack([tagged, *columns], format="csr") > 0).astype(np.float32)
    kept = np.flatnonzero(ones.getnnz(axis=0) >= LEAST_DOCUMENTS)
    return replace(
        vocabulary,
        names=[names[n] for n in kept],
        variants=[spellings[n] for n in kept],
        definitions=[None] * len(kept),
        incidence=sparse.csr_array(ones[:, kept]),
    )


def _added(
    narrowest: sparse.csr_matrix, ancestors: sparse.csr_matrix, variant: Variant, random: np.random.Generator
) -> sparse.csr_matrix:
    """The ancestors that are put on each document."""
    documents, concepts = narrowest.shape
    if variant.ancestors == "all":
        return narrowest @ ancestors
    if variant.ancestors == "most":
        # Ancestors are missing from some documents altogether, and from others one by one.
        skipped = row_shares(narrowest) @ random.beta(0.6, 6, concepts)
        added = scale_rows(narrowest @ ancestors, random.random(documents) > skipped)
        return with_values(added, random.random(added.nnz) > random.beta(0.2, 6, concepts)[added.indices])
    # People add some broad tags nearly always and others hardly ever, and more under one child than another.
    keenness = random.beta(0.5, 0.6, concepts)[ancestors.indices] * random.beta(1.2, 0.6, ancestors.nnz)
    chance = with_values(ancestors, keenness * (0.3 if variant.ancestors == "few" else 1.3))
    document, concept = narrowest.nonzero()
    offers = chance[concept].tocoo()
    taken = random.random(offers.nnz) < offers.data
    cells = (document[offers.row[taken]], offers.col[taken])
    return sparse.csr_matrix((np.ones(taken.sum(), np.float32), cells), narrowest.shape)


def _homonyms(names: list[str], found: sparse.csr_matrix, random: np.random.Generator) -> dict[str, np.ndarray]:
    """Tags that are a word of other names, but used in another sense: "network" beside "neural network"."""
    phrases = pl.select(name_words(pl.lit(pl.Series(names)))).to_series().to_list()
    taken = {"".join(words).removesuffix("s") for words in phrases}
    uses = Counter(word for words in phrases for word in words)
    free = [word for word, count in uses.items() if count in HOMONYM_USES and word.removesuffix("s") not in taken]
    by_concept = found.tocsc()
    homonyms = {}
    for word in random.choice(free, int(HOMONYMS * len(names))).tolist() if free else ():
        subject, strays = by_concept[:, random.integers(len(names), size=2)].toarray().T
        homonyms[word] = (subject + random.permutation(strays) > 0) & (random.random(len(subject)) < 0.3)
    return homonyms


def _background(
    narrowest: sparse.csr_matrix, ancestors: sparse.csr_matrix, random: np.random.Generator
) -> dict[str, np.ndarray]:
    """Common tags of another facet: they go with some branches more than others, but are above none."""
    documents, concepts = narrowest.shape
    line = row_shares(ancestors + sparse.identity(concepts, format="csr"))
    background = {}
    for name, usual in zip(random.choice(BACKGROUND_NAMES, 3, replace=False).tolist(), (-1, -2.5, -4), strict=True):
        affinity = 1 / (1 + np.exp(-random.normal(usual, 0.5) - line @ random.normal(0, 2, concepts)))
        background[name] = random.random(documents) < row_shares(narrowest) @ affinity
    return background
