"""Second-stage evidence: what the first scores of all the other pairs say about a pair."""

import numpy as np

from kg.taxonomy.tags.hierarchy.neighbours import top_of_rows
from kg.taxonomy.tags.hierarchy.network import ANCESTOR, PARENT, SIBLING, Inputs, Matrix, probability
from kg.taxonomy.tags.hierarchy.pairs import Features, row_sums, scale_rows

# A concept's likeliest parents, and the likest concepts that vote on its parent, are cut to these numbers.
PARENTS = 8
VOTERS = 15


def consensus(first: Inputs, log_odds: Matrix) -> Inputs:
    """The first stage's inputs, with its scores and what follows from them added."""
    pairs = first.pairs
    chance = probability(log_odds)
    parent, ancestor = chance[:, PARENT], chance[:, ANCESTOR]
    parents = pairs.total(parent)
    choice = parent / (parents[pairs.child] + 0.1)
    children = pairs.total(choice[pairs.reverse])
    up = top_of_rows(pairs.matrix(choice), PARENTS)
    down = top_of_rows(up.T.tocsr(), 10 * VOTERS)
    sure = top_of_rows(pairs.matrix(ancestor), PARENTS)
    below = top_of_rows(sure.T.tocsr(), 10 * VOTERS)
    keen = np.exp(2 * np.minimum(log_odds[:, PARENT], 10))
    of_pairs: Features = {
        "parent": log_odds[:, PARENT],
        "ancestor": log_odds[:, ANCESTOR],
        "sibling": log_odds[:, SIBLING],
        "choice": np.sqrt(choice),
        "sharp choice": keen / (pairs.total(keen)[pairs.child] + 0.01),
        "below its parent": np.sqrt(pairs.look_up(up @ below)),
        "same ancestors": pairs.look_up(sure @ below) / (pairs.total(ancestor)[pairs.parent] + 0.3),
        "share of best": pairs.share(parent),
        "lead": pairs.lead(np.round(parent, 4)),
        "other children": np.log(np.maximum(children[pairs.parent] - choice, 0) + 0.1),
        "grandparent": np.sqrt(pairs.look_up(up @ up)),
        "through others": np.sqrt(pairs.look_up(sure @ sure)),
        "same parent": np.sqrt(pairs.look_up(up @ down)),
        "same child": np.sqrt(pairs.look_up(down @ up)),
    }
    likenesses = {
        "siblings": chance[:, SIBLING] ** 2,
        "context": first.of_pairs["context"] ** 4,
        "spelling": first.of_pairs["spelling contained"] ** 3,
        "head": first.of_pairs["same head"],
    }
    for name, likeness in likenesses.items():
        voters = top_of_rows(pairs.matrix(np.round(likeness, 5)), VOTERS)
        votes = pairs.look_up(scale_rows(voters, 1 / (row_sums(voters) + 0.02)) @ up)
        of_pairs[f"votes by {name}"] = np.sqrt(votes)
        of_pairs[f"share of votes by {name}"] = pairs.share(votes)
    of_concepts = {
        "parents": np.log(parents + 0.01),
        "ancestors": np.log(pairs.total(ancestor) + 0.01),
        "descendants": np.log(pairs.total(ancestor[pairs.reverse]) + 0.1),
        # A true parent has children that are plainly its own; a tag that is merely common has only doubtful ones.
        "usual child": pairs.total((choice * parent)[pairs.reverse]) / (children + 0.3),
        "surest descendant": pairs.best(ancestor[pairs.reverse]),
        "usual descendant": pairs.total(ancestor[pairs.reverse] ** 2) / (pairs.total(ancestor[pairs.reverse]) + 0.3),
    }
    return Inputs(pairs, first.of_pairs | of_pairs, first.of_concepts | of_concepts)
