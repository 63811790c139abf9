"""How every request behaves: who it says it is, how often it is sent, and what happens when it fails."""

import json
import logging
import re
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from http.client import HTTPException
from importlib.metadata import version
from string import punctuation
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

from kg.errors import InputError, ServiceError
from kg.settings.services import ServiceSettings

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

LONGEST_WAIT = 300.0
"""Seconds. A service that asks for more is reported: retrying earlier than it asked earns a ban."""
POLITE_PAUSE = 0.35
"""Seconds between requests, which keeps under Wikimedia's 200 a minute."""
SLOW_REPLY, REST_AFTER_SLOW_REPLY = 1.0, 5.0
"""Seconds, from Wikimedia's robot policy."""
LONGEST_GET = 6000
"""Characters of parameters. Common servers refuse a URL of over 8,000, so more are sent by POST."""
LARGEST_REPLY = 100_000_000
"""Bytes. MediaWiki stops an answer at about 12 MB, and a page of SPARQL rows is smaller."""
_QUOTED = 200  # characters of a reply shown in a message
_WIKIMEDIA = re.compile(
    r"(^|\.)(wik(ipedia|imedia|idata|tionary|ibooks|inews|iquote|isource|iversity|ivoyage|ifunctions)|mediawiki)"
    r"\.org\.?$"
)


class BadReply(ServiceError):
    """One failed request. The message goes on from the service's name: "answered 503"."""

    def __init__(self, what: str, *, passing: bool = False, wait: float | None = None, status: int | None = None):
        super().__init__(what)
        self.passing = passing
        """Whether the same request may well succeed later."""
        self.wait = wait
        """Seconds that the service asked for."""
        self.status = status


def is_wikimedia(url: str) -> bool:
    return bool(_WIKIMEDIA.search(urlsplit(url).hostname or ""))


def shown(url: str) -> str:
    """Return a URL fit for a message: without its password or query.

    >>> shown("https://ann:secret@example.org/sparql?key=secret")
    'https://example.org/sparql'
    """
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def user_agent(url: str, contact: str | None, library: str = "requests") -> str:
    """Return `kg/VERSION (contact) library/VERSION`. Wikimedia limits each operator apart, so it needs the contact."""
    contact = " ".join((contact or "").split())
    if is_wikimedia(url) and not re.search(r"\w@\w|://|User:", contact):
        raise InputError(
            f"{urlsplit(url).hostname} requires a way to reach you; add --contact with your "
            "e-mail address or the URL of your user page."
        )
    comment = f" ({quote(contact, safe=re.sub(r'[(){}]', ' ', punctuation))})" if contact else ""
    return f"kg/{version('kg')}{comment} {library}/{version(library)}"


def retry_after(header: str | None) -> float | None:
    """Return the seconds that a Retry-After header asks for, whether it gives a number or a date.

    >>> retry_after("2"), retry_after("Wed, 21 Oct 2015 07:28:00 GMT"), retry_after("soon")
    (2.0, 0.0, None)
    """
    if re.fullmatch(r"\s*[0-9]+(\.[0-9]+)?\s*", header or ""):
        return float(header or 0)
    try:
        date = parsedate_to_datetime(header or "")
    except ValueError:
        return None
    return max(0.0, (date.replace(tzinfo=date.tzinfo or UTC) - datetime.now(UTC)).total_seconds())


def excerpt(body: bytes | str) -> str:
    """Return the start of a reply in quotation marks, on one line, without markup or control characters."""
    text = body[:20_000] if isinstance(body, str) else body[:20_000].decode(errors="replace")
    if "<html" in text[:500].lower():
        text = re.sub(r"(?is)<(style|script)\b.*?(</\1>|$)|<[^<>]*>", " ", text)
    return repr(" ".join(text.split())[:_QUOTED])


