import polars as pl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.extract import Extractor, Unparsable
from kg.index import articles, current
from kg.index.reader import Index
from kg.index.writer import write_index
from kg.sources.pages import Page, Site
from tests.index.dumps import column, contents, wiki


def test_links_and_infobox_names_follow_redirects(imported):
    index = imported(
        {
            "Brisk": "{{Infobox lang|parent=[[Slow lang]]|dialect=[[SlowScript]]}}\n'''Brisk''' is a [[PL|language]].",
            "Quick": "{{Tonguebox|name=Q|year=1|parent=[[Slow lang]]}}{{Chart|a=1|b=2|c=3}}\n'''Quick''' is a tool.",
            "List of languages": "== Old ==\n* [[Slow lang]]\n* [[Brisk]]",
            "Slow lang": "#REDIRECT [[Slower]]",
            "Slower": "#REDIRECT [[Slow]]",
            "SlowScript": "#REDIRECT [[Slow#Dialects]]",
            "PL": "#REDIRECT [[Programming language]]",
            "Template:Infobox lang": "#REDIRECT [[Template:Infobox programming language]]",
            "Template:Tonguebox": "#REDIRECT [[Template:Infobox lang]]",
        }
    )
    (brisk,), (quick,) = (column(index, "infoboxes")[title] for title in ("Brisk", "Quick"))
    assert brisk["name"] == quick["name"] == "programming language"
    assert [value["link"] for value in brisk["values"]] == ["Slow", "SlowScript"]
    assert column(index, "hypernyms")["Brisk"][0]["link"] == "Programming language"
    assert index.listings().select("title", "section").collect().rows() == [("Slow", "Old"), ("Brisk", "Old")]
    assert ("SlowScript", "Slow", "Dialects", None) in index.redirects().collect().rows()


@settings(max_examples=15)
@given(st.dictionaries(st.sampled_from("ABCDEFG"), st.sampled_from("ABCDEFGZ")))
def test_every_chain_is_followed_to_its_end_and_loops_are_dropped(tmp_path_factory, targets):
    def end(title):
        for _ in range(10):
            title = targets.get(title, title)
        return None if title in targets else title

    pages = [Page(n, 0, title, "", redirect=target) for n, (title, target) in enumerate(targets.items())]
    index = write_index(Site(), pages, tmp_path_factory.mktemp("index"))
    found = dict(index.redirects().select("title", "target").collect().rows())
    assert found == {title: end(title) for title in targets if end(title)}
    assert index.manifest.counts["redirect_loops"] == len(targets) - len(found)


def test_categories_are_clean(imported):
    index = imported(
        {
            "Brisk": "[[Category:Langs]] [[Category:Tongues]] [[Category:Tracked]] [[Category:All stub articles]]",
            "Category:Langs": "{{Category redirect|Tongues}}",
            "Category:Tongues": "#REDIRECT [[:Category:Languages]]",
            "Category:Languages": "{{Cat main|Tongue}} [[Category:Notations]] [[Category:Langs]] [[Category:Tracked]]",
            "Category:Tracked": "__HIDDENCAT__ [[Category:Notations]]",
            "Tongue": "#REDIRECT [[Language]]",
            "Shortcut": "#REDIRECT [[:Category:Languages]]",
        }
    )
    found = contents(index)
    assert found["filings"] == [("Brisk", "Languages")]
    assert found["subcategories"] == [("Languages", "Notations")]
    assert found["categories"] == [("Languages", 4, "Language", None), ("Notations", None, None, None)]
    assert found["category_redirects"] == [("Langs", "Languages"), ("Tongues", "Languages")]
    assert [row[0] for row in found["redirects"]] == ["Tongue"]
    everything = Index(index.folder, hidden_categories=True)
    assert column(everything, "categories") == {"Brisk": ["All stub articles", "Languages", "Tracked"]}
    assert everything.subcategories().collect().height == 3


def test_joins_in_many_small_batches_give_the_same_index(imported, monkeypatch, small_pieces):
    whole = imported(wiki(60))
    monkeypatch.setattr(current, "BUCKET_ROWS", 40)
    monkeypatch.setattr(articles, "GROUP_BYTES", 25_000)
    batched = imported(wiki(60))
    assert min(batched.manifest.files[name] for name in ("articles", "redirects")) > 2
    assert contents(batched) == contents(whole)
    wanted = pl.Series(["Tongue 59", "Alias 1", "Tongue 2"])
    assert batched.articles(wanted).collect()["title"].to_list() == ["Tongue 2", "Tongue 59"]


def failing(monkeypatch, error, titles):
    original = Extractor.article

    def article(self, page):
        if page.title in titles:
            raise error
        return original(self, page)

    monkeypatch.setattr(Extractor, "article", article)


@pytest.mark.parametrize("error", [Unparsable("nested too deeply"), RecursionError()])
def test_an_unparsable_page_is_counted_and_named(imported, monkeypatch, caplog, error):
    failing(monkeypatch, error, {"Odd"})
    index = imported({"Odd": "", "Brisk": ""})
    assert list(column(index, "id")) == ["Brisk"]
    assert index.manifest.counts["skipped"] == 1
    assert "Skipped 1 page that could not be read: Odd" in caplog.text


def test_an_extractor_that_fails_on_every_page_does_not_make_an_empty_index(imported, monkeypatch):
    pages = {f"Page {number}": "" for number in range(20)}
    failing(monkeypatch, TypeError(), pages)
    with pytest.raises(TypeError):
        imported(pages)


def test_the_run_says_which_signals_a_language_lacks(tmp_path, caplog):
    index = write_index(Site(language="ja"), [Page(1, 0, "東京", "[[Category:都市]]")], tmp_path)
    assert index.filings().collect().rows() == [("東京", "都市")]
    assert "(ja): hypernyms" in caplog.text
