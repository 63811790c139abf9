"""Requests to a MediaWiki Action API, sent through pywikibot.

Its HTTP layer is used without its retry loop, which takes a gateway's error for an empty result, fails on a
Retry-After date and may try to log in. The policy of `kg.sources.http` applies instead.
"""

from __future__ import annotations

import atexit
import os
import re
import sys
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode, urljoin, urlsplit

from kg.errors import InputError
from kg.files import cache_folder
from kg.settings.services import ServiceSettings
from kg.sources import http
from kg.sources.http import BadReply
from kg.sources.replies import open_replies

if TYPE_CHECKING:
    from requests import Response

Json = dict[str, Any]
MAXLAG = 5
"""Seconds of database lag at which the wiki should turn us away, as its manual advises for bots."""
_PASSING_ERRORS = re.compile("maxlag|ratelimited|readonly|internal_api_error_DB.*|.*too-busy.*|concurrency-limit")
_NOT_UNDERSTOOD = re.compile(r'Unrecognized value for parameter "(prop|list|meta)"|module has been disabled')


@cache
def _pywikibot() -> Any:
    """Import pywikibot so that it neither runs a user-config.py from the working directory nor writes there."""
    if "pywikibot" not in sys.modules:
        home = cache_folder("pywikibot")
        (home / "user-config.py").touch(mode=0o600)  # without one, the folder is passed over
        environment = os.environ.get("PYWIKIBOT_DIR")
        os.environ["PYWIKIBOT_DIR"] = str(home)
        try:
            atexit.unregister(import_module("pywikibot.comms.http").flush)  # it would repeat the last exception
        finally:
            del os.environ["PYWIKIBOT_DIR"]
            os.environ.update({} if environment is None else {"PYWIKIBOT_DIR": environment})
    import_module("pywikibot.site_detect")
    return sys.modules["pywikibot"]


def known_api(url: str) -> str | None:
    """Return the API's address where the URL alone gives it away.

    >>> known_api("http://en.m.wikipedia.org/wiki/AC/DC"), known_api("https://example.org/w/index.php?title=A")
    ('https://en.wikipedia.org/w/api.php', 'https://example.org/w/api.php')
    """
    try:
        parts = urlsplit(url)
        host, _ = parts.hostname, parts.port
    except ValueError:
        host = None
    if not host:
        raise InputError(f"{url!r} is not a wiki's URL; give one such as https://en.wikipedia.org/.")
    if parts.username:
        raise InputError(f"{http.shown(url)} is given with a login; only public wikis are read live, so use a dump.")
    if host == "dumps.wikimedia.org" or re.search(r"\.(xml|sql)[^/]*\.(bz2|gz|xz|zst|7z)$", parts.path):
        raise InputError(f"{url} is the address of a dump, not of a wiki; download it and give the file.")
    if host in ("wikipedia.org", "www.wikipedia.org"):
        raise InputError(f"{url} names no edition of Wikipedia; give one such as https://en.wikipedia.org/.")
    if http.is_wikimedia(url):
        return f"https://{host.replace('.m.', '.')}/w/api.php"
    script = re.match(r"(.*?)/(?:api|index|rest)\.php(?:/|$)", parts.path)
    return f"{parts.scheme}://{parts.netloc.lower()}{script[1]}/api.php" if script else None


def find_api(url: str, settings: ServiceSettings) -> str:
    """Return the address of the API, given that of any page of the wiki."""
    if known := known_api(url):
        return known
    with open_replies(url, "address", refresh=settings.refresh) as replies:
        return str(replies.one("api", "", Api(url, settings).discover))


