"""Links as SSSOM (https://w3id.org/sssom/): a table of mappings, each with its confidence and justification."""

import json
from pathlib import Path

import polars as pl

from kg.files import replacing
from kg.graph import Graph
from kg.sheets import guarded
from kg.sources.iris import DBPEDIA_RESOURCE, WIKIDATA

_PREFIXES = {
    "foaf": "http://xmlns.com/foaf/0.1/",
    "owl": "http://www.w3.org/2002/07/owl#",
    "semapv": "https://w3id.org/semapv/vocab/",
    "skos": "http://www.w3.org/2004/02/skos/core#",
}
_NO_LICENCE = "https://w3id.org/sssom/license/unspecified"


def write_sssom(graph: Graph, path: Path, subjects: pl.DataFrame) -> None:
    """Write SSSOM/TSV. `subjects` is the links table with the columns `subject` (an IRI) and `subject_label` added."""
    base = graph.scheme.base
    names = _prefixes(pl.concat([subjects["subject"], subjects["target"]]), base)
    table = subjects.select(
        subject_id=_curie(pl.col("subject"), base, names),
        subject_label=_cell(pl.col("subject_label")),
        predicate_id="predicate",
        predicate_modifier=pl.when("rejected").then(pl.lit("Not")),
        object_id=_curie(pl.col("target"), base, names),
        object_label=_cell(pl.col("target_label")),
        mapping_justification=pl.col("justification").fill_null("semapv:UnspecifiedMatching"),
        confidence=pl.col("confidence").clip(0, 1).round(3),
    )
    curie_map = _PREFIXES | {name: namespace for namespace, name in names.items()}
    header = [
        "curie_map:",
        *(f"  {name}: {_yaml(namespace)}" for name, namespace in sorted(curie_map.items())),
        f"mapping_set_id: {_yaml(f'{base}links.sssom.tsv')}",
        f"mapping_set_title: {_yaml(f'Links of {graph.scheme.title}')}",
        f"license: {_yaml(graph.scheme.license or _NO_LICENCE)}",
        "mapping_tool: kg",
    ]
    with replacing(path) as temporary, open(temporary, "wb") as file:
        file.write("".join(f"#{line}\n" for line in header).encode())
        table.sort(pl.all()).write_csv(file, separator="\t")


def _yaml(text: str) -> str:
    """A JSON string is a YAML one. Commas and semicolons are escaped too, as a spreadsheet may split a line there."""
    return json.dumps(text).replace(",", r"\u002c").replace(";", r"\u003b")


def _cell(text: pl.Expr) -> pl.Expr:
    return guarded(text.str.replace_all(r"\s+", " ").str.strip_chars())


def _namespace(iri: pl.Expr, base: str) -> pl.Expr:
    """A title may hold a slash, so known namespaces come before the guess that one ends at the last separator."""
    return pl.coalesce(
        pl.when(iri.str.starts_with(base)).then(pl.lit(base)),
        iri.str.extract(f"^{DBPEDIA_RESOURCE.pattern}", 0),
        iri.str.extract("^(.*[/#:]).", 1),
        iri,
    )


def _prefixes(iris: pl.Series, base: str) -> dict[str, str]:
    """Give each namespace in use a prefix."""
    names = {}
    for number, namespace in enumerate(pl.select(_namespace(pl.lit(iris), base).unique().sort()).to_series(), 1):
        if dbpedia := DBPEDIA_RESOURCE.fullmatch(namespace):
            names[namespace] = f"dbr_{dbpedia[1].replace('-', '_')}" if dbpedia[1] else "dbr"
        else:
            names[namespace] = {base: "kg", WIKIDATA: "wd"}.get(namespace, f"ns{number}")
    return {base: "kg"} | names


def _curie(iri: pl.Expr, base: str, names: dict[str, str]) -> pl.Expr:
    namespace = _namespace(iri, base)
    return namespace.replace(names) + ":" + iri.str.strip_prefix(namespace)
