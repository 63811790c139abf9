"""Check anyone's SKOS: the integrity conditions with their indirect forms, and common faults of quality."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.rdf.check import integrity, labelling, publishing, structure
from kg.rdf.check.findings import Finding, Findings
from kg.rdf.check.reading import read_triples
from kg.rdf.check.vocabulary import Vocabulary

__all__ = ["RULES", "Finding", "Findings", "check"]

RULES = (*integrity.RULES, *labelling.RULES, *structure.RULES, *publishing.RULES)

_SAME_AS = {"dlv": "s13", "ipl": "s14", "rc": "s27", "mc": "s46"}  # what qSKOS calls four of the conditions


def check(path: str | os.PathLike[str], *, syntax: str | None = None, ignore: Iterable[str] = ()) -> Findings:
    """Check a file in Turtle, N-Triples, RDF/XML or JSON-LD by every rule but those in `ignore`.

    `syntax` is ttl, nt, rdf or jsonld, for a file whose name does not say. An export folder stands for its taxonomy.
    """
    ignored = {_SAME_AS.get(name.lower(), name.lower()) for name in ignore}
    if unknown := ignored - {rule.id.lower() for rule in RULES}:
        raise InputError(f"There is no rule {min(unknown)!r}; choose from {', '.join(rule.id for rule in RULES)}.")
    file = Path(path)
    v = Vocabulary(read_triples(file / "taxonomy.ttl" if file.is_dir() else file, syntax))
    return Findings(
        triples=v.triples.height,
        concepts=v.concepts.height,
        schemes=v.schemes.height,
        collections=v.collections.height,
        rules=tuple(rule for rule in RULES if rule.id.lower() not in ignored),
        rows=cache(lambda rule: rule.search(v).sort(pl.all())),
    )