def check_status(status: int, headers: Mapping[str, str], body: bytes | str) -> None:
    """Raise `BadReply` unless the status is 2xx. A time-out, a rate limit and a server's failure may pass."""
    if not 200 <= status < 300:
        wait = retry_after(next((value for name, value in headers.items() if name.lower() == "retry-after"), None))
        passing = status in (408, 429) or (status >= 500 and status not in (501, 505))
        said = f" {excerpt(body)}" if body else ""
        raise BadReply(f"answered {status}{said}", passing=passing, wait=wait, status=status)


def read_body(chunks: Iterable[bytes]) -> bytes:
    body = bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > LARGEST_REPLY:
            raise BadReply(f"sent over {LARGEST_REPLY // 10**6} MB in one reply, which no API does; check the address")
    return bytes(body)


def read_json(body: bytes, expected: str) -> Any:
    """Parse a reply. JSON that stops short may come whole next time; anything else is a refusal in disguise."""
    try:
        return json.loads(body)
    except ValueError:
        if body.lstrip()[:1] in (b"{", b""):
            raise BadReply(f"sent JSON that is cut off: {excerpt(body)}", passing=True) from None
        raise BadReply(f"answered {excerpt(body)} in place of {expected}") from None


def retry(attempt: Callable[[], Result], url: str, settings: ServiceSettings) -> Result:
    """Call `attempt` until it succeeds, at most `settings.retries` times more, and otherwise raise `BadReply`.

    It is repeated after a passing `BadReply`, a time-out or a broken connection (those of requests and of urllib).
    The wait doubles each time and is never shorter than the service asked for.
    """
    tries = 0
    while True:
        try:
            return attempt()
        except BadReply as error:
            fault = error
        except (OSError, HTTPException) as error:
            fault = _connection_fault(error)
        tries += 1
        what = f"{shown(url)} {fault}"
        if ending := _reason_to_stop(fault, tries, settings):
            fault.args = (what + ending,)
            raise fault from None
        wait = max(fault.wait or 0, min(settings.retry_wait * 2 ** (tries - 1), LONGEST_WAIT))
        logger.warning("%s; trying again in %.0f s.", what, wait)
        time.sleep(wait)


def _reason_to_stop(fault: BadReply, tries: int, settings: ServiceSettings) -> str | None:
    """Return the end of the message, or None if the request should be sent again."""
    if not fault.passing:
        return "; check the address and whether you may use it." if fault.status in (401, 403, 404) else "."
    if fault.wait and fault.wait > LONGEST_WAIT:
        return f" and asks for a wait of {fault.wait:.0f} s; try again then."
    if tries > settings.retries:
        return f"{f' (tried {tries} times)' if tries > 1 else ''}; check the address, or try again later."
    return None


def _connection_fault(error: BaseException) -> BadReply:
    """Name the first cause: the libraries' own messages repeat the whole URL."""
    while cause := error.__cause__ or error.__context__:
        if not isinstance(cause, OSError | HTTPException) and type(cause).__module__ != "urllib3.exceptions":
            break
        error = cause
    if isinstance(error, TimeoutError):
        return BadReply("did not answer in time", passing=True)
    if isinstance(error, ValueError):  # a malformed address or a bad certificate stays so
        return BadReply(f"cannot be used ({getattr(error, 'verify_message', type(error).__name__)})")
    reason = getattr(error, "strerror", None) or type(error).__name__
    return BadReply(f"could not be reached or broke off its reply ({reason})", passing=True)


class Pace:
    """Spaces out the requests to one service."""

    def __init__(self, url: str, settings: ServiceSettings) -> None:
        local = urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")
        usual = 0.0 if local else POLITE_PAUSE
        self._wikimedia = is_wikimedia(url)
        self._pause = max(usual if settings.pause is None else settings.pause, POLITE_PAUSE * self._wikimedia)
        self._next = 0.0

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Wait until the next request is due; send it inside the block."""
        if (early := self._next - time.monotonic()) > 0:
            time.sleep(early)
        start = time.monotonic()
        try:
            yield
        finally:
            end = time.monotonic()
            slow = self._wikimedia and end - start > SLOW_REPLY
            self._next = max(start + self._pause, end + REST_AFTER_SLOW_REPLY * slow)
