"""Keep a graph's tables inside its export, for the commands that read a build back."""

import json
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import polars as pl

from kg.errors import InputError
from kg.files import PathLike
from kg.folder import STATE, ExportFolder
from kg.graph import Graph, Input, Scheme

_PARTS = [part.name for part in fields(Graph) if part.name != "scheme"]
_ROW_GROUP = 250_000  # fixed, so that the bytes do not depend on how a table was chunked


def save_graph(graph: Graph, folder: Path) -> None:
    """Write the scheme, and each table that has rows."""
    tables = {f"{p}.{name}": rows for p in _PARTS for name, rows in getattr(graph, p).items() if rows.height}
    for name, rows in tables.items():
        rows.rechunk().write_parquet(folder / STATE / f"{name}.parquet", row_group_size=_ROW_GROUP, statistics=False)
    contents = {"scheme": asdict(graph.scheme), "tables": list(tables)}
    (folder / STATE / "graph.json").write_text(json.dumps(contents, indent=1) + "\n", "utf-8")


def load_graph(folder: PathLike, *parts: str) -> Graph:
    """Read the graph of an export folder: all of it, or only the parts named, such as "taxonomy"."""
    folder = Path(folder)
    if not ExportFolder(folder).is_export():
        raise ExportFolder(folder).missing()
    tables: dict[str, dict[str, pl.DataFrame]] = {part: {} for part in parts or _PARTS}
    try:
        contents = json.loads((folder / STATE / "graph.json").read_bytes())
        for stored in contents["tables"]:
            part, _, name = stored.partition(".")
            if part in tables:
                tables[part][name] = pl.read_parquet(folder / STATE / f"{stored}.parquet", glob=False)
    except (FileNotFoundError, ValueError, pl.exceptions.PolarsError):
        raise InputError(f"{folder / STATE} is damaged; restore it, or build again with --fresh.") from None
    empty = Graph()
    loaded = {part: type(getattr(empty, part))(**found) for part, found in tables.items()}
    return Graph(scheme=_scheme(contents["scheme"]), **loaded)


def _scheme(values: dict[str, Any]) -> Scheme:
    inputs = tuple(Input(**given) for given in values["inputs"])
    return replace(Scheme(**values), inputs=inputs, roots=tuple(values["roots"]))
