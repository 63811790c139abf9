"""Evidence from the documents' text: how alike two tags' words are, and whether one's documents name the other."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np
from scipy import sparse

from kg.taxonomy.tags.hierarchy.names import Names
from kg.taxonomy.tags.hierarchy.neighbours import (
    COLUMN_ROWS,
    rows_of,
    similar_rows,
    top_of_product,
    top_of_rows,
    unit_rows,
)
from kg.taxonomy.tags.hierarchy.pairs import (
    TINY,
    Features,
    Pairs,
    beyond_trend,
    quantiles,
    row_shares,
    row_sums,
    with_values,
)
from kg.taxonomy.tags.hierarchy.usage import COMPANIONS, Usage

if TYPE_CHECKING:
    from kg.taxonomy.tags.text import TextProfile

# A tag's topic is this many of its most telling stems.
TOPIC_STEMS = 150
# Shares of a tag's documents are taken as if it had this many more, so that one in two counts for less than 50 in 100.
SHRINK = 3


class Wording:
    def __init__(self, text: TextProfile, usage: Usage, names: Names) -> None:
        self.usage, self.names = usage, names
        shares = row_shares(text.vectors)
        usual = np.asarray(shares.mean(axis=0)).ravel()
        lift = np.log(shares.data / usual[shares.indices])
        self.entropy = row_sums(with_values(shares, -shares.data * np.log(shares.data)))
        self.oddness = row_sums(with_values(shares, shares.data * lift))
        telling = with_values(shares, np.sqrt(shares.data) * np.maximum(lift, 0))
        # A stem that one tag alone has links it to nothing.
        telling = with_values(telling, telling.data * (shares.getnnz(axis=0) > 1)[telling.indices])
        self.topic = unit_rows(top_of_rows(telling, TOPIC_STEMS))
        self.named = top_of_product(usage.by_concept, text.mentions, COMPANIONS)
        """How many of the row's documents name the column."""
        about = row_shares(text.namesakes.T.tocsr())
        self.namesake_tags = top_of_product(about, usage.by_concept.T.tocsr(), COMPANIONS)
        self.namesake_names = top_of_product(about, text.mentions, COMPANIONS)
        self.mentions = row_sums(text.mentions.T.tocsr())
        self.self_named = row_sums(text.mentions.T.tocsr().multiply(usage.by_concept))
        # How much each tag's text uses each word of any name, as a share of the tag that uses it most.
        column = {stem: n for n, stem in enumerate(text.stems)}
        cells = np.array([(column[s], n) for n, s in enumerate(names.stems) if s in column], np.int32).reshape(-1, 2)
        pick = sparse.csr_matrix((np.ones(len(cells), np.float32), tuple(cells.T)), (len(column), names.words.shape[1]))
        uses = (text.vectors @ pick).tocsr()
        self.word_spread = np.log1p(uses.getnnz(axis=0)).astype(np.float32)
        most = uses.max(axis=0).toarray().ravel()
        self.uses = top_of_rows(with_values(uses, np.sqrt(uses.data / most[uses.indices])), TOPIC_STEMS * 2)
        self.stresses = top_of_rows(with_values(uses, np.sqrt(uses.data)), TOPIC_STEMS)

    def proposals(self) -> list[sparse.csr_matrix]:
        telling = with_values(self.named, self.named.data / np.sqrt(self.mentions[self.named.indices]))
        by_word = top_of_rows(self.names.weighted.T.tocsr(), COLUMN_ROWS)
        return [
            similar_rows(self.topic, 12),
            top_of_rows(self.named, 5),
            top_of_rows(self.namesake_tags + self.namesake_names, 20),
            top_of_rows(telling, 6),
            top_of_product(top_of_rows(self.uses, 40), by_word, 6),
        ]

    def of_concepts(self) -> Features:
        size = np.log(self.usage.count)
        named_by = np.bincount(self.named.indices, self.named.data / self.usage.count[rows_of(self.named)], len(size))
        return {
            "text spread for size": beyond_trend(self.entropy, size),
            "text oddness": quantiles(np.round(self.oddness, 4)),
            "text oddness for size": beyond_trend(self.oddness, size),
            "mentions": quantiles(self.mentions),
            "mentions per use": quantiles(self.mentions / self.usage.count),
            "named by": quantiles(np.round(named_by, 4)),
            "names itself": np.sqrt(self.self_named / self.usage.count),
            "tagged when named": np.sqrt(self.self_named / (self.mentions + 2)),
            "word spread": quantiles(np.round(self.names.weighted @ self.word_spread, 4)),
        }

    def of_pairs(self, pairs: Pairs) -> Features:
        topic = pairs.dot(self.topic)
        named = pairs.look_up(self.named)
        count = self.usage.count[pairs.child]
        expected = count * self.mentions[pairs.parent] / self.usage.documents
        uses = pairs.dot(self.uses, self.names.weighted)
        stresses = pairs.dot(self.stresses, self.names.weighted)
        said_or_named = pairs.dot(self.uses.maximum(self.names.all_words), self.names.weighted)
        return {
            "topic": np.sqrt(topic),
            "topic share": pairs.share(topic),
            "topic lead": pairs.lead(topic),
            "named": np.sqrt(named / (count + SHRINK)),
            "named lead": pairs.lead(named / np.sqrt(self.mentions[pairs.parent] + TINY)),
            "named lift": np.log((named + 0.5) / (expected + 0.5)),
            "namesake tagged": np.sqrt(pairs.look_up(self.namesake_tags)),
            "namesake names": np.sqrt(pairs.look_up(self.namesake_names)),
            "uses words": uses,
            "uses words lead": pairs.lead(uses),
            "stresses words": pairs.share(stresses),
            "uses or has words": said_or_named,
            "uses head": pairs.dot(self.uses, row_shares(self.names.heads)),
        }
