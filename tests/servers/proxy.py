"""A proxy that records requests, passes them to a local server, and spoils the replies that a test chooses."""

import threading
import time
from collections.abc import Callable
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from email.message import Message
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

HOP_BY_HOP = {"connection", "keep-alive", "transfer-encoding", "content-length", "accept-encoding", "expect"}


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: Message
    body: bytes
    time: float

    @property
    def parameters(self):
        form = self.body.decode() if "urlencoded" in self.headers.get("Content-Type", "") else ""
        return dict(parse_qsl(f"{urlsplit(self.path).query}&{form}", keep_blank_values=True))


@dataclass(frozen=True)
class Reply:
    """Sent in place of the server's reply; the server never sees the request."""

    status: int = 200
    body: str | bytes = b""
    headers: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Spoil:
    """The server handles the request, and then its reply is changed."""

    change: Callable[[Reply], Reply] = lambda reply: reply
    hang: bool = False
    """Send nothing until the proxy closes."""
    drop: bool = False
    """Close the connection halfway through the body, or without a reply if there is no body."""


HANG, DROP = Spoil(hang=True), Spoil(drop=True)
CUT = Spoil(lambda reply: Reply(reply.status, reply.body[: len(reply.body) // 2], reply.headers))
"""Half of the body, sent as if it were whole."""


class Proxy(ThreadingHTTPServer):
    """`faults` are used up one a request (None lets one through); after those, `rule(request)` may return one."""

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.target = urlsplit(target or "")
        assert self.target.hostname in (None, "127.0.0.1")
        self.url = self.at(target or "")
        self.requests, self.faults, self.rule = [], [], lambda request: None
        self.closing = threading.Event()

    def at(self, url):
        """Return the proxy's address for any URL of the server behind it."""
        return urlsplit(url)._replace(scheme="http", netloc=f"127.0.0.1:{self.server_port}").geturl()


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        proxy = self.server
        request = Request(self.command, self.path, self.headers, self.read_body(), time.monotonic())
        proxy.requests.append(request)
        fault = (proxy.faults.pop(0) if proxy.faults else proxy.rule(request)) or Spoil()
        reply, spoil = (fault, Spoil()) if isinstance(fault, Reply) else (fault.change(self.forward(request)), fault)
        body = reply.body.encode() if isinstance(reply.body, str) else reply.body
        if spoil.hang:
            proxy.closing.wait()
        elif body or not spoil.drop:
            with suppress(ConnectionError):
                self.send_response_only(reply.status)
                for name, value in {**reply.headers, "Content-Length": len(body)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body[: len(body) // 2] if spoil.drop else body)

    do_GET = do_POST = do_PUT = do_DELETE = do_HEAD = answer

    def read_body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        chunks = []
        while size := int(self.rfile.readline(), 16):
            chunks.append(self.rfile.read(size + 2)[:-2])
        self.rfile.readline()
        return b"".join(chunks)

    def forward(self, request):
        if not self.server.target.netloc:
            return Reply(502, "The test gave no reply for this request.")
        connection = HTTPConnection(self.server.target.netloc, timeout=120)
        try:
            connection.request(request.method, request.path, request.body or None, _end_to_end(request.headers))
            reply = connection.getresponse()
            return Reply(reply.status, reply.read(), _end_to_end(reply.headers))
        finally:
            connection.close()


def _end_to_end(headers):
    return {name: value for name, value in headers.items() if name.lower() not in HOP_BY_HOP}


@contextmanager
def run_proxy(target=None):
    """Stand in front of the server at `target`, or with none, answer only with the replies given."""
    with Proxy(target) as proxy:
        threading.Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield proxy
        finally:
            proxy.closing.set()
            proxy.shutdown()
