import json
from contextlib import contextmanager

import polars as pl
import pytest
import requests

from kg.errors import InputError, ServiceError
from kg.settings.services import ServiceSettings
from kg.sources.iris import page_name
from kg.sources.mediawiki import MediaWiki
from kg.sources.mediawiki_api import Api, find_api, known_api
from kg.sources.pages import ARTICLE
from kg.sources.replies import open_replies
from tests.servers import Reply, Spoil
from tests.servers.faults import LASTING, PASSING, QUICK, settings_for
from tests.servers.pages import AWKWARD, PAGES

pytestmark = pytest.mark.usefixtures("empty_cache")


def error(code):
    return Reply(200, json.dumps({"error": {"code": code, "info": "Sorry"}})), f"{code}: Sorry"


def edited(edit):
    def change(reply):
        edit(answer := json.loads(reply.body))
        return Reply(200, json.dumps(answer))

    return Spoil(change)


WIKI_PASSING = PASSING | {code: error(code) for code in ("ratelimited", "internal_api_error_DBQueryError")}
WIKI_LASTING = LASTING | {
    "private wiki": error("readapidenied"),
    "too many titles": error("toomanyvalues"),
    "a page left out": (edited(lambda answer: answer["query"]["pages"].pop()), "out of its answer"),
    "its text left out": (edited(lambda answer: answer["query"]["pages"][0].pop("revisions")), "left out the text"),
    "neither complete nor continued": (edited(lambda answer: answer.pop("batchcomplete")), "in place of a result"),
}


@contextmanager
def opened(url, **settings):
    with open_replies(url) as replies:
        yield MediaWiki(Api(url, ServiceSettings(**QUICK | settings)), replies)


def texts(wiki, *titles):
    return {page.title: page.text for page in wiki.pages(ARTICLE, titles)}


@pytest.fixture
def front(mediawiki, proxy):
    front = proxy(mediawiki.api_url)
    with opened(front.url):  # caches the site's description, so that a fault meets a request for pages
        front.requests.clear()
    return front


@pytest.mark.parametrize("name", WIKI_PASSING)
def test_a_passing_fault_is_reported_uncached_and_retried(front, name):
    fault, said = WIKI_PASSING[name]
    front.faults = [fault, fault]
    with opened(front.url, **settings_for(fault) | {"retries": 0}) as wiki, pytest.raises(ServiceError, match=said):
        texts(wiki, "Brisk")
    with opened(front.url, **settings_for(fault) | {"retries": 3}) as wiki:
        assert texts(wiki, "Brisk") == {"Brisk": PAGES["Brisk"]}


@pytest.mark.parametrize("name", WIKI_LASTING)
def test_a_lasting_fault_is_reported_at_once_and_not_cached(front, name):
    front.faults, said = [WIKI_LASTING[name][0]], WIKI_LASTING[name][1]
    with opened(front.url) as wiki:
        with pytest.raises(ServiceError, match=said):
            texts(wiki, "Brisk")
        assert len(front.requests) == 1
        assert texts(wiki, "Brisk") == {"Brisk": PAGES["Brisk"]}


def test_real_maxlag_is_waited_out(front, mediawiki, monkeypatch):
    lagged = requests.get(mediawiki.api_url, {"action": "query", "format": "json", "maxlag": -2})
    front.faults, waits = (
        [Reply(lagged.status_code, lagged.content, {"Retry-After": lagged.headers["Retry-After"]})],
        [],
    )
    monkeypatch.setattr("time.sleep", waits.append)
    with opened(front.url) as wiki:
        assert texts(wiki, "Brisk")
    assert (lagged.status_code, waits) == (200, [5])


def test_a_reply_past_the_limit_is_refused(front, monkeypatch):
    monkeypatch.setattr("kg.sources.http.LARGEST_REPLY", 100)
    with opened(front.url) as wiki, pytest.raises(ServiceError, match="in one reply"):
        texts(wiki, "Brisk")


def test_answers_cut_at_a_row_limit_are_continued_and_merged(front, mediawiki):
    def capped(request):
        low = {name: "1" for name in request.parameters if name.endswith("limit")}
        return Reply(200, requests.get(mediawiki.api_url, request.parameters | low).content)

    def read(url):
        with opened(url) as wiki:
            redirects = sorted(wiki.redirects_to(["Brisk"]), key=lambda page: page.id)
            return wiki.pages(ARTICLE, ["Gibber", "Brisk"]), wiki.members(["Computing"]), redirects

    front.rule = capped
    assert read(front.url) == read(mediawiki.api_url)
    assert sum("continue" in request.parameters for request in front.requests) > 5


def test_an_endless_continuation_is_reported(front):
    front.rule = lambda request: Reply(200, '{"continue": {"continue": "||"}}')
    with opened(front.url) as wiki, pytest.raises(ServiceError, match="again and again"):
        wiki.members(["Computing"])


def test_titles_stay_titles(front):
    odd = ["C#", "Brisk|Drowse", "\x1fBrisk", "A&action=edit", "elsewhere:Brisk", "Special:Random", "Category:Lists"]
    with opened(front.url) as wiki:
        assert texts(wiki, *odd, "é" * 200, "%41", "E\u0301mile Zola").keys() == {"Émile Zola"}
        assert texts(wiki, *AWKWARD).keys() == set(AWKWARD)
        assert not wiki.redirects_among(ARTICLE, [*odd, "%41"])
        assert not wiki.qualified([*odd, "%41", "~~~", "../x", "é" * 200])


def test_long_titles_are_posted(front):
    with opened(front.url) as wiki:
        assert texts(wiki, "Brisk", *(f"{'日本' * 30}{number}" for number in range(49))).keys() == {"Brisk"}
    assert [request.method for request in front.requests] == ["POST"]


def test_page_names_are_mediawikis_own(mediawiki):
    query = {"titles": "|".join(AWKWARD), "prop": "info", "inprop": "url"}
    for page in Api(mediawiki.api_url, ServiceSettings()).first_part(**query)[0]["pages"]:
        assert page["fullurl"] == f"{mediawiki.url}/index.php/{pl.select(page_name(pl.lit(page['title']))).item()}"


@pytest.mark.parametrize(
    "path", ["", "/", "/api.php?action=help", "/index.php/In/Out", "/index.php?title=C", "/?title=No"]
)
def test_any_address_of_the_wiki_leads_to_its_api(mediawiki, path):
    assert find_api(mediawiki.url + path, ServiceSettings()) == mediawiki.api_url


def test_a_page_cannot_send_us_to_another_host(proxy):
    site = proxy()
    site.faults = [
        Reply(200, '<link rel="EditURI" href="//elsewhere.invalid//elsewhere.invalid/w/api.php?action=rsd">')
    ]
    assert find_api(f"{site.url}/wiki/Tea", ServiceSettings()).startswith(f"{site.url}/")


def test_a_site_that_is_no_wiki_is_explained(proxy):
    site = proxy()
    site.faults = [Reply(200, "<html>A shop</html>")]
    with pytest.raises(ServiceError, match="names no MediaWiki API"):
        find_api(site.url, ServiceSettings())


@pytest.mark.parametrize(
    "url",
    [
        "https://",
        "http://a:b/",
        "https://example.org/a.xml.bz2",
        "https://www.wikipedia.org/",
        "https://ann:pw@example.org/",
    ],
)
def test_unusable_addresses_are_refused_unsent(url):
    with pytest.raises(InputError):
        known_api(url)
