from kg.rdf.members import subclass_edges
from kg.sources.corrections import Correction
from tests.taxonomy.categories.wikis import article, build, edges, tree, typed

PAGES = tree([("Bebop", "Jazz genres"), ("Jazz genres", "Music genres"), ("Books about genres", "Music genres")])
PAGES |= tree([("Dance genres", "Music genres")]) | article("Bebop", "a genre", "Bebop")


def corrected(folder, *rows):
    return build(folder, PAGES, corrections=[Correction(*row, place="row 2") for row in rows])


def test_confirming_an_edge_keeps_its_kind(tmp_path):
    edge = ("Books about genres", "Music genres")
    assert edges(corrected(tmp_path))[edge] == edges(corrected(tmp_path, ("broader", *edge)))[edge] == "topic"


def test_types_follow_instance_edges(tmp_path):
    assert typed(corrected(tmp_path), "Jazz genres") == {"Bebop"}
    for row in (("broader", "Bebop", "Jazz genres", "topic"), ("not-broader", "Bebop", "Jazz genres")):
        assert not typed(corrected(tmp_path, row), "Jazz genres")
    assert typed(corrected(tmp_path, ("broader", "Bebop", "Dance genres", "instance")), "Dance genres") == {"Bebop"}


def test_a_heading_between_two_classes_is_a_class(tmp_path):
    line = [("Jazz genres", "Old genres"), ("Old genres", "Music genres")]
    graph = corrected(tmp_path, ("add", "Old genres", ""), *(("broader", *edge, "subclass") for edge in line))
    found = subclass_edges(graph)["child", "parent"].rows()
    assert {("category/Jazz genres", "group/Old genres"), ("group/Old genres", "category/Music genres")} <= set(found)
