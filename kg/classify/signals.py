"""The default method's features: every signal, weighted so that each article is a vector of length one."""

import numpy as np
from scipy import sparse

from kg.classify.features import Block, Features, Signals, join
from kg.extract.words import lemmas


def default_features(signals: Signals) -> Features:
    language = signals.index.site.language
    categories = signals.categories()
    blocks = {
        "infobox": signals.infoboxes(),
        "title word": signals.qualifiers(),
        "lemma": signals.lemmas(),
        "hypernym": signals.hypernyms("head"),
        "list": signals.lists(),
        "category": categories,
        "category word": categories.through(lambda names: lemmas(names, language)),
    }
    features = join({name: weighted(part.frequent(2)) for name, part in blocks.items()})
    return features


def weighted(part: Block) -> Block:
    matrix = part.matrix @ sparse.diags_array(np.log(1 + part.matrix.shape[0] / part.counts()).astype(np.float32))
    length = np.sqrt(matrix.power(2).sum(axis=1))
    return Block(sparse.diags_array(1 / np.maximum(length, 1e-9)) @ matrix, part.names)
