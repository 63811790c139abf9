"""Load an export into a triple store, so that the graph is either whole or as it was before."""

import itertools
import logging
import tempfile
import uuid
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import numpy as np
from pyoxigraph import NamedNode, RdfFormat, parse, serialize

from kg.errors import InputError, ServiceError
from kg.files import PathLike
from kg.folder import ExportFolder
from kg.progress import step
from kg.rdf.remote import RemoteStore
from kg.rdf.store import parsing
from kg.rdf.vocabulary import expand
from kg.settings.services import ServiceSettings

BATCH_BYTES = 8_000_000  # Virtuoso refuses a body of 10 MB unless it is configured otherwise

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pushed:
    graph: str
    triples: int
    replaced: int
    """How many triples the graph had before."""


def push(
    folder: PathLike,
    endpoint: str,
    *,
    graph: str | None = None,
    replace: bool = False,
    query_url: str | None = None,
    update_url: str | None = None,
    batch_bytes: int = BATCH_BYTES,
    services: ServiceSettings | None = None,
) -> Pushed:
    """Send an export to the Graph Store endpoint, into `graph` (by default the export's base IRI).

    Credentials come from $KG_STORE_USER and $KG_STORE_PASSWORD. An empty graph is filled directly and emptied again
    on failure. One with content is replaced by filling a temporary graph, counting it, and moving it into place.
    """
    files = ExportFolder(Path(folder)).rdf_files()
    target = _graph_name(graph or _base(files))
    store = RemoteStore(endpoint, query_url, update_url, services or ServiceSettings())
    with store, tempfile.TemporaryFile() as lines:
        total = _validate(files, lines)
        before = store.count(target)
        if before and not replace:
            raise InputError(f"The graph {target} already holds {before:,} triples; add --replace, or another --graph.")
        filled = NamedNode(f"urn:kg:staging:{uuid.uuid4()}") if before else target
        with _removed_on_failure(store, filled):
            with step("Sending triples", total=lines.tell()) as advance:
                for batch in _batches(lines, batch_bytes):
                    store.add(filled, batch)
                    advance(len(batch))
            _expect(store, filled, total)
        if before:
            _move(store, filled, target, before, total)
    return Pushed(target.value, total, before)


def _base(files: Sequence[Path]) -> str:
    for file in (file for file in files if file.stem == "void"):
        with parsing(file):
            for quad in parse(path=file):
                if quad.predicate.value == expand("void:uriSpace"):
                    return str(getattr(quad.object, "value", ""))
    raise InputError(f"{files[0].parent} has no void.ttl that gives its base IRI; name the graph with --graph IRI.")


def _graph_name(iri: str) -> NamedNode:
    try:
        return NamedNode(iri)
    except ValueError:
        raise InputError(f"The graph {iri!r} is not a full IRI; write one such as https://example.org/graph.") from None


def _validate(files: Sequence[Path], lines: IO[bytes]) -> int:
    """Parse strictly into N-Triples, which Virtuoso reads faithfully, and return how many are distinct."""
    with step("Validating the export"):
        for file in files:
            with parsing(file):
                serialize(parse(path=file), lines, RdfFormat.N_TRIPLES)
        lines.seek(0)
        hashes = np.sort(np.fromiter(map(hash, lines), dtype=np.int64))
    return len(hashes) - int((hashes[1:] == hashes[:-1]).sum())


def _batches(lines: IO[bytes], size: int) -> Iterator[bytes]:
    lines.seek(0)
    return itertools.takewhile(bool, (lines.read(size) + lines.readline() for _ in itertools.count()))


def _expect(store: RemoteStore, graph: NamedNode, total: int) -> None:
    if (found := store.count(graph)) != total:
        raise ServiceError(f"The store reported success but holds {found:,} of the {total:,} triples; see its log.")


@contextmanager
def _removed_on_failure(store: RemoteStore, graph: NamedNode) -> Iterator[None]:
    try:
        yield
    except BaseException:
        _discard(store, graph)
        raise


def _discard(store: RemoteStore, graph: NamedNode) -> None:
    try:
        if store.count(graph):
            store.delete(graph)
    except ServiceError:
        log.warning("The store may still hold an unfinished upload in the graph %s; delete that graph.", graph)


def _move(store: RemoteStore, filled: NamedNode, target: NamedNode, before: int, total: int) -> None:
    try:
        with step("Replacing the graph"):
            store.move(filled, target)
    except ServiceError as error:
        waiting, there = store.count(filled), store.count(target)
        if (waiting, there) == (0, total):
            return  # the move was made, and only its reply was lost
        if (waiting, there) == (total, before) and 400 <= (getattr(error, "status", None) or 0) < 500:
            _discard(store, filled)
            raise
        raise ServiceError(
            f"{error} The graph {target} now has {there:,} triples (it had {before:,}); the upload is kept in {filled}."
        ) from None
    _expect(store, target, total)
