import networkx as nx
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.index.importer import import_dumps
from kg.index.scope import find_scope, walk
from tests.support import write_dump

NAMES = st.sampled_from("abcdefg")


@pytest.fixture(scope="module")
def index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scope")
    pages = {
        "Category:Text editors": "[[Category:Modal editors]]",
        "Category:Modal editors": "[[Category:Text editors]]",
        "Quill": "[[Category:Text editors]] [[Category:Modal editors]]",
        "Nib": "[[Category:Modal editors]]",
        "Stone": "A stone.",
    }
    return import_dumps(write_dump(folder / "wiki.xml", pages), folder / "index", workers=1)


@given(st.lists(st.tuples(NAMES, NAMES)), st.sets(NAMES, min_size=1), st.integers(0, 5))
def test_depths_are_shortest_paths(edges, roots, depth):
    graph = nx.DiGraph(edges)
    graph.add_nodes_from(roots)
    table = pl.DataFrame(edges, schema={"parent": pl.String, "child": pl.String}, orient="row")
    assert dict(walk(table, sorted(roots), depth).rows()) == nx.multi_source_dijkstra_path_length(graph, roots, depth)


@pytest.mark.parametrize(
    "root", ["Text editors", "category:text_editors", "TEXT EDITORS", "https://w.example/wiki/Category:Text_editors"]
)
def test_a_root_as_people_type_it(index, root):
    assert find_scope(index, [root], 8).articles.rows() == [("Nib", 1), ("Quill", 0)]


def test_without_roots_the_scope_is_everything(index):
    assert find_scope(index, [], 0).articles["title"].to_list() == ["Nib", "Quill", "Stone"]


def test_an_unknown_root_gets_a_suggestion(index):
    with pytest.raises(InputError, match="did you mean 'Text editors'"):
        find_scope(index, ["Text editor"], 8)
