import csv
from dataclasses import replace

import polars as pl
import yaml

from kg.graph import Graph, Scheme
from kg.link.sssom import write_sssom
from kg.sources.iris import page_name
from tests.link.linked import graph_of, linked, wiki

BASE = "https://example.org/kg/"


def written(graph, path):
    name = pl.coalesce("concept", "title")
    subjects = graph.links.links.with_columns(
        subject=BASE + page_name(name), subject_label=name.str.strip_prefix("tag/")
    )
    write_sssom(graph, path, subjects)
    lines = path.read_text("utf-8").splitlines()
    header = yaml.safe_load("\n".join(line[1:] for line in lines if line.startswith("#")))
    return subjects, header, list(csv.DictReader((line for line in lines if line[0] != "#"), delimiter="\t"))


def test_every_link_is_a_mapping_whose_curies_expand(tmp_path):
    graph = graph_of({"tag/b": "Brisk", "category/In/Out": None}, ["Émile's 100% C++"], [("tag/b", "Brisk", 0.8, "")])
    decisions = [("not-link", "b", "Q3"), ("link", "b", "https://example.net/t#b"), ("link", "b", "urn:isbn:1")]
    subjects, header, rows = written(linked(graph, wiki(tmp_path / "index"), *decisions), tmp_path / "a.sssom.tsv")

    def iri(curie):
        prefix, _, name = curie.partition(":")
        return header["curie_map"][prefix] + name

    assert {"mapping_set_id", "license"} <= header.keys()
    assert {(iri(row["subject_id"]), iri(row["object_id"])) for row in rows} == set(
        subjects["subject", "target"].rows()
    )
    assert all(iri(row["predicate_id"]) and "/semapv/" in iri(row["mapping_justification"]) for row in rows)
    by_object = {row["object_id"]: row for row in rows}
    assert [name for name, row in by_object.items() if row["predicate_modifier"] == "Not"] == ["wd:Q3"]
    assert by_object["dbr:Brisk"]["confidence"] == "0.8"
    assert "dbr:Category:In/Out" in by_object


def test_users_text_stays_text(tmp_path):
    graph = linked(graph_of({"tag/=1+1": "Brisk", 'tag/ @a\t=b\n"c"': "Brisk"}), wiki(tmp_path / "index"))
    title = 'Tea: "x"\nlicense: mine,=1;=2\t=3'
    _, header, rows = written(replace(graph, scheme=Scheme(title=title)), tmp_path / "a.sssom.tsv")
    assert header["mapping_set_title"] == f"Links of {title}"
    assert {row["subject_label"] for row in rows} == {"'=1+1", '\'@a =b "c"'}


def test_no_links_give_a_header_alone(tmp_path):
    _, header, rows = written(Graph(), tmp_path / "a.sssom.tsv")
    assert (header["mapping_tool"], rows) == ("kg", [])
