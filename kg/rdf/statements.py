"""Triples as a table, made a column at a time, then sorted and handed to Oxigraph's writers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import polars as pl
from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from kg.rdf.vocabulary import PREFIXES, expand

_BATCH = 100_000
_CONTROLS = r"[\p{Cc}\x{FFFE}\x{FFFF}]+"  # XML cannot hold them, and in a label they are a fault
_COLUMNS = ("subject", "predicate", "object", "form")
ONCE = pl.DataFrame({"once": [True]})
"""The table to describe when the subject is a constant."""


@dataclass(frozen=True)
class Term:
    """A column of objects. `form` is null for an IRI, "@" and a language, or a datatype's IRI."""

    value: pl.Expr
    form: pl.Expr


def iri(value: pl.Expr | str | None) -> Term:
    return Term(_column(value), pl.lit(None, pl.String))


def term(name: str) -> Term:
    """A vocabulary's term, such as "skos:Concept"."""
    return iri(expand(name))


def text(value: pl.Expr | str | None, language: pl.Expr | str | None = None) -> Term:
    form = pl.lit(expand("xsd:string")) if language is None else "@" + _column(language)
    return Term(_column(value).str.replace_all(_CONTROLS, " "), form)


def typed(value: pl.Expr, datatype: str) -> Term:
    return Term(value.cast(pl.String), pl.lit(expand(datatype)))


def decimal(value: pl.Expr) -> Term:
    return typed(value.fill_nan(None).round(3), "xsd:decimal")


def _column(value: pl.Expr | str | None) -> pl.Expr:
    return value if isinstance(value, pl.Expr) else pl.lit(value, pl.String)


def about(rows: pl.DataFrame, subject: pl.Expr, *properties: tuple[str | pl.Expr, Term]) -> pl.DataFrame:
    """Return a statement for each row and (predicate, object) pair, unless the object is null or empty."""
    rows = rows.with_columns(_subject=subject)
    statements = (
        rows.with_columns(
            _predicate=pl.lit(expand(predicate)) if isinstance(predicate, str) else predicate,
            _object=value.value,
            _form=value.form,
        ).select(pl.col(f"_{name}").alias(name) for name in _COLUMNS)
        for predicate, value in properties
    )
    return pl.concat(statements).filter(pl.col("object") != "")


def ordered(tables: Iterable[pl.DataFrame]) -> pl.DataFrame:
    """Return the distinct statements of all the tables, sorted."""
    statements = pl.concat(tables).sort(_COLUMNS)
    return statements.filter(pl.any_horizontal(pl.col(c).ne_missing(pl.col(c).shift()) for c in _COLUMNS))


def write_statements(batches: Iterable[pl.DataFrame], path: Path, syntax: RdfFormat) -> None:
    triples = chain.from_iterable(_triples(part) for batch in batches for part in batch.iter_slices(_BATCH))
    with open(path, "wb") as file:
        serialize(triples, file, syntax, prefixes=PREFIXES)


def _triples(statements: pl.DataFrame) -> Iterator[Triple]:
    columns = (statements.select(names) for names in ("subject", "predicate", ["object", "form"]))
    return map(Triple, *map(_terms, columns))


def _terms(values: pl.DataFrame) -> Iterable[NamedNode | Literal]:
    """Make, and so validate, each distinct term once."""
    distinct = values.unique().with_row_index("number")
    numbers = values.join(distinct, on=values.columns, how="left", nulls_equal=True, maintain_order="left")["number"]
    columns = [distinct[name].to_list() for name in values.columns]
    terms = list(map(NamedNode, *columns)) if values.width == 1 else list(map(_object, *columns))
    return map(terms.__getitem__, numbers.to_list())


def _object(value: str, form: str | None) -> NamedNode | Literal:
    if form is None:
        return NamedNode(value)
    return Literal(value, language=form[1:]) if form[0] == "@" else Literal(value, datatype=NamedNode(form))
