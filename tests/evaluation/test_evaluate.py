"""`kg evaluate` and `kg similar` on a small export whose hierarchy is typed into its tags."""

import json

import pytest

import kg
from kg.errors import InputError
from kg.evaluation import evaluate
from kg.report.similar import similar
from tests.support import run_kg, write_dump

CELLS = {"pet::cat;pet::cat:tabby": 10, "pet::cat": 10, "pet::dog;farm::cow": 10, "Pet::Dog;rare": 1}
SKOS = """@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix : <https://example.org/> .
:1 s:prefLabel "Pet"@en, "farm"@de ; s:narrower :2, :4 .
:2 s:prefLabel "feline"@en ; s:narrower :3 .
:3 s:prefLabel "Cats"@en ; s:altLabel "pet::cat"@en .
:4 s:prefLabel "farm::cow"@en .
:5 s:prefLabel "pet::cat:tabby"@en ; s:broader :3 .
"""
TABLE = "Narrower;Broader\npet;\nfeline;pet\npet::cat;Feline\nfarm::cow;PET\npet::cat:tabby;pet::cat\n"


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluate")
    (folder / "tags.csv").write_text("tags\n" + "".join(f"{cell}\n" * count for cell, count in CELLS.items()))
    return kg.build(tags=folder / "tags.csv", output=folder / "export").folder


@pytest.mark.parametrize(("name", "content"), [("gold.ttl", SKOS), ("gold.csv", TABLE)], ids=["skos", "table"])
def test_a_hierarchy_is_judged_on_shared_concepts(export, tmp_path, name, content):
    (tmp_path / name).write_text(content)
    assert evaluate(export, tmp_path / name).rows() == [
        ("edges", 1, 2 / 3, 4 / 5, 2, 2, 3),
        ("ancestors", 1, 3 / 4, 6 / 7, 3, 3, 4),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("child,parent\nx,y\n", "0 of its 2 concepts in common"),
        ("a,b\nx,y\n", "columns child and parent, or name, class and member"),
        ("name,class,member\nx,y,yes\n", "the export has none"),
    ],
)
def test_gold_that_cannot_be_compared(export, tmp_path, content, message):
    (tmp_path / "gold.csv").write_text(content)
    with pytest.raises(InputError, match=message):
        evaluate(export, tmp_path / "gold.csv")


def test_similar_finds_a_tag_under_any_spelling(export):
    assert similar(export, "PET::DOG").rows() == [("farm::cow", 0.9091, 0.9091, 0)]
    for tag, message in (("pet::dgo", "did you mean 'pet::dog'"), ("rare", "it is on 1 document")):
        with pytest.raises(InputError, match=message):
            similar(export, tag)


def test_the_commands(export):
    assert run_kg("similar", export, "pet::cat").stdout.splitlines() == [
        "tag             score  documents   text",
        "pet::cat:tabby  0.500      0.500  0.000",
    ]
    scores = json.loads(run_kg("evaluate", export, export / "taxonomy.ttl", "--format", "json").stdout)
    assert [(score["f1"], score["wanted"]) for score in scores] == [(1, 4), (1, 5)]


def test_members_are_judged_without_the_examples(tmp_path):
    sentences = {"River": "is a river that flows to the sea", "Band": "is a rock band that plays loud music"}
    pages = {
        f"{kind} {n}": f"'''{kind} {n}''' {sentence}.\n[[Category:{kind}s]]"
        for kind, sentence in sentences.items()
        for n in range(20)
    }
    for name, numbers in (("examples.csv", range(12)), ("gold.csv", range(10, 20))):
        rows = [f"River {n},river,yes\nBand {n},river,no\n" for n in numbers]
        (tmp_path / name).write_text("name,class,member\n" + "".join(rows))
    dump = write_dump(tmp_path / "wiki.xml", pages)
    built = kg.build(wiki=dump, examples=tmp_path / "examples.csv", output=tmp_path / "export")
    assert evaluate(built.folder, tmp_path / "gold.csv").rows() == [("river", 1, 1, 1, 8, 8, 8)]
