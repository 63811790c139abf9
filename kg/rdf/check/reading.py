"""Read an RDF file into a table of N-Triples terms, without fetching anything that it refers to."""

import codecs
import io
import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

import numpy as np
import polars as pl
from pyoxigraph import RdfFormat, parse, serialize

from kg.errors import InputError

SYNTAXES = {
    "ttl": RdfFormat.TURTLE,
    "nt": RdfFormat.N_TRIPLES,
    "rdf": RdfFormat.RDF_XML,
    "xml": RdfFormat.RDF_XML,
    "owl": RdfFormat.RDF_XML,
    "jsonld": RdfFormat.JSON_LD,
    "json": RdfFormat.JSON_LD,
}

MAX_NESTING = 256
"""Of JSON and of RDF 1.2 triple terms, as libxml2 has for XML. Thousands of levels overflow the parser's stack."""
MAX_GROWTH, ALLOWANCE = 100, 50_000_000
"""A file may expand to 100 times its size, plus 50 MB. Real ones grow up to about tenfold."""
MAX_TERMS = 5000
"""Of a JSON-LD context. Terms can define each other, and the parser follows such a chain on its stack."""

_TOO_DEEP = re.compile(rb"\)>>(?:(?:\s|#[^\r\n]*+)*+\)>>){%d}" % MAX_NESTING)


class _Expansion(io.BytesIO):
    """A buffer with a limit, since a long prefix used many times can make a small file fill the memory."""

    def __init__(self, path: Path, size: int) -> None:
        super().__init__()
        self.path, self.limit = path, MAX_GROWTH * size + ALLOWANCE

    def write(self, data: Any, /) -> int:
        if self.tell() > self.limit:
            raise InputError(f"{self.path} expands to over {MAX_GROWTH} times its size; shorten its prefixes or IRIs.")
        return super().write(data)


def read_triples(path: Path, syntax: str | None = None) -> pl.DataFrame:
    """Return the columns `a`, `p` and `b`: subject, predicate and object. Named graphs are read as one graph."""
    format = SYNTAXES.get((syntax or path.suffix[1:]).lower())
    if format is None:
        raise InputError(f"{path}: cannot tell its RDF syntax; give --syntax ttl, nt, rdf or jsonld.")
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}; give a SKOS file that can be read.") from error
    if _json_depth(data) > MAX_NESTING if format == RdfFormat.JSON_LD else _TOO_DEEP.search(data):
        raise InputError(f"{path} is nested more than {MAX_NESTING} levels deep; flatten it.")
    if format == RdfFormat.JSON_LD and _largest_context(data) > MAX_TERMS:
        raise InputError(f"{path} has a context of over {MAX_TERMS:,} terms; keep only those that it uses.")
    lines = _Expansion(path, len(data))
    data = _plain_xml(data, path) if format == RdfFormat.RDF_XML else data.removeprefix(codecs.BOM_UTF8)
    try:
        # In these two a bad IRI or language tag is not a syntax error: it must get through to be reported.
        lenient = format in (RdfFormat.RDF_XML, RdfFormat.JSON_LD)
        quads = parse(data, format, base_iri=f"file:///{quote(path.name)}", lenient=lenient)
        statements = (quad.triple for quad in quads) if format.supports_datasets else quads
        serialize(statements, lines, RdfFormat.N_TRIPLES)
    except SyntaxError as error:
        raise InputError(_malformed(path, format, error)) from error
    return _numbered_blanks(_split(lines.getvalue(), path))


def _json_depth(data: bytes) -> int:
    r"""Return how deep the brackets outside strings go.

    >>> _json_depth(rb'{"a": ["[[\"[", {}], "b": []}')
    3
    """
    unescaped = data.replace(rb"\\", b"").replace(rb"\"", b"")
    marks = np.frombuffer(unescaped.translate(None, bytes(set(range(256)) - set(b'"[]{}'))), np.uint8)
    outside = marks[~np.logical_xor.accumulate(marks == ord('"'))]
    steps = np.isin(outside, list(b"[{")).astype(np.int8) - np.isin(outside, list(b"]}"))
    return int(steps.cumsum().max(initial=0))


def _largest_context(data: bytes) -> int:
    text, sizes = data.decode(errors="replace"), [0]

    def counted(pairs: list[tuple[str, object]]) -> None:
        sizes.append(len(pairs))

    decoder = json.JSONDecoder(object_pairs_hook=counted)
    for found in re.finditer(r'"@context"\s*:\s*', text):
        with suppress(ValueError):  # the RDF parser says what is malformed, and where
            decoder.raw_decode(text, found.end())
    return max(sizes)


def _plain_xml(data: bytes, path: Path) -> bytes:
    """Return UTF-8 with entities expanded. libxml2 limits their growth and the nesting; pyoxigraph does not."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    try:
        return bytes(etree.tostring(etree.fromstring(data, parser), encoding="utf-8"))
    except etree.XMLSyntaxError as error:
        raise InputError(f"{path} cannot be read as XML: {error.msg}; correct the file there.") from error


def _malformed(path: Path, format: RdfFormat, error: SyntaxError) -> str:
    if "remote context" in error.msg:
        return f"{path} uses a JSON-LD context from elsewhere, which is never fetched; put the context in the file."
    problem = "".join(c if c.isprintable() else "?" for c in error.msg.removeprefix("Parser error ")[:300])
    return f"{path} is not valid {format.name}: {problem}; correct the file, or give --syntax if it is in another."


def _split(lines: bytes, path: Path) -> pl.DataFrame:
    subject = pl.col("line").str.splitn(" <", 2).struct.rename_fields(["a", "rest"]).struct.unnest()
    rest = pl.col("rest").str.splitn("> ", 2).struct.rename_fields(["p", "b"]).struct.unnest()
    triples = (
        pl.scan_lines(lines, name="line")
        .select(subject)
        .select("a", rest)
        .with_columns(pl.col("b").str.strip_suffix(" ."))
        .collect()
    )
    if (broken := triples.filter(pl.col("b").is_null())).height:
        raise InputError(f"{path} has an IRI with a line break in it, near {broken['a'][0][:200]!r}; remove the break.")
    return triples


def _numbered_blanks(triples: pl.DataFrame) -> pl.DataFrame:
    """Number blank nodes in order of appearance, since the parser names them at random."""
    blanks = pl.concat([triples[end].filter(triples[end].str.starts_with("_:")) for end in "ab"])
    if blanks.is_empty():
        return triples
    blanks = blanks.unique(maintain_order=True)
    numbered = "_:b" + pl.int_range(1, blanks.len() + 1, eager=True).cast(pl.String)
    return triples.with_columns(pl.col("a", "b").replace(blanks, numbered))
