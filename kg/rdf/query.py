"""Run SPARQL 1.1 over an export folder."""

import codecs
import csv
import os
import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import IO

from pyoxigraph import QueryBoolean, QueryResultsFormat, QuerySolutions, QueryTriples, Store

from kg.errors import InputError, ServiceError
from kg.files import PathLike, shipped
from kg.rdf.parameters import bind, code_of
from kg.rdf.store import open_store
from kg.rdf.vocabulary import GRAPH_FORMATS, PREFIXES
from kg.sheets import guarded_cell

MAX_QUERY_CHARACTERS = 1_000_000
MAX_NESTING = 100
_FORMULA_LITERAL = re.compile(rb'(?<=[\t\n])"([=+\-@])')
Results = QuerySolutions | QueryBoolean | QueryTriples
ROW_FORMATS = {
    "json": QueryResultsFormat.JSON,
    "xml": QueryResultsFormat.XML,
    "csv": QueryResultsFormat.CSV,
    "tsv": QueryResultsFormat.TSV,
}


class Answer:
    """A query's results, read once: as rows by iterating, or in a standard format with `write`.

    A row maps each variable to its value as text, or None. The rows of a CONSTRUCT or DESCRIBE have subject, predicate
    and object; an ASK has one row, whose `answer` is "true" or "false". `results` holds Oxigraph's typed terms.
    """

    def __init__(self, results: Results) -> None:
        self.results = results

    @property
    def columns(self) -> list[str]:
        if isinstance(self.results, QuerySolutions):
            return [variable.value for variable in self.results.variables]
        return ["answer"] if isinstance(self.results, QueryBoolean) else ["subject", "predicate", "object"]

    def __iter__(self) -> Iterator[dict[str, str | None]]:
        if isinstance(self.results, QueryBoolean):
            yield {"answer": str(bool(self.results)).lower()}
            return
        columns = self.columns
        for row in self.results:
            yield dict(zip(columns, [getattr(term, "value", term and str(term)) for term in row], strict=True))

    def write(self, output: IO[bytes], format: str) -> None:
        """Text that a spreadsheet would run as a formula gets an apostrophe in CSV, and an escape in TSV."""
        if format == "csv":
            writer = csv.writer(codecs.getwriter("utf-8")(output), lineterminator="\n")
            writer.writerow(self.columns)
            writer.writerows([cell and guarded_cell(cell) for cell in row.values()] for row in self)
        elif format == "tsv" and isinstance(self.results, QuerySolutions):
            table = self.results.serialize(format=QueryResultsFormat.TSV) or b""
            output.write(_FORMULA_LITERAL.sub(lambda start: b'"\\u%04X' % start[1][0], table))
        elif isinstance(self.results, QueryTriples) and format in GRAPH_FORMATS:
            self.results.serialize(output, GRAPH_FORMATS[format])
        elif not isinstance(self.results, QueryTriples) and format in ROW_FORMATS:
            self.results.serialize(output, ROW_FORMATS[format])
        else:
            fitting = GRAPH_FORMATS if isinstance(self.results, QueryTriples) else ROW_FORMATS
            raise InputError(f"This query's results cannot be written as {format}; use {', '.join(fitting)}.")


def query(folder: PathLike, query: Path | str, parameters: Mapping[str, object] | None = None) -> Answer:
    """Run SPARQL text, a file, or a shipped query by name."""
    text = bind(query_text(query), parameters or {})
    return run(open_store(Path(folder)), text)


def run(store: Store, text: str, **dataset: object) -> Answer:
    """Run a query, which may use the export's prefixes without declaring them."""
    _check_limits(text)
    try:
        return Answer(store.query(text, prefixes=PREFIXES, **dataset))  # type: ignore[arg-type]
    except SyntaxError as error:
        problem = " ".join(str(error).split())[:160]
        raise InputError(f"The query is not a valid SELECT, ASK, CONSTRUCT or DESCRIBE: {problem}.") from None
    except RuntimeError as error:
        raise ServiceError(f"The query failed: {error}.") from None


def _check_limits(text: str) -> None:
    """Oxigraph's parser is recursive, and ends the process when it runs out of stack."""
    if len(text) > MAX_QUERY_CHARACTERS:
        raise InputError(f"The query is longer than the limit of {MAX_QUERY_CHARACTERS:,} characters; shorten it.")
    depth = 0
    for bracket in re.findall(r"[][(){}]", code_of(text)):
        depth += 1 if bracket in "[({" else -1
        if depth > MAX_NESTING:
            raise InputError(f"The query nests brackets deeper than the limit of {MAX_NESTING}; simplify it.")


def shipped_queries() -> dict[str, str]:
    return {file.stem: file.read_text("utf-8") for file in sorted(shipped("queries").glob("*.rq"))}


def query_text(query: Path | str) -> str:
    if os.path.isfile(query):
        from kg.sources.tables import read_text

        return read_text(Path(query))
    name, known = str(query), shipped_queries()
    if (stem := name.removesuffix(".rq")) in known:
        return known[stem]
    if re.search(r"[{<]|^\s*(?i:select|describe|ask|construct|prefix)\s", name):
        return name
    near = get_close_matches(stem, known, n=1)
    remedy = f"did you mean {near[0]}?" if near else f"the shipped ones are {', '.join(known)}."
    raise InputError(f"There is no file or query named {name!r}; {remedy}")
