import pytest

from tests.taxonomy.tags.corpora import taxonomy_of, themes


def test_concepts_labels_documents_and_what_was_dropped():
    taxonomy, documents = taxonomy_of({"web, Web, rare": 1, "web": 9, "rare": 1})
    assert taxonomy.concepts["key", "label", "size"].rows() == [("tag/web", "web", 10)]
    assert taxonomy.labels["concept", "label", "kind"].rows() == [("tag/web", "Web", "alt")]
    assert taxonomy.dropped["name", "reason"].rows() == [("rare", "It is on 2 documents, fewer than 10.")]
    assert documents.subjects.rows() == [(str(n), "tag/web") for n in range(10)]
    assert len(documents.documents) == 10


def test_a_typed_path_is_the_only_parent():
    counts = {"fun, game::board, game::board:chess": 10, "fun, game::board": 20, "fun, game::card": 20, "fun, toy": 30}
    edges = taxonomy_of(counts)[0].edges
    assert {edge for edge in edges["child", "parent", "score"].rows() if "::" in edge[0]} == {
        ("tag/game::board", "group/game", 1),
        ("tag/game::card", "group/game", 1),
        ("tag/game::board:chess", "tag/game::board", 1),
    }
    assert "group/game" not in taxonomy_of(counts, structure=False)[0].concepts["key"]


def test_every_concept_has_one_place():
    taxonomy = taxonomy_of(themes(8, 4), max_top_concepts=3)[0]
    children, collected = set(taxonomy.edges["child"]), taxonomy.collections["concept"]
    assert collected.is_unique().all()
    assert not children & set(collected)
    assert len(set(taxonomy.concepts["key"]) - children - set(collected)) <= 3


@pytest.mark.parametrize("method", ["default", "paper"])
@pytest.mark.parametrize("counts", [{"a": 10}, {"a": 10, "b": 10}, {"a, b": 10}, {f"t{n}": 10 for n in range(50)}])
def test_corpora_without_a_hierarchy(counts, method):
    taxonomy, documents = taxonomy_of(counts, method=method)
    assert len(taxonomy.concepts) == len({tag for cell in counts for tag in cell.split(", ")})
    assert len(documents.documents) == sum(counts.values())
