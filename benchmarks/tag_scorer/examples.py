"""Turn corpora with a known hierarchy into labelled pairs, as they are and as other people might have tagged them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import networkx as nx
import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from benchmarks.tag_scorer.corpora import Labelled
from benchmarks.tag_scorer.variants import MADE_UP, VARIANTS, Variant, vary
from kg.taxonomy.tags.hierarchy.evidence import Evidence, gather
from kg.taxonomy.tags.hierarchy.scorer import closure
from kg.taxonomy.tags.text import profile_text
from kg.taxonomy.tags.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Example:
    source: str
    """Corpora of one source are held out together."""
    variant: Variant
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
        return self.variant.ancestors == "as found"


def examples(plain: Labelled, seed: int = 0) -> Iterator[Example]:
    random = np.random.default_rng(seed)
    rooted = _with_root(plain)
    for variant in VARIANTS:
        labelled = rooted if variant.root else plain
        vocabulary = vary(labelled.vocabulary, _truth(labelled, labelled.vocabulary)[1], variant, random)
        corpus = labelled.corpus if variant.text else replace(labelled.corpus, texts=lambda: iter(()))
        evidence = gather(vocabulary, profile_text(corpus, vocabulary, "en"), "en" if variant.dictionary else "und")
        pairs = evidence.inputs.pairs
        parents, above, known = _truth(labelled, vocabulary)
        labels = np.stack([pairs.look_up(matrix) > 0 for matrix in (parents, above, parents @ parents.T)], axis=1)
        known |= np.char.startswith(vocabulary.names, MADE_UP)
        judged = known[pairs.child] & known[pairs.parent]
        yield Example(
            labelled.source,
            variant,
            evidence,
            *closure(evidence.inside[known], evidence.count[known]),
            judged,
            labels.astype(np.float32),
        )


def _with_root(labelled: Labelled) -> Labelled:
    """The corpus with one more tag, as yet on no document, above all that the hierarchy knows."""
    root, old = f"{MADE_UP}root", labelled.vocabulary
    unused = sparse.csr_array((old.incidence.shape[0], 1), dtype=np.float32)
    vocabulary = replace(
        old,
        names=[*old.names, root],
        variants=[*old.variants, ()],
        incidence=sparse.hstack([old.incidence, unused], format="csr"),
    )
    known = sorted({tag for edge in labelled.gold for tag in edge})
    return replace(labelled, vocabulary=vocabulary, gold=[*labelled.gold, *((tag, root) for tag in known)])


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
