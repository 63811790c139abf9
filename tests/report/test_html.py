import json
import re
from dataclasses import fields, replace

import lxml.html

from kg.graph import Graph, Membership
from kg.report import data
from kg.report.html import write_report
from tests.report.graphs import hierarchy, rows, software


def written(graph, folder):
    write_report(graph, folder / "report.html")
    return (folder / "report.html").read_text("utf-8")


def sections(graph, folder):
    return lxml.html.fromstring(written(graph, folder)).xpath("//section/@data-view")


def test_sections_with_nothing_to_show_are_absent(tmp_path):
    assert sections(Graph(), tmp_path) == ["about"]
    assert sections(hierarchy([("a", "b")]), tmp_path) == ["browse", "about"]
    assert sections(software(), tmp_path) == ["browse", "map", "classifier", "doubts", "dropped", "about"]


def test_bytes_depend_neither_on_the_order_of_rows_nor_on_the_folder(tmp_path):
    graph = software()
    parts = {part.name: getattr(graph, part.name) for part in fields(graph) if part.name not in ("scheme", "documents")}
    turned = {
        name: replace(part, **{key: table.reverse() for key, table in part.items()}) for name, part in parts.items()
    }
    (tmp_path / "other").mkdir()
    assert written(graph, tmp_path) == written(replace(graph, **turned), tmp_path / "other")


def test_licence_and_attribution(tmp_path):
    graph = software()
    footer = lxml.html.fromstring(written(graph, tmp_path)).find(".//footer")
    assert graph.scheme.attribution in footer.text_content()
    assert footer.xpath("a/@href") == [graph.scheme.license]


def test_data_cannot_end_its_script_element(tmp_path):
    label = "</script><!--<script>"
    embedded = re.search(r'type="application/json">(.*?)</script>', written(software(label), tmp_path))[1]
    assert label in json.loads(embedded)["tables"]["concepts"]["label"]


def test_long_lists_are_cut_fairly_and_best_first(monkeypatch):
    monkeypatch.setattr(data, "ROWS", 10)
    members = [(f"{concept}{n}", concept, n / 100) for concept, size in (("a", 50), ("b", 2)) for n in range(size)]
    graph = replace(hierarchy([("a", "b")]), membership=Membership(members=rows("title concept score", *members)))
    tables = data.page_tables(graph)
    assert tables["members"]["title"].to_list() == [*(f"a{n}" for n in range(49, 41, -1)), "b1", "b0"]
    assert tables["concepts"]["all_members"].to_list() == [50, 2]


def test_tags_on_the_map_keep_all_their_neighbours(monkeypatch):
    monkeypatch.setattr(data, "ROWS", 3)
    monkeypatch.setattr(data, "MAPPED", 1)
    similar = rows("concept other score", *((a, b, 0.5) for a in "abc" for b in "abc" if a != b))
    assert data.page_tables(hierarchy([], "abc", similar=similar))["similar"]["concept"].to_list() == [0, 0, 1, 2]


def test_commonest_reason_for_dropping_is_cut_first(monkeypatch):
    monkeypatch.setattr(data, "DROPPED", 2)
    dropped = rows("kind name reason", ("tag", "b", "once"), ("tag", "a", "once"), ("tag", "z", "nine times"))
    assert data.page_tables(hierarchy([], dropped=dropped))["dropped"]["name"].to_list() == ["z", "a"]


def test_doubts_are_nearest_first_and_leave_out_what_the_user_settled():
    tables = data.page_tables(software())
    assert tables["doubtful_articles"]["title"].to_list() == ["Ed", "lint", "GNU Emacs"]
    assert tables["doubtful_articles"]["sentence"][0] == "Ed is a line editor."
    assert tables["doubtful_edges"]["score"].to_list() == [0.3, 0.5, 0.8, 0.9, 0.95]
    assert tables["doubtful_links"]["confidence"].to_list() == [0.7, 0.9]
