from urllib.parse import quote

import polars as pl
import pytest
import rdflib
from hypothesis import example, given
from hypothesis import strategies as st
from pyoxigraph import NamedNode, RdfFormat, Triple, parse, serialize

from kg.sources.iris import dbpedia_name, dbpedia_namespace, page_name, title_of

DBPEDIA = {
    "C++": "C++",
    "Tilo (language)": "Tilo_(language)",
    "Ferrow Inc.": "Ferrow_Inc.",
    "Salt & Slate": "Salt_&_Slate",
    "In/Out Süd": "In/Out_Süd",
    "99% Tea": "99%25_Tea",
    'Why "Now"?': "Why_%22Now%22%3F",
    "A^B": "A%5EB",
    "Moore's law": "Moore's_law",
    "A\\B `c`": "A%5CB_%60c%60",
}


def encoded(encode, *titles):
    return pl.DataFrame({"title": titles}, {"title": pl.String}).select(encode(pl.col("title"))).to_series().to_list()


def test_titles_to_dbpedia_iris():
    assert encoded(dbpedia_name, *DBPEDIA, None) == [*DBPEDIA.values(), None]


@pytest.mark.parametrize("syntax", [RdfFormat.N_TRIPLES, RdfFormat.TURTLE])
def test_dbpedia_iris_survive_two_parsers(syntax):
    iris = {dbpedia_namespace("en") + name for name in encoded(dbpedia_name, *DBPEDIA)}
    text = serialize([Triple(NamedNode("urn:s"), NamedNode("urn:p"), NamedNode(iri)) for iri in iris], format=syntax)
    assert {triple.object.value for triple in parse(text, syntax)} == iris
    assert set(map(str, rdflib.Graph().parse(data=text, format="turtle").objects())) == iris


@given(st.text(min_size=1))
@example("\ue000\ufffd\U0001ffff\U000e0001\U0010ffff\x85[]")
def test_any_title_gives_a_valid_iri_that_leads_back_to_it(title):
    for encode in (dbpedia_name, page_name):
        [name] = encoded(encode, title)
        assert NamedNode(f"http://example.org/{name}")
        assert title_of(name) == title.replace("_", " ")


@given(st.text())
def test_page_names_are_percent_encoded_bytes(title):
    assert encoded(page_name, title) == [quote(title.replace(" ", "_"), safe=";@$!*(),/~:")]
