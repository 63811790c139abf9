"""Find the whole pages in a stretch of XML, without parsing it. In a dump, every "<" starts a tag."""

import re
from collections.abc import Iterable, Iterator

from kg.sources.dump_files import damaged

MAX_PAGE_BYTES = 8_000_000
"""Four times MediaWiki's limit on a page, which leaves room for XML's escapes."""
CUT = b"\0cut\0"
"""Stands where oversized text was thrown away. XML cannot hold these bytes."""
_START, _STOP = b"<page>", b"</page>"
_ID, _TIMESTAMP = re.compile(rb"<id>\s*(\d{1,18})"), re.compile(rb"<timestamp>([^<]*)")


class Splitter:
    """Yields runs of whole pages, and keeps what lies before and after them.

    The leftovers of a file's pieces, put end to end, are a dump again: that of the pages which the cuts went through.
    """

    def __init__(self, file: str) -> None:
        self.file = file
        self.before = self.after = b""

    def runs(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        buffer, started = bytearray(), False
        for chunk in chunks:
            fresh = max(len(buffer) - len(_STOP), 0)
            buffer += chunk
            if not started and (start := buffer.find(_START, fresh)) >= 0:
                self.before, started, fresh = self._shortened(bytes(buffer[:start])), True, 0
                del buffer[:start]
            if started and (stop := buffer.rfind(_STOP, fresh)) >= 0:
                yield bytes(memoryview(buffer)[: stop + len(_STOP)])
                del buffer[: stop + len(_STOP)]
            if len(buffer) > 4 * MAX_PAGE_BYTES:
                buffer = bytearray(self._shortened(bytes(buffer)))
        self.after = self._shortened(bytes(buffer))

    def _shortened(self, fragment: bytes) -> bytes:
        """Shorten a stretch of one page, which then holds at most one whole revision and two parts of one."""
        fragment = newest_revision(fragment)
        if len(fragment) > MAX_PAGE_BYTES:
            texts = fragment.split(b"<")
            fragment = b"<".join(text[:1000] + CUT if len(text) > MAX_PAGE_BYTES else text for text in texts)
        if len(fragment) > 3 * MAX_PAGE_BYTES:
            raise damaged(self.file, "a page never ends")
        return fragment


def newest_revision(xml: bytes) -> bytes:
    """Remove all whole revisions but the newest from a page, or from a stretch of one."""
    spans, at = [], 0
    while (start := xml.find(b"<revision>", at)) >= 0 and (stop := xml.find(b"</revision>", start)) >= 0:
        at = stop + len(b"</revision>")
        spans.append((start, at))
    if len(spans) < 2:
        return xml

    def age(span: tuple[int, int]) -> tuple[bytes, int, int]:
        timestamp, number = _TIMESTAMP.search(xml, *span), _ID.search(xml, *span)
        return timestamp[1] if timestamp else b"", int(number[1]) if number else 0, span[0]

    start, stop = max(spans, key=age)
    return xml[: spans[0][0]] + xml[start:stop] + xml[at:]
