"""Turn corpora with a known hierarchy into labelled pairs, as they are and as other people might have tagged them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from benchmarks.tag_scorer.corpora import Labelled
from kg.taxonomy.tags.hierarchy.evidence import Evidence, gather
from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows
from kg.taxonomy.tags.hierarchy.pairs import row_shares, scale_rows, with_values
from kg.taxonomy.tags.hierarchy.scorer import closure
from kg.taxonomy.tags.text import profile_text
from kg.taxonomy.tags.vocabulary import Vocabulary

# A tag that is left on fewer documents is dropped from a variant.
LEAST_DOCUMENTS = 5
# Made-up tags of another facet, such as a document's language, start with this. They are nobody's parent.
BACKGROUND = "~"
BACKGROUND_NAMES = ("draft", "favourite", "question", "archive", "review", "news", "example", "featured", "todo")
# How the documents are tagged, whether their text is read, and whether the language has a dictionary.
VARIANTS = (
    ("as found", True, True),
    ("as found", False, True),
    ("half", True, True),
    ("half", True, False),
    ("narrowest", True, True),
    ("some ancestors", True, True),
    ("some ancestors", False, True),
    ("some ancestors", False, False),
    ("most ancestors", False, True),
    ("one path", False, True),
    ("all ancestors", True, False),
    ("all ancestors", False, True),
)


@dataclass(frozen=True, eq=False)
class Example:
    source: str
    """Corpora of one source are held out together."""
    variant: tuple[str, bool, bool]
    evidence: Evidence
    closure: float
    exactness: float
    """Both as `closure` gives them, for the concepts that the hierarchy knows."""
    judged: NDArray[np.bool_]
    """The pairs of which the hierarchy knows both tags."""
    labels: NDArray[np.float32]
    """For each pair, whether the second is a parent, an ancestor and a sibling of the first."""

    @property
    def is_real(self) -> bool:
        return self.variant[0] in ("as found", "half")


def examples(labelled: Labelled, seed: int = 0) -> Iterator[Example]:
    random = np.random.default_rng(seed)
    _, ancestors, _ = _truth(labelled, labelled.vocabulary)
    for tagging, with_text, with_dictionary in VARIANTS:
        found = sparse.csr_matrix(labelled.vocabulary.incidence)
        vocabulary = _with_incidence(labelled.vocabulary, _retag(found, ancestors, tagging, random))
        if tagging in ("some ancestors", "narrowest"):
            vocabulary = _with_background(vocabulary, random)
        corpus = labelled.corpus if with_text else replace(labelled.corpus, texts=lambda: iter(()))
        evidence = gather(vocabulary, profile_text(corpus, vocabulary, "en"), "en" if with_dictionary else "und")
        pairs = evidence.inputs.pairs
        parents, above, known = _truth(labelled, vocabulary)
        labels = np.stack([pairs.look_up(matrix) > 0 for matrix in (parents, above, parents @ parents.T)], axis=1)
        known |= np.char.startswith(vocabulary.names, BACKGROUND)
        judged = known[pairs.child] & known[pairs.parent]
        variant = (tagging, with_text, with_dictionary)
        yield Example(
            labelled.source,
            variant,
            evidence,
            *closure(evidence.inside[known], evidence.count[known]),
            judged,
            labels.astype(np.float32),
        )


def _truth(
    labelled: Labelled, vocabulary: Vocabulary
) -> tuple[sparse.csr_matrix, sparse.csr_matrix, NDArray[np.bool_]]:
    """Parents and ancestors among the concepts, with other nodes bridged, and which concepts the hierarchy knows."""
    graph, numbers = nx.DiGraph(labelled.gold), vocabulary.numbers
    known = np.zeros(len(vocabulary), bool)
    above = sparse.lil_matrix((len(vocabulary), len(vocabulary)), dtype=np.float32)
    for tag in filter(numbers.__contains__, graph):
        known[numbers[tag]] = True
        above[numbers[tag], [numbers[up] for up in nx.descendants(graph, tag) if up in numbers]] = 1
    above.setdiag(0)
    ancestors = above.tocsr()
    return ancestors - ancestors.multiply(ancestors @ ancestors > 0), ancestors, known


def _retag(
    found: sparse.csr_matrix, ancestors: sparse.csr_matrix, tagging: str, random: np.random.Generator
) -> sparse.csr_matrix:
    if tagging == "as found":
        return found
    if tagging == "half":
        return sparse.diags((random.random(found.shape[0]) < 0.5).astype(np.float32)) @ found
    if tagging == "all ancestors":
        return found + found @ ancestors
    narrowest = (found - found.multiply(found @ ancestors > 0)).tocsr()
    if tagging == "one path":
        narrowest = top_of_rows(with_values(narrowest, 1 + random.random(narrowest.nnz)), 1)
    if tagging in ("one path", "most ancestors"):
        # Ancestors are missing from some documents altogether, and from others one by one.
        skipped = narrowest @ random.beta(0.6, 6, found.shape[1]) / np.maximum(narrowest.getnnz(axis=1), 1)
        added = scale_rows(narrowest @ ancestors, random.random(found.shape[0]) > skipped)
        lost = random.beta(0.2, 6, found.shape[1])
        return narrowest + with_values(added, random.random(added.nnz) > lost[added.indices])
    # People add some broad tags nearly always and others hardly ever, and more under one child than another.
    keenness = random.beta(0.5, 0.6, ancestors.shape[0])[ancestors.indices] * random.beta(1.2, 0.6, ancestors.nnz)
    chance = with_values(ancestors, keenness * (0.3 if tagging == "narrowest" else 1.3))
    documents, concepts = narrowest.nonzero()
    offers = chance[concepts].tocoo()
    taken = random.random(offers.nnz) < offers.data
    cells = (documents[offers.row[taken]], offers.col[taken])
    return narrowest + sparse.csr_matrix((np.ones(taken.sum(), np.float32), cells), found.shape)


def _with_background(vocabulary: Vocabulary, random: np.random.Generator) -> Vocabulary:
    """Add common tags that go with each subject to a different degree, but are above none."""
    tagged = row_shares(sparse.csr_matrix(vocabulary.incidence))
    columns = []
    for usual in (random.uniform(0.1, 0.35), random.uniform(0.02, 0.1)):
        affinity = random.beta(3 * usual, 3 * (1 - usual), len(vocabulary))
        columns.append(random.random(tagged.shape[0]) < tagged @ affinity)
    return replace(
        vocabulary,
        names=[*vocabulary.names, *(BACKGROUND + name for name in random.choice(BACKGROUND_NAMES, 2, replace=False))],
        variants=[*vocabulary.variants, (), ()],
        definitions=[*vocabulary.definitions, None, None],
        incidence=sparse.csr_array(sparse.hstack([vocabulary.incidence, sparse.csr_array(np.stack(columns, axis=1))])),
    )


def _with_incidence(vocabulary: Vocabulary, incidence: sparse.csr_matrix) -> Vocabulary:
    ones = (incidence > 0).astype(np.float32).tocsr()
    kept = np.flatnonzero(ones.getnnz(axis=0) >= LEAST_DOCUMENTS)
    return replace(
        vocabulary,
        names=[vocabulary.names[n] for n in kept],
        variants=[vocabulary.variants[n] for n in kept],
        definitions=[None] * len(kept),
        incidence=sparse.csr_array(ones[:, kept]),
    )
