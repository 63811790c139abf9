"""A live MediaWiki as the page records that a dump yields, fetched in the largest batches that its API allows."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from urllib.parse import unquote, urljoin

from kg.sources.http import BadReply
from kg.sources.mediawiki_api import Api, Json
from kg.sources.pages import ARTICLE, CATEGORY, Page, describe_site
from kg.sources.remote import Member, RemoteWiki
from kg.sources.replies import Replies

BATCH = 50
"""The API's limit on the titles of one request, and on the pages whose text it returns."""
_PROPERTIES = "wikibase_item|hiddencat|disambiguation"
_INCOMING: Json = {"rdprop": "title|fragment", "rdnamespace": ARTICLE, "rdlimit": "max"}
_WHOLE_PAGE: Json = {
    "prop": "revisions|categories|pageprops|categoryinfo|info|redirects",
    "rvprop": "ids|content",
    "rvslots": "main",
    "cllimit": "max",
    "ppprop": _PROPERTIES,
    **_INCOMING,
}
# No title holds these. The API would read "|" as the end of a title, and "C#" as "C".
_NOT_IN_TITLES = re.compile(r"[#<>\[\]|{}\x00-\x1f\x7f\ufffd]|%[0-9A-Fa-f]{2}|&\w+;|~~~|(^|/)\.\.?(/|$)|^[\s_]*$")
_FIRST_LINK = re.compile(r"\[\[([^\[\]|#]*)")


