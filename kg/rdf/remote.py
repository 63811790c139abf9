"""A triple store reached over HTTP: the Graph Store protocol for data, SPARQL for counting and moving."""

import os
import re
from functools import partial
from typing import Any, Self
from urllib.parse import parse_qs, urlsplit

import requests
from pyoxigraph import NamedNode
from requests.auth import HTTPBasicAuth, HTTPDigestAuth

from kg.errors import InputError
from kg.settings.base import is_url
from kg.settings.services import ServiceSettings
from kg.sources.http import BadReply, check_status, excerpt, read_json, retry, shown, user_agent

# How each store's query and update URLs follow from the end of its Graph Store URL.
_LAYOUTS = {
    "/store": ("/query", "/update"),  # Oxigraph
    "/sparql-graph-crud-auth": ("/sparql-auth", "/sparql-auth"),  # Virtuoso
    "/sparql-graph-crud": ("/sparql", "/sparql"),
    "/data": ("/query", "/update"),  # Fuseki
    "/rdf-graphs/service": ("", "/statements"),  # GraphDB and RDF4J
}
_MOVE_SECONDS = 3600  # moving a large graph takes far longer than any other request


class RemoteStore:
    def __init__(self, url: str, query_url: str | None, update_url: str | None, settings: ServiceSettings) -> None:
        for given in filter(None, (url, query_url, update_url)):
            if not is_url(given):
                raise InputError("An endpoint must be a URL that starts with http:// or https://.")
            if "@" in urlsplit(given).netloc:
                raise InputError(
                    f"Take the credentials out of {shown(given)}; set KG_STORE_USER and KG_STORE_PASSWORD."
                )
        if "graph" in parse_qs(urlsplit(url).query):
            raise InputError(f"Take ?graph=... off the end of {shown(url)}, and name the graph with --graph.")
        self._url, self._settings = url.rstrip("/"), settings
        ending = next((ending for ending in _LAYOUTS if self._url.endswith(ending)), None)
        if not ending and not query_url:
            raise InputError(
                f"{shown(url)} is not a Graph Store URL of a known store (they end in {', '.join(_LAYOUTS)}); "
                "correct it, or add --query-url and --update-url."
            )
        usual = [self._url.removesuffix(ending) + path for path in _LAYOUTS[ending]] if ending else [query_url] * 2
        self._query_url, self._update_url = str(query_url or usual[0]), str(update_url or usual[1])
        self._session = requests.Session()
        self._session.headers["User-Agent"] = user_agent(url, settings.contact)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._session.close()

    def count(self, graph: NamedNode) -> int:
        def attempt() -> int:
            query = f"SELECT (COUNT(*) AS ?n) WHERE {{ GRAPH {graph} {{ ?s ?p ?o }} }}"
            headers = {"Accept": "application/sparql-results+json"}
            reply = self._send("POST", self._query_url, data={"query": query}, headers=headers)
            if reply.status_code == 206 or "X-SQL-State" in reply.headers:
                raise BadReply("ran out of time and gave a partial count", passing=True)
            try:
                return int(read_json(reply.content, "a count")["results"]["bindings"][0]["n"]["value"])
            except (LookupError, TypeError, ValueError):
                raise BadReply(f"answered {excerpt(reply.content)} in place of a count") from None

        return retry(attempt, self._query_url, self._settings)

    def add(self, graph: NamedNode, ntriples: bytes) -> None:
        """Adding twice changes nothing, so it is safe to retry. N-Triples is Turtle, a type that every store takes."""
        options = {"params": {"graph": graph.value}, "headers": {"Content-Type": "text/turtle"}}
        retry(partial(self._send, "POST", self._url, data=ntriples, **options), self._url, self._settings)

    def delete(self, graph: NamedNode) -> None:
        retry(partial(self._send, "DELETE", self._url, params={"graph": graph.value}), self._url, self._settings)

    def move(self, source: NamedNode, target: NamedNode) -> None:
        """Virtuoso rolls back a transaction above its size limit (SR325), and must then move row by row.

        A row-by-row move onto a graph with content can add a stray row (7.2.5 and 7.2.16), so that is cleared first.
        """
        update = f"MOVE GRAPH {source} TO GRAPH {target}"
        try:
            self._update(update)
        except BadReply as error:
            if "SR325" not in str(error):
                raise
            for statement in (f"CLEAR GRAPH {target}", update):
                self._update(f"DEFINE sql:log-enable 3 {statement}")

    def _update(self, update: str) -> None:
        """Sent once only: repeating a move that had succeeded would empty the target."""
        attempt = partial(self._send, "POST", self._update_url, data={"update": update}, timeout=_MOVE_SECONDS)
        retry(attempt, self._update_url, self._settings.model_copy(update={"retries": 0}))

    def _send(self, method: str, url: str, **options: Any) -> requests.Response:
        """Credentials go out only in the scheme that the store asks for, and redirects are not followed."""
        options = {"timeout": self._settings.timeout, "allow_redirects": False} | options
        reply = self._session.request(method, url, **options)
        if reply.status_code == 401 and not self._session.auth:
            self._session.auth = _credentials(reply.headers.get("WWW-Authenticate", ""))
            reply = self._session.request(method, url, **options)
        if reply.status_code == 401:
            raise BadReply("refused the credentials in KG_STORE_USER and KG_STORE_PASSWORD", status=401)
        check_status(reply.status_code, reply.headers, reply.content)
        return reply


def _credentials(challenge: str) -> HTTPBasicAuth | HTTPDigestAuth:
    user, password = os.environ.get("KG_STORE_USER"), os.environ.get("KG_STORE_PASSWORD", "")
    if not user:
        raise BadReply("asks for credentials, which go in KG_STORE_USER and KG_STORE_PASSWORD", status=401)
    if re.search(r"(?i)\bdigest\b", challenge):
        return HTTPDigestAuth(user, password)
    return HTTPBasicAuth(user.encode(), password.encode())
