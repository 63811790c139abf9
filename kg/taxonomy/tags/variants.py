"""Which tags with like names are used alike, and so are one concept.

A name only proposes a pair. The evidence is the documents that carry both tags, and their context: the cosine of the
other tags that each appears with.
"""

from collections.abc import Iterable, Mapping

import numpy as np
import polars as pl
from scipy import sparse

from kg.taxonomy.tags import spelling
from kg.taxonomy.tags.hierarchy.neighbours import dot_pairs
from kg.taxonomy.tags.text import unit_rows

# Only the commonest tags count as context, which bounds the work for a pair.
CONTEXT_TAGS = 5_000
# Below this, a word and its plural are used for unrelated things (spring, springs).
LEAST_CONTEXT = 0.04
# In a large vocabulary where fewer tags than this share have a second spelling, somebody has merged them already.
# Like names there are likelier to be different things (the genera Delia and Delias), and need more context.
CONTROLLED_SHARE, CONTROLLED_SIZE, CONTROLLED_CONTEXT = 0.01, 100, 0.2
# An abbreviation on fewer documents than this gives no evidence either way.
LEAST_DOCUMENTS = 3
# Of two readings of one acronym, the better has to share this many times as many documents with it.
LEAD = 3

_context, _both, _fewer = pl.col("context"), pl.col("both"), pl.col("fewer")
# A tag that never comes without the other is narrower (tensorflowjs), not another name.
_nested = _both == _fewer
_ACRONYM = (_context >= 0.5) | ((_context >= 0.2) & (_both >= pl.max_horizontal(2, 0.1 * _fewer)))
_KIND_ENDING = (_both >= 0.2 * _fewer) & ~_nested & ((_context >= 0.5) | ((_context >= 0.4) & (_both < 0.8 * _fewer)))
_CONTRACTION = (_context >= 0.4) & (_both >= 0.4 * pl.col("short"))


def word_forms(
    tagged: sparse.csc_array, names: Mapping[str, int], keys: spelling.Keys, language: str, least: int
) -> tuple[list[tuple[int, int]], bool]:
    """Plurals and respellings to merge, and whether the vocabulary is a controlled one.

    `tagged` is documents by groups of tags; `names` and `keys` give the group of each tag and each surface form.
    """
    sizes = np.diff(tagged.indptr)
    pairs = _evidence(tagged, [*spelling.respellings(keys), *spelling.plurals(keys, language)], least)
    varied = np.bincount(list(names.values()), minlength=len(sizes)) > 1
    varied[pairs["a"].to_numpy()] = varied[pairs["b"].to_numpy()] = True
    kept = sizes >= least
    controlled = bool(kept.sum() >= CONTROLLED_SIZE and varied[kept].mean() < CONTROLLED_SHARE)
    if controlled:
        alike = (_context >= CONTROLLED_CONTEXT) & ~_nested
    else:
        involved = {*pairs["a"], *pairs["b"]}
        phrases = [group for name, group in names.items() if group in involved and len(spelling.words_of(name)) > 1]
        alike = (_context >= LEAST_CONTEXT) | _context.is_null() | (_both > 0) | pl.col("a").is_in(phrases)
    return _chosen(pairs, alike), controlled


def short_forms(
    tagged: sparse.csc_array, names: Mapping[str, int], keys: spelling.Keys, least: int
) -> list[tuple[int, int]]:
    """Abbreviations to merge, each with the one name that it stands for here."""
    sizes = np.diff(tagged.indptr)
    names, keys = ({n: g for n, g in some.items() if sizes[g] >= LEAST_DOCUMENTS} for some in (names, keys))
    acronyms = _evidence(tagged, spelling.acronyms(names, keys), least)
    contractions = _evidence(tagged, spelling.contractions(keys), least, shared=LEAST_DOCUMENTS).filter(_CONTRACTION)
    readings = pl.concat([acronyms.with_columns(good=_ACRONYM), contractions.with_columns(good=True)])
    readings = readings.filter(pl.col("good") | (_both > 0)).unique(["a", "b"], keep="last", maintain_order=True)
    rivals = _both.sum().over("b") - _both
    clear = (pl.len().over("b") == 1) | ((_both > 0) & (_both >= LEAD * rivals))
    endings = _evidence(tagged, spelling.kind_endings(keys), least)
    return _chosen(readings, pl.col("good") & clear) + _chosen(endings, _KIND_ENDING)


def _chosen(pairs: pl.DataFrame, rule: pl.Expr) -> list[tuple[int, int]]:
    return [(a, b) for a, b in pairs.filter(rule).select("a", "b").rows()]


def _evidence(tagged: sparse.csc_array, pairs: Iterable[tuple[int, int]], least: int, shared: int = 0) -> pl.DataFrame:
    """For each pair that could make a kept concept: the documents with `both`, those of b (`short`) and of the rarer
    (`fewer`), and the `context`, which is null if one of them never appears with a third tag."""
    sizes = np.diff(tagged.indptr)
    a, b = np.array(sorted(set(pairs)), np.int64).reshape(-1, 2).T
    possible = (a != b) & (sizes[a] + sizes[b] >= least)
    a, b = a[possible], b[possible]
    both = np.zeros(0)
    if len(a):
        (firsts, row), (seconds, column) = np.unique(a, return_inverse=True), np.unique(b, return_inverse=True)
        both = (tagged[:, firsts].T @ tagged[:, seconds])[row, column]
        a, b, both = a[both >= shared], b[both >= shared], both[both >= shared]
    context = np.zeros(0)
    if len(a):
        common = np.argsort(-sizes, kind="stable")[: min(CONTEXT_TAGS, np.count_nonzero(sizes))]
        involved, places = np.unique(np.r_[a, b], return_inverse=True)
        vectors = sparse.csr_matrix(tagged[:, involved].T @ tagged[:, common])[places]
        owner, other = np.repeat(np.arange(2 * len(a)) % len(a), np.diff(vectors.indptr)), common[vectors.indices]
        vectors.data *= np.log((1 + tagged.shape[0]) / sizes[other]) * ((other != a[owner]) & (other != b[owner]))
        vectors.eliminate_zeros()
        first = np.arange(len(a))
        known = np.diff(vectors.indptr).reshape(2, -1).all(axis=0)
        context = np.where(known, dot_pairs(unit_rows(vectors), first, first + len(a)).round(4), np.nan)
    columns = {"a": a, "b": b, "both": both, "short": sizes[b], "fewer": np.minimum(sizes[a], sizes[b])}
    return (
        pl.DataFrame(columns).cast(pl.Int64).with_columns(context=pl.Series(context, dtype=pl.Float64).fill_nan(None))
    )
