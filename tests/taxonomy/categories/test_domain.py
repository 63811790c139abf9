import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.sources.corrections import Correction
from tests.taxonomy.categories.wikis import DRIFT, LANGUAGES, article, build, edges, tree, typed


def test_the_class_keeps_its_subclasses_folds_containers_and_stops_at_instances(tmp_path):
    graph = build(tmp_path, DRIFT, LANGUAGES, roots=["Programming languages"])
    assert edges(graph) == {
        ("Programming languages", "Language"): "subclass",
        ("Logic programming languages", "Programming languages"): "subclass",
        ("Programming languages created in 2011", "Programming languages"): "subclass",
        ("Brisk (programming language)", "Programming languages"): "instance",
    }
    assert typed(graph, "Language") == LANGUAGES["Language"]
    assert "Brisk" in typed(graph, "Programming languages")
    assert "Moth Racer" not in graph.membership.members["title"]
    assert set(graph.taxonomy.dropped["name"]) == {"Programming languages by year", "Video games written in Brisk"}


def test_a_category_named_like_the_class_is_the_class(tmp_path):
    graph = build(tmp_path, DRIFT, {"programming language": LANGUAGES["Language"]})
    assert edges(graph)["Logic programming languages", "programming language"] == "subclass"
    assert ("class/programming language", "Programming languages") in graph.taxonomy.labels["concept", "label"].rows()
    assert "Programming languages" not in graph.taxonomy.concepts["label"]


def test_a_category_above_the_class_does_not_end_up_below_it(tmp_path):
    pages = DRIFT | tree([("Programming languages", "Formal languages")])
    graph = build(tmp_path, pages, {"programming language": LANGUAGES["Language"]})
    assert "Formal languages" not in graph.taxonomy.concepts["label"]
    assert "files the class itself" in graph.taxonomy.dropped.filter(name="Formal languages")["reason"].item()


def test_the_paper_method_keeps_relevant_categories_under_plain_edges(tmp_path):
    graph = build(tmp_path, DRIFT, LANGUAGES, method="paper")
    assert edges(graph) == {
        ("Logic programming languages", "Language"): "broader",
        ("Programming languages created in 2011", "Language"): "broader",
    }
    assert set(graph.membership.members["concept"]) == {"class/Language"}


BANDS = [f"Band {letter}" for letter in "ABCDEFGHIJKLMNOP"]


@pytest.fixture(scope="module")
def band_pages():
    pages = {}
    for number, title in enumerate(BANDS):
        genre = "[[Folk rock|folk rock]]" if number < 5 else "[[Surf music|surf]]" if number < 10 else "[[ska]]"
        infobox = f"{{{{Infobox band\n| genre = {genre}\n| label = [[{'Oak' if number % 2 else 'Elm'} Records]]\n}}}}"
        phrase = "a Welsh band" if number >= 13 else "a popular band" if number >= 9 else "a band"
        categories = ["1990 establishments in Wales"] + ["Folk rock bands"] * (number < 3)
        pages |= article(title, phrase, *categories, *["Irish folk rock bands"] * (number < 2), infobox=infobox)

    def items(titles):
        return "".join(f"* [[{title}]]\n" for title in titles)

    pages["List of touring bands"] = f"== Acoustic ==\n{items(BANDS[4:8])}== M–Z ==\n{items(BANDS[8:12])}"
    pages["List of prize winners"] = items(BANDS[:6])
    return pages


def test_lists_phrases_and_infobox_values_make_subclasses_but_no_junk(tmp_path, band_pages):
    graph = build(tmp_path, band_pages, {"Band": set(BANDS)})
    assert set(edges(graph)) == {
        ("Folk rock bands", "Band"),
        ("Irish folk rock bands", "Folk rock bands"),
        ("Touring bands", "Band"),
        ("Touring bands (Acoustic)", "Touring bands"),
        ("Welsh bands", "Band"),
        ("Bands (genre: surf)", "Band"),
        ("Bands (genre: ska)", "Band"),
    }
    assert typed(graph, "Folk rock bands") == set(BANDS[:5])  # the infobox value joined the category
    assert typed(graph, "Touring bands (Acoustic)") == set(BANDS[4:8])


def test_further_subclasses_can_be_turned_off(tmp_path, band_pages):
    graph = build(tmp_path, band_pages, {"Band": set(BANDS)}, categories={"derive": []})
    assert set(graph.taxonomy.concepts["origin"]) == {"class", "category"}


def test_a_second_occupation_makes_no_subclass(tmp_path):
    pages = {}
    for number in range(30):
        lawyer = number < 2
        pages |= article(
            f"P{number}", "a politician" + " and lawyer" * lawyer, "Danish lawyers" if lawyer else "Danish senators"
        )
    assert set(edges(build(tmp_path, pages, {"Politician": set(pages)}))) == {("Danish senators", "Politician")}


def test_a_wiki_with_no_categories_and_a_class_with_no_members(tmp_path):
    graph = build(tmp_path, article("Nile", "a river"), {"River": {"Nile"}, "Lake": set()})
    assert graph.taxonomy.concepts["label", "size"].rows() == [("River", 1), ("Lake", 0)]


TITLES = [f"T{number}" for number in range(8)]
NAMES = ["Rivers", "Long rivers", "Wild rivers", "Streams", "Rivers by country", "Lakes", "Nile"]


@settings(max_examples=12)
@given(
    st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(NAMES)), min_size=3, max_size=12),
    st.lists(st.sets(st.sampled_from(NAMES), min_size=2), min_size=8, max_size=8),
    st.fixed_dictionaries({name: st.sets(st.sampled_from(TITLES), min_size=4) for name in ("River", "Streams")}),
)
def test_inference_gives_a_class_exactly_the_classifiers_members(tmp_path_factory, links, filings, members):
    pages = tree(links)
    for title, categories in zip(TITLES, filings, strict=True):
        pages |= article(title, "a river", *sorted(categories))
    graph = build(tmp_path_factory.mktemp("wiki"), pages, members)
    hierarchy = nx.DiGraph(graph.taxonomy.edges.filter(kind="subclass")["child", "parent"].rows())
    hierarchy.add_edges_from(graph.membership.members["title", "concept"].rows())
    for name, titles in members.items():
        assert nx.ancestors(hierarchy, f"class/{name}") & set(TITLES) == titles == typed(graph, name)
        assert graph.taxonomy.concepts.filter(label=name)["key"].to_list() == [f"class/{name}"]


def test_a_subclass_that_loses_its_parent_stays_in_its_class(tmp_path):
    fix = Correction("not-broader", "Logic programming languages", "Programming languages")
    found = edges(build(tmp_path, DRIFT, LANGUAGES, corrections=[fix]))
    assert [parent for child, parent in found if child == fix.subject] == ["Language"]


@pytest.mark.parametrize(("noun", "kind"), [("program", "topic"), ("language", "subclass")])
def test_articles_that_are_never_called_what_the_parents_are_make_no_subclass(tmp_path, noun, kind):
    pages = tree([("Markup tools", "Markup languages")])
    for letter, other in zip("ABC", ("converter", "library", noun), strict=True):
        pages |= article(f"Mark {letter}", "a language", "Markup languages")
        pages |= article(f"Tool {letter}", f"a {other}", "Markup tools")
    assert edges(build(tmp_path, pages)) == {("Markup tools", "Markup languages"): kind}
