import os

import pytest
from polars.testing import assert_frame_equal

import kg
from kg.errors import InputError, ServiceError
from kg.index import live_crawl
from kg.index.importer import open_index
from kg.index.live import fetch_index
from kg.index.scope import find_scope
from kg.settings import Settings
from tests.servers import Reply, Spoil
from tests.servers.faults import QUICK
from tests.support import run_kg

pytestmark = pytest.mark.usefixtures("empty_cache")
SEEDS = ["Brisk lang", "tilo", "C++", "Drowse"]


def fetch(url, roots=("Computing",), seeds=(), depth=8, **services):
    return fetch_index(
        Settings(wiki={"sources": url, "roots": roots, "depth": depth}, services=QUICK | services), seeds
    )


def titles(index):
    return set(index.articles().collect()["title"])


def texts_asked(front):
    asked = [request.parameters for request in front.requests if "rvprop" in request.parameters]
    return [title for parameters in asked if "continue" not in parameters for title in parameters["titles"].split("|")]


@pytest.fixture(scope="module")
def dumps(mediawiki, tmp_path_factory):
    return mediawiki.dump(tmp_path_factory.mktemp("dumps"))


@pytest.fixture
def front(mediawiki, proxy):
    return proxy(mediawiki.api_url)


def test_the_whole_wiki_equals_its_dumps(mediawiki, dumps):
    live, dumped = fetch(mediawiki.url, ()), open_index(dumps)
    assert live.site == dumped.site
    assert ("Gibber", "Esoteric languages") in live.filings().collect().rows()  # a template files it
    for table in ("articles", "categories", "subcategories", "filings", "redirects", "listings"):
        assert_frame_equal(getattr(live, table)().collect(), getattr(dumped, table)().collect(), check_row_order=False)


@pytest.mark.parametrize(
    "options",
    [
        {"roots": "Computing"},
        {"roots": "Computing", "settings": {"wiki.depth": 1, "wiki.hidden_categories": True}},
        {"roots": "Computing", "class_name": "Language"},
        {"class_name": "Language"},
    ],
    ids=["categories", "shallow with hidden", "class under a root", "class in the whole wiki"],
)
def test_a_build_from_the_api_equals_the_build_from_the_dumps(mediawiki, dumps, tmp_path, options):
    if "class_name" in options:
        options = options | {"examples": tmp_path / "seeds.txt"}
        options["examples"].write_text("\n".join(SEEDS))
    live = kg.build(wiki=mediawiki.url, output=tmp_path / "live", **options).folder
    dumped = kg.build(wiki=dumps, output=tmp_path / "dumped", **options).folder
    assert "Misfiled" in (live / "members.ttl").read_text("utf-8")
    for name in ("taxonomy.ttl", "members.ttl", "links.ttl", "evidence.ttl"):
        assert (live / name).read_text("utf-8") == (dumped / name).read_text("utf-8")


def test_a_wikipedia_is_known_by_its_own_description_and_linked(front, mediawiki, tmp_path):
    home = (f"{mediawiki.url}/index.php/Main_Page".encode(), b"https://en.wikipedia.org/wiki/Main_Page")
    front.rule = lambda request: Spoil(lambda reply: Reply(reply.status, reply.body.replace(*home)))
    links = kg.build(wiki=front.url, roots="Programming languages", output=tmp_path).graph.links.links
    assert set(links.filter(title="C++")["target"]) == {
        "http://dbpedia.org/resource/C++",
        "http://www.wikidata.org/entity/Q20",
    }


def test_only_the_scope_is_fetched_in_full_batches_and_each_page_once(front):
    assert not titles(fetch(front.url)) & {"Curd 1", "Unsorted", "Ada Quill"}
    assert len(set(texts_asked(front))) == len(texts_asked(front))
    assert max(request.parameters.get("titles", "").count("|") + 1 for request in front.requests) == 50
    assert {request.parameters["maxlag"] for request in front.requests} == {"5"}


