import csv

from kg.graph import Graph
from kg.report.table import to_table, write_table
from tests.report.graphs import BASE, hierarchy, software


def test_a_row_for_each_concept_and_parent():
    table = to_table(software())
    assert table.select("path", "parent", "depth", "collection", "replaced_by").rows() == [
        ("jazz", None, 1, "Music", None),
        ("Tools", None, 1, None, None),
        ("Tools > editors", "Tools", 2, None, None),
        ("Tools > editors > vim", "editors", 3, None, None),
        ("Tools > editors > vim > vim-plugins", "vim", 4, None, None),
        ("Tools > lint", "Tools", 2, None, None),
        ("Tools > terminal", "Tools", 2, None, None),
        ("Tools > terminal > vim", "terminal", 3, None, None),
        ("old-vi", None, None, None, BASE + "vim"),
    ]
    assert table.select("alt_labels", "kind", "score", "parent_iri").row(3) == (
        "Vi Améliorée",
        "instance",
        0.9,
        BASE + "editors",
    )


def test_no_cell_opens_as_a_formula(tmp_path):
    write_table(software("=1+1"), tmp_path / "t.csv")
    cells = [cell for row in csv.reader((tmp_path / "t.csv").read_text("utf-8-sig").splitlines()) for cell in row]
    assert "'=1+1" in cells
    assert not any(cell.startswith("=") for cell in cells)


def test_path_down_a_long_chain_is_shortened():
    last = to_table(hierarchy([(f"c{n + 1}", f"c{n}") for n in range(200)])).filter(label="c200")
    assert last["depth"].item() == 201
    assert last["path"].item().split(" > ") == ["c0", "…", *(f"c{n}" for n in range(172, 201))]


def test_empty_graph_keeps_the_columns():
    assert to_table(Graph()).schema == to_table(software()).schema
