"""Frozen groups of Polars tables, each table with a declared schema."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from typing import Any, Self

import polars as pl

Text, Int, Float, Flag = pl.String, pl.Int64, pl.Float64, pl.Boolean
Texts = pl.List(pl.String)


def table(**columns: Any) -> Any:
    """Declare a field that holds a table with these columns, empty by default."""
    schema = pl.Schema(columns)
    return field(default_factory=lambda: pl.DataFrame(schema=schema), metadata={"schema": schema})


@dataclass(frozen=True, eq=False)
class Tables:
    """Base of the graph's parts. A table is cast to its schema; a column that it lacks is null."""

    def __post_init__(self) -> None:
        for declared in fields(self):
            schema, given = declared.metadata["schema"], getattr(self, declared.name)
            if unknown := [name for name in given.columns if name not in schema]:
                raise TypeError(f"{type(self).__name__}.{declared.name} has no column {unknown}")
            missing = (pl.lit(None, kind).alias(name) for name, kind in schema.items() if name not in given.columns)
            whole = (
                given.with_columns(missing).select(schema.names()).cast(schema) if given.width else schema.to_frame()
            )
            object.__setattr__(self, declared.name, whole)

    def items(self) -> Iterator[tuple[str, pl.DataFrame]]:
        return ((declared.name, getattr(self, declared.name)) for declared in fields(self))

    def __add__(self, other: Self) -> Self:
        """Return the rows of both, table by table."""
        return type(self)(**{name: pl.concat([rows, getattr(other, name)]) for name, rows in self.items()})
