import pytest

import kg
from tests.support import write_dump

PAGES = {
    "Python (programming language)": "'''Python''' is a [[programming language]] for scripts, libraries and code.",
    "Python (genus)": "'''Python''' is a genus of snakes that live in forests and hunt prey.",
    "CPython language": "#REDIRECT [[Python (programming language)]]",
    "Chef": "A '''chef''' is a cook who runs a kitchen.",
    "Pip": "#REDIRECT [[Python (programming language)#Packages]]",
    "Category:Things": "",
}
CODE, SNAKES = "scripts and libraries of code", "snakes that hunt in forests"


def build(folder, text, corrections="", pages=PAGES):
    groups = ["python", "chef", "pip", "programming-languages"]
    rows = "".join(f"{tag} {number},{text},{tag}\n" for tag in groups for number in range(10))
    (folder / "tags.csv").write_text("title,text,tags\n" + rows)
    (folder / "corrections.csv").write_text("action,subject,object\n" + corrections)
    return kg.build(tags=folder / "tags.csv", wiki=write_dump(folder / "wiki.xml", pages), output=folder).graph


def matched(graph):
    return dict(graph.taxonomy.matches.select("concept", "title").iter_rows())


@pytest.mark.parametrize(("text", "title"), [(CODE, "Python (programming language)"), (SNAKES, "Python (genus)")])
def test_the_documents_choose_the_article_and_a_mere_name_matches_nothing(tmp_path, text, title):
    assert matched(build(tmp_path, text)) == {"tag/python": title}


def test_a_tie_is_left_alone(tmp_path):
    first, second = ({f"Python ({name})": "It runs scripts and libraries of code."} for name in ("one", "two"))
    assert not matched(build(tmp_path, CODE, pages=first | second | {"Category:Things": ""}))
    assert matched(build(tmp_path, CODE, pages=first | {"Category:Things": ""}))


def test_a_match_brings_a_definition_labels_links_and_a_parent(tmp_path):
    graph = build(tmp_path, CODE)
    python = graph.taxonomy.concepts.filter(key="tag/python").row(0, named=True)
    assert python["definition"].startswith("Python is a programming language")
    assert python["definition_source"] == "https://en.wikipedia.org/wiki/Python_(programming_language)"
    assert graph.taxonomy.labels.filter(concept="tag/python")["label"].to_list() == ["CPython language"]
    assert "http://dbpedia.org/resource/Python_(programming_language)" in graph.links.links["target"]
    assert graph.taxonomy.edges.filter(child="tag/python")["parent"].to_list() == ["tag/programming-languages"]


def test_corrections_win(tmp_path, caplog):
    graph = build(tmp_path, CODE, "not-link,python,Python (programming language)\nlink,chef,chef\nlink,pip,Q5\n")
    assert matched(graph) == {"tag/chef": "Chef"}
    snake = "http://dbpedia.org/resource/Python_(genus)"
    assert matched(build(tmp_path, CODE, f"link,python,{snake}\n")) == {"tag/python": "Python (genus)"}
    assert not matched(build(tmp_path, SNAKES, f"link,python,{snake}\nnot-link,python,Python (genus)\n"))
    assert "tag/chef" not in matched(build(tmp_path, CODE, "link,chef,Chief\n"))
    assert "row 2 is skipped: the wiki has no article 'Chief'" in caplog.text


def test_a_merged_tag_does_not_cost_the_survivor_its_article(tmp_path, caplog):
    pages = dict.fromkeys(["Python", "Chef"], "It runs scripts and libraries of code.") | {"Category:Things": ""}
    assert matched(build(tmp_path, CODE, "merge,tag/chef,tag/python\n", pages)) == {"tag/python": "Python"}
    assert "skipped" not in caplog.text


def test_a_tag_about_a_member_is_an_instance_of_its_class(example):
    edges = example.graph.taxonomy.edges.filter(child="tag/haskell")
    assert edges.select("parent", "kind").rows() == [("category/Functional programming languages", "instance")]
