import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.graph import Graph
from kg.report.tree import tree_lines
from tests.report.graphs import hierarchy, software
from tests.support import run_kg


def test_whole_scheme():
    assert list(tree_lines(software())) == [
        "Software and lint",
        "├── Tools (2)",
        "│   ├── editors (30)",
        "│   │   └── vim (9)",
        "│   │       └── vim-plugins (1,200)",
        "│   ├── lint (3)",
        "│   └── terminal (12)",
        "│       └── vim (9) [+1, shown above]",
        "└── Music [collection]",
        "    └── jazz (4)",
    ]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("editors", ["editors (30)", "`-- vim (9) [+1]"]),
        ("https://example.org/kg/editors", ["editors (30)", "`-- vim (9) [+1]"]),
        ("vi améliorée", ["vim (9)", "`-- vim-plugins (1,200)"]),
        ("music", ["Music [collection]", "`-- jazz (4)"]),
        ("old-vi", ["old-vi [deprecated, replaced by vim]"]),
    ],
)
def test_from_one_name(name, lines):
    assert list(tree_lines(software(), name, depth=1, plain=True)) == lines


def test_unknown_name_gets_a_suggestion():
    with pytest.raises(InputError, match="did you mean 'editors'"):
        list(tree_lines(software(), "editros"))


def test_control_characters_never_reach_the_terminal():
    assert not any("\x1b" in line for line in tree_lines(software("a\x1b[2J")))


def test_empty_scheme():
    assert list(tree_lines(Graph())) == ["Taxonomy"]


@given(st.sets(st.tuples(st.integers(0, 8), st.integers(0, 8)).filter(lambda edge: edge[0] > edge[1])))
def test_each_edge_and_each_top_is_drawn_exactly_once(edges):
    tops = {parent for _, parent in edges} - {child for child, _ in edges}
    lines = list(tree_lines(hierarchy([(str(child), str(parent)) for child, parent in edges])))
    assert len(lines) == 1 + len(tops) + len(edges)


def test_command_on_a_terminal_without_unicode(tmp_path):
    (tmp_path / "tags.jsonl").write_text("".join(f'{{"id": {n}, "tags": ["café"]}}\n' for n in range(12)), "utf-8")
    run_kg("build", "--tags", tmp_path / "tags.jsonl", "-o", tmp_path / "out")
    printed = run_kg("tree", tmp_path / "out", "--depth", 2, env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    assert "`-- caf\\xe9 (12)" in printed
