"""Virtuoso and Oxigraph, each empty and in a folder of its own."""

from contextlib import contextmanager
from dataclasses import dataclass

import requests

from tests.servers.process import free_ports, running
from tests.support import program

VIRTUOSO_INI = """
[Database]
DatabaseFile = virtuoso.db
ErrorLogFile = virtuoso.log
LockFile = virtuoso.lck
TransactionFile = virtuoso.trx
xa_persistent_file = virtuoso.pxa
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
NumberOfBuffers = 20000
MaxDirtyBuffers = 15000
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 4
Charset = UTF-8
[SPARQL]
ResultSetMaxRows = {max_rows}
MaxQueryExecutionTime = 120
"""


@dataclass(frozen=True)
class Store:
    query_url: str
    store_url: str
    """The Graph Store endpoint."""
    user: str | None = None
    password: str | None = None

    def load(self, ntriples, graph=None):
        """Replace a named graph, or the default one, with these N-Triples."""
        auth = requests.auth.HTTPDigestAuth(self.user, self.password) if self.user else None
        requests.put(
            self.store_url,
            params={"graph": graph} if graph else "default",
            data=ntriples.encode(),
            headers={"Content-Type": "application/n-triples"},
            auth=auth,
            timeout=120,
        ).raise_for_status()


@contextmanager
def run_virtuoso(folder, binary="virtuoso-t", *, max_rows=10_000):
    sql, http = free_ports(2)
    (folder / "virtuoso.ini").write_text(VIRTUOSO_INI.format(sql=sql, http=http, max_rows=max_rows))
    url = f"http://127.0.0.1:{http}"
    command = [program(binary), "+foreground", "+configfile", "virtuoso.ini"]
    with running(command, folder, f"{url}/sparql?query=ASK%7B%7D"):
        yield Store(f"{url}/sparql", f"{url}/sparql-graph-crud-auth", "dba", "dba")  # a new database's own login


@contextmanager
def run_oxigraph(folder):
    address = f"127.0.0.1:{free_ports(1)[0]}"
    command = [program("oxigraph"), "serve", "--location", folder / "data", "--bind", address]
    with running(command, folder, f"http://{address}/query?query=ASK%7B%7D"):
        yield Store(f"http://{address}/query", f"http://{address}/store")
