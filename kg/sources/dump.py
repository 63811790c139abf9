"""Read MediaWiki's export XML, schemas 0.3 to 0.11."""

import html
import re
from collections.abc import Iterator, Sequence
from typing import Any

from lxml import etree

from kg.errors import InputError
from kg.sources.dump_files import DumpFile, damaged
from kg.sources.dump_split import CUT, MAX_PAGE_BYTES, newest_revision
from kg.sources.pages import ARTICLE, CATEGORY, TEMPLATE, Page, Site, describe_site

WANTED = (ARTICLE, TEMPLATE, CATEGORY)
_SUBJECTS = {2: "User", 4: "Project", 6: "File", 8: "MediaWiki", 10: "Template", 12: "Help", 14: "Category"}
_CANONICAL = {"Talk": 1, "Wikipedia": 4, "Wikipedia talk": 5, "Image": 6, "Image talk": 7, "Portal": 100} | {
    name + suffix: key + step for key, name in _SUBJECTS.items() for step, suffix in enumerate(("", " talk"))
}
"""The namespaces of a dump that names none."""
_NAMESPACE, _TITLE = re.compile(rb"<ns>(-?\d{1,9})</ns>"), re.compile(rb"<title>([^<]{0,255})")
_HEAD_BYTES = 2000
"""A page's title and namespace come within this many bytes."""


def _parse(xml: bytes) -> Any:
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_comments=True, collect_ids=False)
    return etree.fromstring(xml, parser)


def read_site(files: Sequence[DumpFile]) -> tuple[Site, str]:
    """Return the wiki that the dumps come from, and its database's name if they give it."""
    headers = {file: _header(file) for file in files}
    fullest = max(files, key=lambda file: (headers[file][0].pages is not None, len(headers[file][0].namespaces)))
    site = headers[fullest][0]
    for file, (other, _) in headers.items():
        if other.pages and site.pages and other.pages.partition("//")[2] != site.pages.partition("//")[2]:
            wikis = f"{file.path} is from {other.pages} and {fullest.path} from {site.pages}"
            raise InputError(f"{wikis}; import each wiki into an index of its own.")
    return site, next((database for _, database in headers.values() if database), "")


def _header(file: DumpFile) -> tuple[Site, str]:
    opening = file.opening()
    if b"</text>" not in opening and re.search(rb'<text [^<>]{0,200}\bid="\d+"[^<>]{0,200}/>', opening):
        raise InputError(f"{file.path} is a stub dump, with no text in it; give a pages-articles dump.")
    header = re.split(rb"<page[\s>]|</mediawiki\s*>", opening, maxsplit=1)[0]
    if b"<!DOCTYPE" in header:
        raise InputError(f"{file.path} has a DOCTYPE, which no dump has, and entities are not expanded; remove it.")
    try:
        root = _parse(header + b"</mediawiki>")
    except etree.XMLSyntaxError as error:
        raise damaged(file.path, f"line {error.lineno} is not well-formed XML") from error
    if (encoding := root.getroottree().docinfo.encoding).upper() not in ("UTF-8", "UTF8", "US-ASCII"):
        raise InputError(f"{file.path} is in {encoding}, which MediaWiki does not write; save it as UTF-8.")

    def info(name: str) -> str:
        return str(root.findtext(f"{{*}}siteinfo/{{*}}{name}") or "").strip()

    language = root.get("{http://www.w3.org/XML/1998/namespace}lang", "")
    try:
        names = {int(node.get("key", "")): node.text or "" for node in root.iterfind(".//{*}namespace")}
        namespaces = dict(sorted(({ARTICLE: "", TEMPLATE: "Template", CATEGORY: "Category"} | names).items()))
        return describe_site(info("sitename"), info("base"), language, info("case"), namespaces), info("dbname")
    except ValueError as error:
        raise damaged(file.path, "its siteinfo has a bad namespace key or base") from error


class PageReader:
    """Turns runs of whole pages into records of articles, templates and categories, and counts the rest."""

    def __init__(self, site: Site, file: str) -> None:
        self.file = file
        self.seen = 0
        self.skipped: list[str] = []
        named = {name: key for key, name in site.namespaces.items() if name}
        self._prefixes = named if len(named) > 2 else _CANONICAL | named

    def pages(self, run: bytes) -> Iterator[Page]:
        start = 0
        while start < len(run):
            stop = run.index(b"</page>", start) + len(b"</page>")
            xml, start = run[start:stop], stop
            self.seen += 1
            found = _NAMESPACE.search(xml, 0, _HEAD_BYTES)
            if found and int(found[1]) not in WANTED and xml.count(b"<page>") == 1:
                continue
            if len(xml) > MAX_PAGE_BYTES:
                xml = newest_revision(xml)
            if len(xml) > MAX_PAGE_BYTES or (b"\0" in xml and CUT in xml):
                self.skipped.append(f"{_title(xml)} (over {MAX_PAGE_BYTES // 1_000_000} MB)")
                continue
            try:
                page = self._page(_parse(xml))
            except (etree.XMLSyntaxError, ValueError) as error:
                raise damaged(self.file, f"the XML of the page {_title(xml)!r} is malformed") from error
            if page:
                yield page

    def _page(self, node: Any) -> Page | None:
        fields, revisions = {}, []
        for child in node:
            if child.tag == "revision":
                revisions.append({part.tag: part.text for part in child})
            else:
                fields[child.tag] = child.get("title") if child.tag == "redirect" else child.text
        title = fields.get("title")
        if node.tag != "page" or not title:
            raise ValueError("no title")
        prefix, colon, rest = title.partition(":")
        namespace = int(fields["ns"]) if fields.get("ns") else self._prefixes.get(prefix, ARTICLE) if colon else ARTICLE
        if namespace not in WANTED:
            return None
        if not revisions:
            self.skipped.append(f"{title} (no revision)")
            return None
        revision = max(reversed(revisions), key=lambda parts: (parts.get("timestamp") or "", _number(parts.get("id"))))
        if (revision.get("model") or "wikitext") != "wikitext":
            return None
        return Page(
            id=_number(fields.get("id")),
            namespace=namespace,
            title=(rest if namespace != ARTICLE and colon else title).replace("_", " ").strip(),
            text=revision.get("text") or "",
            revision=_number(revision.get("id")) or None,
            redirect=fields.get("redirect"),
            timestamp=revision.get("timestamp") or "",
        )


def _number(text: str | None) -> int:
    number = int(text or 0)
    if not 0 <= number < 2**63:
        raise ValueError("not an id")
    return number


def _title(xml: bytes) -> str:
    found = _TITLE.search(xml)
    return html.unescape(found[1].decode(errors="replace")) if found else "with no title"