class MediaWiki(RemoteWiki):
    def __init__(self, api: Api, replies: Replies) -> None:
        self._api, self._replies = api, replies
        about = replies.one("site", "", self._describe)
        namespaces = {int(number): name for number, name in about["namespaces"]}
        self.site = describe_site(about["name"], about["base"], about["language"], about["case"], namespaces)
        self.articles = about["articles"]

    def _describe(self) -> Json:
        answer = next(self._api.query(meta="siteinfo", siprop="general|namespaces|statistics"))
        try:
            general = answer["general"]
            return {
                "name": general["sitename"],
                "base": urljoin(self._api.url, general["base"]),
                "language": general["lang"],
                "case": general["case"],
                "namespaces": sorted((entry["id"], entry["name"]) for entry in answer["namespaces"].values()),
                "articles": int(answer["statistics"]["articles"]),
            }
        except (KeyError, TypeError, AttributeError, ValueError):
            raise BadReply(f"{self._api.url} does not describe its wiki as MediaWiki 1.25 and later do.") from None

    def pages(self, namespace: int, titles: Sequence[str]) -> list[Page]:
        records = self._records(namespace, titles).values()
        return [self._page(record) for record in records if record and record["ns"] == namespace and "text" in record]

    def sizes(self, categories: Sequence[str]) -> dict[str, int]:
        records = self._records(CATEGORY, categories)
        counts = {name: (records.get(self._full(CATEGORY, name)) or {}).get("categoryinfo", {}) for name in categories}
        return {name: count.get("pages", 0) + count.get("subcats", 0) for name, count in counts.items()}

    def members(self, categories: Sequence[str]) -> list[Member]:
        def fetch(batch: list[str]) -> Json:
            parts = self._api.query(
                generator="categorymembers", gcmtitle=batch[0], gcmtype="page|subcat", gcmlimit="max", prop="info"
            )
            return {
                batch[0]: sorted(
                    (page["ns"], _bare(page))
                    for page in _merged(parts).values()
                    if page["ns"] == CATEGORY or (page["ns"] == ARTICLE and not page.get("redirect"))
                )
            }

        found = self._replies.many("members", self._legal(CATEGORY, categories), fetch, 1)
        return [(namespace, title) for members in found.values() for namespace, title in members]

    def titles(self, namespace: int) -> Iterator[str]:
        """Each page of the listing is cached by where it starts, so that a long listing resumes."""
        kinds = "nonredirects" if namespace == ARTICLE else "all"

        def fetch(start: list[str]) -> Json:
            resume: Json = {"apcontinue": start[0]} if start[0] else {}
            part, onward = self._api.first_part(
                list="allpages", apnamespace=namespace, apfilterredir=kinds, aplimit="max", **resume
            )
            return {start[0]: (list(map(_bare, self._listed(part, "allpages"))), onward.get("apcontinue"))}

        start, followed = "", set()
        while start is not None and start not in followed:
            followed.add(start)
            titles, start = self._replies.many(f"titles {namespace}", [start], fetch, 1)[start]
            yield from titles
        if start is not None:
            raise BadReply(f"{self._api.url} lists its pages in a circle; try again later with --refresh.")

    def redirects_to(self, articles: Sequence[str]) -> list[Page]:
        """As a generator, redirects come 500 a request with their properties; their text is made from the target."""

        def fetch(batch: list[str]) -> Json:
            parts = self._api.query(
                titles="|".join(batch),
                generator="redirects",
                grdnamespace=ARTICLE,
                grdlimit="max",
                prop="pageprops|redirects",
                ppprop=_PROPERTIES,
                **_INCOMING,
            )
            described = _merged(parts)
            return {
                target: [described[one["title"]] | one for one in incoming[target] if one["title"] in described]
                for target in batch
            }

        incoming: dict[str, list[Json]] = {}
        for start in range(0, len(articles), 10 * BATCH):  # a record holds its page's text
            records = self._records(ARTICLE, articles[start : start + 10 * BATCH]).values()
            incoming |= {
                record["title"]: record["redirects"] for record in records if record and record.get("redirects")
            }
        found: dict[str, Page] = {}
        while incoming:
            answers = self._replies.many("redirects", incoming, fetch, BATCH)
            new = [(target, each) for target, some in answers.items() for each in some if each["title"] not in found]
            for target, each in new:
                link = f"{target}#{each['fragment']}" if each.get("fragment") else target
                text, properties = f"#REDIRECT [[{link}]]", each.get("pageprops", {})
                found[each["title"]] = Page(each["pageid"], ARTICLE, each["title"], text, None, target, (), properties)
            incoming = {each["title"]: each["redirects"] for _, each in new if each.get("redirects")}
        return list(found.values())

    def redirects_among(self, namespace: int, titles: Sequence[str]) -> list[Page]:
        def fetch(batch: list[str]) -> Json:
            parts = list(self._api.query(titles="|".join(batch), redirects=1))
            steps = {step["from"]: step["to"] for part in parts for step in part.get("redirects", ())}
            chains: Json = {}
            for asked, title in self._answered(batch, parts, steps).items():
                chains[asked] = []
                while title in steps and title not in chains[asked]:
                    chains[asked].append(title)
                    title = steps[title]
            return chains

        chains = self._replies.many("chain", self._legal(namespace, titles), fetch, BATCH)
        prefix = self._full(namespace, "")
        hops = {title.removeprefix(prefix) for title in chain(*chains.values()) if title.startswith(prefix)}
        return self.pages(namespace, sorted(hops))

    def backlinks(self, namespace: int, titles: Sequence[str]) -> list[str]:
        def fetch(batch: list[str]) -> Json:
            pages = self._by_title(batch, prop="linkshere", lhnamespace=namespace, lhprop="title", lhlimit="max")
            return {title: list(map(_bare, page.get("linkshere", ()))) for title, page in pages.items()}

        found = self._replies.many("backlinks", self._legal(namespace, titles), fetch, BATCH)
        return sorted({title for linking in found.values() for title in linking or ()})

    def qualified(self, names: Sequence[str]) -> list[str]:
        def fetch(batch: list[str]) -> Json:
            part, _ = self._api.first_part(list="allpages", apprefix=f"{batch[0]} (", aplimit=BATCH)
            return {batch[0]: list(map(_bare, self._listed(part, "allpages")))}

        plain = [name for name in self._legal(ARTICLE, names) if ":" not in name and len(name.encode()) < 200]
        return list(chain(*self._replies.many("qualified", plain, fetch, 1).values()))

    def categories_like(self, name: str) -> list[str]:
        """Not cached: it is asked only of a name that failed."""
        spelled = name.capitalize()
        for start in dict.fromkeys([spelled[:-3], spelled.partition(" ")[0][:-1]]):
            if start and ":" not in start and not _NOT_IN_TITLES.search(start):
                part, _ = self._api.first_part(list="allpages", apnamespace=CATEGORY, apprefix=start, aplimit="max")
                if found := self._listed(part, "allpages"):
                    return list(map(_bare, found))
        return []

    def _records(self, namespace: int, titles: Sequence[str]) -> Json:
        def fetch(batch: list[str]) -> Json:
            pages = self._by_title(batch, **_WHOLE_PAGE)
            return {title: self._record(page) for title, page in pages.items() if "ns" in page}

        return self._replies.many("page", self._legal(namespace, titles), fetch, BATCH)

    def _record(self, page: Json) -> Json:
        if page.get("pageid"):
            revision = (page.get("revisions") or [{}])[0]
            slot = revision.get("slots", {}).get("main", revision)  # slots came with MediaWiki 1.32
            if not {"content", "texthidden", "textmissing"} & slot.keys():
                raise BadReply(f"{self._api.url} left out the text of {page['title']!r}; try again later.")
            page |= {"text": slot.get("content", ""), "revisions": None, "revision": revision["revid"]}
        return page

    def _page(self, record: Json) -> Page:
        link = _FIRST_LINK.search(record["text"]) if record.get("redirect") else None
        return Page(
            record["pageid"],
            record["ns"],
            _bare(record),
            record["text"],
            record["revision"],
            redirect=unquote(link[1]) if link else None,
            categories=tuple(map(_bare, record.get("categories", ()))),
            properties=record.get("pageprops", {}),
        )

    def _by_title(self, titles: list[str], **parameters: str | int) -> Json:
        """Return what the API says of each page, by the title that it was asked for."""
        parts = list(self._api.query(titles="|".join(titles), **parameters))
        pages = _merged(parts)
        return {asked: pages[title] for asked, title in self._answered(titles, parts, ()).items() if title in pages}

    def _answered(self, titles: list[str], parts: list[Json], redirects: Iterable[str]) -> dict[str, str]:
        """Map each title to the wiki's form of it. Even a missing page is answered, so one left out is a fault."""
        renamed = {
            unquote(step["from"]) if step.get("fromencoded") else step["from"]: step["to"]
            for part in parts
            for step in part.get("normalized", ())
        }
        named = {
            *redirects,
            *(one["title"] for part in parts for one in part.get("pages", []) + part.get("interwiki", [])),
        }
        forms = {title: renamed.get(once := renamed.get(title, title), once) for title in titles}
        if lost := [title for title, form in forms.items() if form not in named]:
            raise BadReply(f"{self._api.url} left {lost[0]!r} out of its answer; try again later.")
        return forms

    def _listed(self, part: Json, name: str) -> list[Json]:
        if not isinstance(listed := part.get(name), list):
            raise BadReply(f"{self._api.url} left the list of pages out of its answer; try again later.")
        return listed

    def _full(self, namespace: int, title: str) -> str:
        title = unicodedata.normalize("NFC", title)
        return f"{self.site.namespaces[namespace]}:{title}" if namespace else title

    def _legal(self, namespace: int, titles: Iterable[str]) -> list[str]:
        return [self._full(namespace, title) for title in titles if not _NOT_IN_TITLES.search(title)]


def _bare(page: Json) -> str:
    title: str = page["title"]
    return title.partition(":")[2] if page["ns"] else title


def _merged(parts: Iterable[Json]) -> dict[str, Json]:
    """Join the parts of an answer: each continuation adds to the lists and properties of the same pages."""
    pages: dict[str, Json] = {}
    for page in (page for part in parts for page in part.get("pages", ())):
        whole = pages.setdefault(page["title"], {})
        for name, value in page.items():
            if isinstance(value, list):
                whole.setdefault(name, []).extend(value)
            else:
                whole[name] = whole.get(name, {}) | value if isinstance(value, dict) else value
    return pages
