"""Keep the feature space of a large scope, which other classes and rebuilds share: no example changes it."""

import hashlib
from pathlib import Path

import numpy as np
import polars as pl
from scipy import sparse

from kg import __version__
from kg.classify.features import Features, Signals
from kg.classify.signals import Space, default_space
from kg.files import cached

_SMALL = 20_000  # articles whose features take a fraction of a second to make
_KEPT = 2


def space_of(signals: Signals) -> Space:
    if len(signals.titles) < _SMALL:
        return default_space(signals)
    titles = hashlib.sha256(signals.titles.str.join("\n").item().encode()).hexdigest()
    code = [Path(__file__).with_name(name).read_bytes() for name in ("features.py", "signals.py")]
    identity = (__version__, code, signals.index.identity(), titles)
    folder = cached("features", identity, lambda folder: _save(default_space(signals), folder), keep=_KEPT)
    return Space(
        Features(sparse.load_npz(folder / "matrix.npz"), pl.read_parquet(folder / "columns.parquet", glob=False)),
        sparse.load_npz(folder / "ties.npz"),
        pl.read_parquet(folder / "vocabulary.parquet", glob=False).to_series(),
        np.load(folder / "structural.npy"),
        signals.index.site.language,
    )


def _save(space: Space, folder: Path) -> None:
    sparse.save_npz(folder / "matrix.npz", space.features.matrix, compressed=False)
    sparse.save_npz(folder / "ties.npz", space.ties, compressed=False)
    space.features.columns.write_parquet(folder / "columns.parquet", compression="lz4")
    space.vocabulary.to_frame().write_parquet(folder / "vocabulary.parquet", compression="lz4")
    np.save(folder / "structural.npy", space.structural)
