"""Evidence from how tags are used together."""

import numpy as np
from scipy import sparse

from kg.taxonomy.tags.hierarchy.neighbours import similar_rows, top_of_product, top_of_rows, unit_rows
from kg.taxonomy.tags.hierarchy.pairs import (
    Features,
    Pairs,
    Values,
    beyond_trend,
    quantiles,
    row_shares,
    row_sums,
    scale_rows,
    strongest_path,
    with_values,
)

# Shared documents are counted for this many companions of each tag, which bounds memory by the number of tags.
COMPANIONS = 400
# A tag's context is this many of its most telling companions.
CONTEXT = 60
# A tag lies inside another that is on this share of its documents.
INSIDE = 0.85
# It lies wholly inside at this share, which forgives a stray document or a misspelt tag in a hundred.
WHOLLY = 0.97
# A tag on this share of all documents holds others by chance, so it is no sign of how people tag.
EVERYWHERE = 0.7


class Usage:
    def __init__(self, incidence: sparse.csr_matrix) -> None:
        self.incidence = incidence = sparse.csr_matrix(incidence)
        self.by_concept = incidence.T.tocsr()
        self.documents = max(1, int(np.count_nonzero(np.diff(incidence.indptr))))
        self.count = np.maximum(row_sums(self.by_concept), 1)
        self.tags_per_document = np.diff(incidence.indptr).astype(np.float32)
        self.company = self.by_concept @ self.tags_per_document / self.count
        """The mean number of tags on each tag's documents."""
        self.alone = self.by_concept @ (self.tags_per_document == 1) / self.count
        self.together = top_of_product(self.by_concept, incidence, COMPANIONS)
        self.cover = scale_rows(self.together, 1 / self.count)
        """The share of the row's documents that also carry the column."""
        shared = self.together.data
        lift = self.cover.data * self.documents / self.count[self.together.indices]
        self.telling = with_values(self.together, np.maximum(np.log(lift), 0) * np.sqrt(shared))
        own = sparse.diags(np.log(self.documents / self.count + 1) * np.sqrt(self.count) / 2, format="csr")
        self.context = unit_rows(top_of_rows((self.telling + own).astype(np.float32), CONTEXT))

    def proposals(self) -> list[sparse.csr_matrix]:
        walk = row_shares(top_of_rows(self.together, 20))
        return [
            top_of_rows(self.together, 12),
            top_of_rows(self.telling, 10),
            similar_rows(self.context, 12),
            top_of_product(walk, walk, 5),
        ]

    def inside(self) -> Values:
        """For each tag, the largest share of its documents that one other tag is on."""
        telling = self.count[self.together.indices] < EVERYWHERE * self.documents
        most = with_values(self.together, self.together.data * telling).max(axis=1).toarray().ravel()
        return np.asarray(most / self.count)

    def shared(self, pairs: Pairs) -> Values:
        """The number of documents that carry both tags."""
        shared = pairs.look_up(self.together)
        return np.maximum(shared, shared[pairs.reverse])

    def of_concepts(self) -> Features:
        """Signs that a concept is broad."""
        shares = row_shares(self.together)
        entropy = row_sums(with_values(shares, -shares.data * np.log(shares.data)))
        size = np.log(self.count)
        covered = self.cover.T.tocsr()
        return {
            "size": quantiles(self.count),
            "log size": size - np.median(size),
            "spread": quantiles(entropy),
            "spread for size": beyond_trend(entropy, size),
            "company": quantiles(self.company),
            "alone": quantiles(self.alone),
            "share alone": np.sqrt(self.alone),
            # A true parent covers some tags well and the rest not at all; a tag of another facet covers many by half.
            "grip": row_sums(covered.power(4)) / (row_sums(covered.power(2)) + 0.1),
            "background": np.sqrt(row_sums(with_values(covered, covered.data * (1 - covered.data))) / len(size)),
            "covers": np.log1p(row_sums(covered.power(2))),
            "covers for size": beyond_trend(np.log(row_sums(covered) + 0.01), size),
            "covered": np.sqrt(self.cover.max(axis=1).toarray().ravel()),
            "company size": quantiles(shares @ size),
        }

    def of_pairs(self, pairs: Pairs) -> Features:
        shared = self.shared(pairs)
        child, parent = self.count[pairs.child], self.count[pairs.parent]
        cover = shared / child
        upward = cover * (parent > child)
        everywhere = parent / self.documents
        firmest = pairs.best((shared / (child + 3))[pairs.reverse])
        twins = shared**2 / (child * parent)
        company = np.maximum(self.company, 1)
        wholly = (cover >= WHOLLY).astype(np.float32)
        walk = row_shares(top_of_rows(self.together, 30))
        two_steps = pairs.look_up(top_of_product(walk, walk, COMPANIONS))
        context = pairs.dot(self.context)
        inclusion = pairs.dot(row_shares(self.context), with_values(self.context, self.context.data > 0))
        return {
            "cover": cover,
            "root cover": np.sqrt(shared / (child + 3)),
            "near cover": -np.log(1.02 - shared / (child + 0.5)),
            "cover beyond chance": np.maximum(cover - everywhere, 0) / (1.01 - everywhere),
            "cover for parent": (cover / (firmest[pairs.parent] + 0.05)) ** 2 * cover,
            "more alone": np.tanh(20 * (self.alone[pairs.child] - self.alone[pairs.parent])) * twins,
            "more company": np.tanh(20 * np.log(company[pairs.child] / company[pairs.parent])) * twins,
            "twins": twins,
            "sole cause": np.sqrt(self._sole_cause(pairs, upward)),
            "cover lead": pairs.lead(shared),
            "cover share": pairs.share(shared),
            "cosine lead": pairs.lead(shared / np.sqrt(parent)),
            "lift": np.log((shared + 0.5) / (child * parent / self.documents + 0.5)),
            "two steps": np.sqrt(pairs.share(two_steps)),
            "two steps lift": np.sqrt(pairs.share(two_steps / parent)),
            "context": np.sqrt(context),
            "context lead": pairs.lead(context),
            "context inclusion": inclusion,
            "between": strongest_path(pairs, upward, 8),
            "smallest cover": pairs.share((upward > 0.5) * upward**2 / parent),
            "wholly inside": wholly,
            "wholly between": strongest_path(pairs, (upward >= WHOLLY) / np.log(parent + 1), 8) > 0,
            "smallest whole": (pairs.share((upward >= WHOLLY) / parent) > 0.9999),
            "larger": np.tanh(4 * np.log(parent / child)),
        }

    def _sole_cause(self, pairs: Pairs, upward: Values) -> Values:
        """Where the child lies inside the parent: the share of its documents on which no other tag explains that."""
        inside = with_values(pairs.matrix(upward), upward >= INSIDE)
        implied = self.incidence @ inside
        narrowest = self.incidence - self.incidence.multiply(implied > 0)
        causes = narrowest @ inside
        alone = top_of_product(self.by_concept, with_values(causes, causes.data == 1), COMPANIONS)
        return pairs.look_up(alone) / self.count[pairs.child] * (upward >= INSIDE)
