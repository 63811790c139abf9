"""SELECT queries to a remote endpoint. An answer is returned whole or not at all."""

import math
from collections.abc import Iterable, Mapping
from http.client import IncompleteRead
from string import Template
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qsl, quote_plus, urlsplit

from pyoxigraph import Literal, NamedNode
from SPARQLWrapper import GET, JSON, POST, SPARQLWrapper
from SPARQLWrapper.SPARQLExceptions import SPARQLWrapperException

from kg.errors import InputError
from kg.settings.services import ServiceSettings
from kg.sources.http import (
    LONGEST_GET,
    BadReply,
    Pace,
    check_status,
    excerpt,
    read_body,
    read_json,
    retry,
    shown,
    user_agent,
)

Term = NamedNode | Literal
Row = dict[str, str]
BATCH = 50
"""Terms in one VALUES block: few enough for a GET request, which every endpoint takes and caches."""
PAGE = 5000
"""Rows asked for at a time, under DBpedia's cap of 10,000."""
_PAGE_START = "SELECT DISTINCT ?key ?value ?place WHERE { "
_PAGE_END = (
    ' BIND (MD5(CONCAT(STR(?key), " ", STR(?value))) AS ?place) FILTER (?place > $after) } ORDER BY ?place LIMIT '
)


class RowCap(BadReply):
    """The endpoint cut the answer at its limit, and will do so again unless fewer rows are asked for."""

    def __init__(self, rows: int) -> None:
        super().__init__(f"cut its answer off at {rows} rows")
        self.rows = rows


def fill(template: str, **terms: Term | Iterable[Term]) -> str:
    """Put terms in a query's $slots. Only RDF terms are taken, and they write themselves with their escapes.

    >>> print(fill("VALUES ?name { $names }", names=[Literal('"} #')]))
    VALUES ?name { "\\"} #" }
    """
    written = {}
    for slot, value in terms.items():
        values = [value] if isinstance(value, Term) else list(value)
        if not all(isinstance(each, Term) for each in values):
            raise TypeError(f"${slot} takes only RDF terms")
        written[slot] = " ".join(map(str, values))
    return Template(template).substitute(written)


class Endpoint:
    def __init__(self, url: str, settings: ServiceSettings) -> None:
        if urlsplit(url).username:
            raise InputError(f"{shown(url)} is given with a login, which lookups do not support; take it out.")
        self.url, self._settings = url, settings
        self._agent = user_agent(url, settings.contact, "SPARQLWrapper")
        self._pace = Pace(url, settings)
        self._page = PAGE

    def select(self, query: str) -> list[Row]:
        """Return the rows, each variable's value as text."""
        return retry(lambda: self._ask(query), self.url, self._settings)

    def pairs(self, pattern: str, **terms: Term | Iterable[Term]) -> list[tuple[str, str]]:
        """Return every distinct ?key and ?value of a graph pattern, sorted, however many there are.

        Each page starts after the last row of the one before, since Virtuoso refuses a sorted OFFSET past its cap.
        Rows are ordered by a hash: Virtuoso sorts and compares non-ASCII text differently, which would lose rows.
        """
        body = fill(pattern, **terms)
        found: set[tuple[str, str]] = set()
        after = ""
        while True:
            try:
                rows = self.select(_PAGE_START + body + fill(_PAGE_END, after=Literal(after)) + str(self._page))
            except RowCap as cap:
                if not 1 < cap.rows <= self._page:
                    raise
                self._page = cap.rows - 1
                continue
            if not all({"key", "value", "place"} <= row.keys() and row["place"] > after for row in rows):
                raise BadReply(f"{shown(self.url)} answered with other rows than it was asked for.")
            found.update((row["key"], row["value"]) for row in rows)
            if len(rows) < self._page:
                return sorted(found)
            after = rows[-1]["place"]

    def _ask(self, query: str) -> list[Row]:
        address = urlsplit(self.url)
        client = SPARQLWrapper(address._replace(query="", fragment="").geturl(), returnFormat=JSON, agent=self._agent)
        for name, value in parse_qsl(address.query):
            client.addParameter(name, value)
        client.setOnlyConneg(True)
        client.setTimeout(math.ceil(self._settings.timeout))
        client.setMethod(GET if len(quote_plus(query)) < LONGEST_GET else POST)
        client.setQuery(query)
        with self._pace.turn():
            try:
                response: Any = client.query().response
            except HTTPError as error:
                check_status(error.code, dict(error.headers), error.read(2**16))
                raise
            except SPARQLWrapperException as error:  # it has read the body of an HTTPError into its own message
                refused: Any = error.__context__
                check_status(refused.code, dict(refused.headers), str(error).partition("Response:\n")[2].strip("b'\""))
                raise
            with response:
                body = read_body(iter(lambda: response.read(2**20), b""))
                if response.length:
                    raise IncompleteRead(body)
                return _rows(response.status, response.headers, body)


def _rows(status: int, headers: Mapping[str, str], body: bytes) -> list[Row]:
    """Virtuoso sends what it has found by its time limit, or up to its row cap, as a success with a header."""
    if status == 206 or headers.get("X-SQL-State"):
        raise BadReply(f"sent a partial answer {excerpt(headers.get('X-SQL-Message', ''))}", passing=True)
    try:
        bindings = read_json(body, "results")["results"]["bindings"]
        rows = [{name: str(term["value"]) for name, term in binding.items()} for binding in bindings]
    except (KeyError, TypeError, AttributeError):
        raise BadReply(f"answered {excerpt(body)} in place of results") from None
    if headers.get("X-SPARQL-MaxRows"):
        raise RowCap(len(rows))
    return rows