class Api:
    def __init__(self, url: str, settings: ServiceSettings) -> None:
        self._settings = settings
        self._aim(url)

    def _aim(self, url: str) -> None:
        self.url = url
        self._agent = http.user_agent(url, self._settings.contact, "Pywikibot")
        self._pace = http.Pace(url, self._settings)

    def discover(self) -> str:
        """Take the URL for one of a wiki's pages, and return the address of the API that the page names."""

        def read() -> str:
            response, body = self._send(self.url)
            parser = _pywikibot().site_detect.WikiHTMLPageParser(response.url)
            parser.feed("".join(re.findall(r"<link\b[^<>]*\bEditURI\b[^<>]*>", body.decode(errors="replace"))[:1]))
            if parser.scriptpath is not None:  # a page that does not exist names the API too
                return str(urljoin(response.url, f"/{parser.scriptpath.strip('/')}/api.php".replace("//", "/")))
            if response.status_code not in (403, 404):
                http.check_status(response.status_code, response.headers, body)
            raise BadReply(
                f"answered {response.status_code} with a page that names no MediaWiki API; give the URL of the "
                "wiki's api.php (its Special:Version page has it), or download a dump and give the file"
            )

        return http.retry(read, self.url, self._settings)

    def first_part(self, **parameters: str | int) -> tuple[Json, Json]:
        """Return the start of a query's answer, and the parameters that ask for more: none if that was all."""
        fixed = {"action": "query", "format": "json", "formatversion": 2, "maxlag": MAXLAG, **parameters}
        reply = http.retry(lambda: self._ask(fixed), self.url, self._settings)
        return reply.get("query") or {}, reply.get("continue", {})

    def query(self, **parameters: str | int) -> Iterator[Json]:
        """Yield each part of a query's answer, following its continuations to the end."""
        followed: list[Json] = [{}]
        while True:
            part, onward = self.first_part(**parameters | followed[-1])
            yield part
            if not onward:
                return
            if onward in followed[-10:]:
                raise BadReply(f"{self.url} sends the same part of an answer again and again; try again later.")
            followed.append(onward)

    def _ask(self, parameters: Mapping[str, str | int]) -> Json:
        encoded = urlencode(parameters)
        short = len(encoded) < http.LONGEST_GET
        response, body = self._send(f"{self.url}?{encoded}") if short else self._send(self.url, parameters)
        http.check_status(response.status_code, response.headers, body)
        if response.history and urlsplit(response.url).path.endswith("/api.php"):
            self._aim(response.url.partition("?")[0])  # a POST would not survive the redirect
        return _checked(body, response.headers)

    def _send(self, url: str, form: Mapping[str, str | int] | None = None) -> tuple[Response, bytes]:
        library = _pywikibot()
        usual, library.config.socket_timeout = library.config.socket_timeout, self._settings.timeout
        try:
            with self._pace.turn():
                response: Response | Exception = library.comms.http.fetch(
                    url,
                    "POST" if form else "GET",
                    {"user-agent": self._agent},
                    default_error_handling=False,
                    data=form,
                    auth=None,
                    stream=True,
                )
                if isinstance(response, Exception):
                    raise response
                with response:
                    return response, http.read_body(response.iter_content(2**16))
        finally:
            library.config.socket_timeout = usual


def _checked(body: bytes, headers: Mapping[str, str]) -> Json:
    """Errors come with status 200. A whole answer says either that it is complete or how to go on."""
    reply = http.read_json(body, "the JSON of a MediaWiki API")
    error = reply.get("error") if isinstance(reply, dict) else None
    if isinstance(error, dict):
        code, info = str(error.get("code")), error.get("info")
        remedy = "; only public wikis are read live, so use a dump" if code == "readapidenied" else ""
        raise BadReply(
            f"answered with the error {http.excerpt(f'{code}: {info}')}{remedy}",
            passing=bool(_PASSING_ERRORS.fullmatch(code)),
            wait=http.retry_after(headers.get("Retry-After")),
        )
    if not isinstance(reply, dict) or not ("batchcomplete" in reply or isinstance(reply.get("continue"), dict)):
        raise BadReply(f"answered {http.excerpt(body)} in place of a result")
    for warning in reply.get("warnings", {}).values():
        if _NOT_UNDERSTOOD.search(said := str(warning.get("warnings"))):
            raise BadReply(f"lacks a part of the API that is needed ({http.excerpt(said)}); use a dump")
    return reply
