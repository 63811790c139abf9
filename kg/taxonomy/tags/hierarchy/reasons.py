"""Say in one sentence why an edge was chosen."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import polars as pl
from numpy.typing import NDArray

from kg.taxonomy.tags.hierarchy.evidence import Evidence
from kg.taxonomy.tags.hierarchy.wording import SHRINK

MOST_CLAUSES = 3
# A smaller share of a tag's documents is not worth telling, unless there is nothing else.
NOTABLE = 0.1
_TOLD = ("cover", "named", "name whole", "ends with", "same head", "shared words", "dictionary", "dictionary head")


def reasons(edges: pl.DataFrame, places: NDArray[np.intp], evidence: Evidence, names: Sequence[str]) -> pl.Series:
    """A sentence for each edge (child, parent, and the reason of any claim), whose pairs are at `places`."""
    features = evidence.inputs.of_pairs
    told = (*_TOLD, "context", "topic")
    facts = pl.DataFrame({name: features[name][places] if name in features else np.zeros(len(places)) for name in told})
    sentences = []
    for edge, fact in zip(edges.iter_rows(named=True), facts.iter_rows(named=True), strict=True):
        clauses = [edge["reason"].rstrip(".")] if edge["reason"] else []
        if edge["score"] < 1 or not clauses:
            clauses += _clauses(fact, f"“{names[edge['parent']]}”", int(evidence.count[edge["child"]]))
        sentence = "; ".join(clauses[:MOST_CLAUSES]) or "Tags like it fall under the same parent"
        sentences.append(f"{sentence if edge['reason'] else sentence[0].upper() + sentence[1:]}.")
    return pl.Series(sentences, dtype=pl.String)


def _clauses(fact: Mapping[str, float], parent: str, documents: int) -> Iterator[str]:
    shared = round(fact["cover"] * documents)
    named = round(fact["named"] ** 2 * (documents + SHRINK))
    also_tagged = f"{parent} is also on {shared:,} of its {documents:,} documents"
    if shared >= NOTABLE * documents:
        yield also_tagged
    if fact["name whole"] or fact["ends with"]:
        yield f"its name contains {parent}"
    elif fact["same head"] or fact["shared words"]:
        yield f"its name shares a word with {parent}"
    if fact["dictionary"]:
        yield f"WordNet makes it a kind of {parent}"
    elif fact["dictionary head"]:
        yield "WordNet puts the main word of its name under that of the parent's"
    if named >= NOTABLE * documents:
        yield f"{parent} is named in {named:,} of its {documents:,} documents"
    if 0 < shared < NOTABLE * documents:
        yield also_tagged
    if max(fact["topic"], fact["context"]) ** 2 >= NOTABLE:
        yield "their documents use similar words" if fact["topic"] > fact["context"] else "they go with the same tags"