def test_a_finished_crawl_asks_nothing_until_refreshed(front):
    found, count = titles(fetch(front.url)), len(front.requests)
    assert (titles(fetch(front.url)), len(front.requests)) == (found, count)
    front.faults = [Reply(403)]
    with pytest.raises(ServiceError):
        fetch(front.url, refresh=True)
    assert (titles(fetch(front.url)), len(front.requests)) == (found, count + 1)  # a failed refresh loses nothing
    front.rule = lambda request: Spoil(lambda reply: Reply(200, reply.body.replace(b"as a joke", b"in earnest")))
    assert "in earnest" in fetch(front.url, refresh=True).articles().filter(title="Gibber").collect()["lead"].item()
    assert len(front.requests) == 2 * count + 1


def test_an_interrupted_crawl_resumes(front, mediawiki):
    front.rule = lambda request: Reply(403) if "Tilo (language)" in request.parameters.get("titles", "") else None
    with pytest.raises(ServiceError):
        fetch(front.url)
    front.rule = lambda request: None
    front.requests.pop()
    assert titles(fetch(front.url)) == titles(fetch(mediawiki.api_url))
    assert len({request.path for request in front.requests}) == len(front.requests)


def test_the_budget_stops_a_crawl_which_a_larger_one_continues(front):
    with pytest.raises(InputError, match=r"budget of 30; use --depth 0 .* services\.max_pages=\d+"):
        fetch(front.url, max_pages=30)
    assert len(texts_asked(front)) <= 30
    assert "Pad 1" in titles(fetch(front.url, max_pages=100))
    assert len({request.path for request in front.requests}) == len(front.requests)


def test_a_wiki_larger_than_the_budget_needs_a_scope(front):
    with pytest.raises(InputError, match="--root or --examples"):
        fetch(front.url, (), max_pages=5)
    assert len(front.requests) == 1


def test_on_a_large_wiki_the_seeds_give_the_scope_and_the_lists(front, monkeypatch):
    monkeypatch.setattr(live_crawl, "SMALL_WIKI", 0)
    found = titles(fetch(front.url, (), SEEDS, max_pages=45))
    assert {"Tilo (language)", "Tilo (cheese)", "Gibber", "AT&T", "List of programming languages"} <= found
    assert not found & {"Pad 1", "Curd 1"}


@pytest.mark.parametrize("all_lists", [False, True])
def test_on_a_large_wiki_other_lists_are_found_on_request(front, monkeypatch, all_lists):
    monkeypatch.setattr(live_crawl, "SMALL_WIKI", 0)
    assert ("List of programming languages" in titles(fetch(front.url, all_lists=all_lists))) == all_lists


@pytest.mark.parametrize("root", ["category:lazy_languages", "LAZY LANGUAGES"])
def test_a_root_as_people_type_it(front, root):
    assert find_scope(fetch(front.url, [root], depth=0), [root], 0).articles["title"].to_list() == ["Drowse"]


def test_an_unknown_root_gets_a_suggestion(front):
    with pytest.raises(InputError, match="did you mean 'Text editors'"):
        fetch(front.url, ["Text editor"])


def test_a_root_that_redirects_names_its_target(front):
    with pytest.raises(InputError, match="redirects to 'Programming languages'"):
        fetch(front.url, ["Computer languages"])


def test_a_url_cannot_be_mixed_with_dumps(front):
    with pytest.raises(InputError, match="cannot be combined"):
        fetch([front.url, "dump.xml"])


def test_the_command_runs_no_user_config_and_drops_no_files(front, tmp_path):
    work, home = tmp_path / "work", tmp_path / "home"
    for folder in (work, home):
        folder.mkdir()
    (work / "user-config.py").write_text("open('ran', 'w')")
    arguments = ("--wiki", front.url, "--root", "Lazy languages", "--contact", "ops@example.org")
    done = run_kg("build", *arguments, "-o", tmp_path / "out", cwd=work, env=os.environ | {"HOME": str(home)})
    assert [path.name for path in (*work.iterdir(), *home.iterdir())] == ["user-config.py"]
    assert "Traceback" not in done.stderr
    assert all("(ops@example.org) Pywikibot/" in request.headers["User-Agent"] for request in front.requests)
