"""The web application: the SPARQL 1.1 protocol's query operation, and a page to try it on."""

import json
import logging
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import waitress
from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException
from werkzeug.wsgi import wrap_file

from kg.errors import InputError, KgError
from kg.files import PathLike
from kg.rdf.query import MAX_QUERY_CHARACTERS, ROW_FORMATS, shipped_queries
from kg.rdf.serve.worker import REFUSED
from kg.rdf.store import saved_store
from kg.rdf.vocabulary import GRAPH_FORMATS

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_WORKER = (sys.executable, "-P", "-X", "utf8", "-m", "kg.rdf.serve.worker")

log = logging.getLogger(__name__)


def serve(folder: PathLike, *, host: str = "127.0.0.1", port: int = 8000, timeout: float = 30) -> None:
    """Serve the export until interrupted. `timeout` is the most seconds that one query may take."""
    app = create_app(Path(folder), timeout=timeout, local=host in LOOPBACK)
    try:
        server = waitress.create_server(app, host=host, port=port, max_request_body_size=4 * MAX_QUERY_CHARACTERS)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot listen on {host} port {port} ({error}); choose another --port or --host.") from None
    address = f"http://{f'[{host}]' if ':' in host else host}:{getattr(server, 'effective_port', port)}"
    log.info("Serving %s at %s/ (endpoint: %s/sparql). Press Ctrl-C to stop.", folder, address, address)
    server.run()


def create_app(folder: Path, *, timeout: float = 30, local: bool = True) -> Flask:
    """Return a WSGI application. A `local` one answers only to a loopback name, which defeats DNS rebinding."""
    saved_store(folder)
    app = Flask(__name__)

    @app.before_request
    def check_host() -> None:
        if local and urlsplit(request.host_url).hostname not in LOOPBACK:
            abort(403, "This endpoint answers only at localhost.")

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers["Content-Security-Policy"] = "default-src 'self'; frame-ancestors 'none'"
        response.headers["X-Content-Type-Options"] = "nosniff"
        return response

    @app.errorhandler(HTTPException)
    def plain(error: HTTPException) -> Response:
        return Response(f"{error.description}\n", error.code, mimetype="text/plain")

    @app.get("/")
    def page() -> str:
        examples = {name: text for name, text in shipped_queries().items() if not name.startswith("federated")}
        return render_template("query.html", name=folder.resolve().name, examples=examples)

    @app.route("/sparql", methods=["GET", "POST"])
    def sparql() -> Response:
        job = _job() | {"folder": str(folder)}
        try:
            saved_store(folder)  # after a rebuild, loading must not count against the visitor's time
        except KgError:
            abort(503, "The export cannot be read.")
        return _answer(job, timeout)

    return app


def _job() -> dict[str, object]:
    if "update" in request.values or request.mimetype == "application/sparql-update":
        abort(403, "This endpoint is read-only.")
    direct = request.mimetype == "application/sparql-query"
    queries = [request.get_data(as_text=True)] if direct else request.values.getlist("query")
    if len(queries) != 1:
        abort(400, "Send one query: in the parameter `query`, or as an application/sparql-query body.")
    default, named = request.values.getlist("default-graph-uri"), request.values.getlist("named-graph-uri")
    return {
        "query": queries[0],
        "dataset": {"default_graph": default, "named_graphs": named} if default or named else {},
        "row_format": _wanted(ROW_FORMATS),
        "graph_format": _wanted(GRAPH_FORMATS),
    }


def _wanted(formats: Mapping[str, Any]) -> str:
    names = {syntax.media_type.partition(";")[0]: name for name, syntax in formats.items()}
    return names[request.accept_mimetypes.best_match(names) or next(iter(names))]


def _answer(job: Mapping[str, object], timeout: float) -> Response:
    with ExitStack() as stack:
        output = stack.enter_context(tempfile.TemporaryFile())
        try:
            done = subprocess.run(
                _WORKER, input=json.dumps(job).encode(), stdout=output, stderr=subprocess.PIPE, timeout=timeout
            )
        except subprocess.TimeoutExpired:
            abort(503, f"The query was stopped at the limit of {timeout:g} s.")
        if done.returncode == REFUSED:
            abort(400, done.stderr.decode().strip())
        if done.returncode:
            abort(500, "The query failed; it may need more memory, or give a longer answer, than the limits allow.")
        output.seek(0)
        media_type = output.readline().decode().strip()
        stack.pop_all()  # the response closes the file
        return Response(wrap_file(request.environ, output), content_type=media_type, direct_passthrough=True)
