import json

import polars as pl
import pytest

from kg.errors import InputError
from kg.settings.tags import TagSettings
from kg.sources import tags_spool
from kg.sources.tables import opening
from kg.sources.tags import MAX_TAGS, read_corpus

TAGS = {"a": ["c#", ".net", "007"], "b": ["NA", "null", "1.10"], "c": ["c#", "two words"]}


def read(tmp_path, content, name="corpus.txt", **settings):
    (tmp_path / name).write_text(content, "utf-8")
    return read_corpus(TagSettings(file=tmp_path / name, **settings))


def tags_of(corpus):
    found = corpus.taggings.group_by("document", maintain_order=True).agg("tag")
    return {corpus.documents["id"][document]: tags for document, tags in found.rows()}


def lines(records):
    return "".join(json.dumps(record) + "\n" for record in records)


def cells(write):
    return pl.DataFrame({"id": list(TAGS), "tags": [write(tags) for tags in TAGS.values()]}).write_csv()


RECORDS = [{"id": name, "topics": tags} for name, tags in TAGS.items()]
SHAPES = {
    "json lines": lines(RECORDS),
    "json lines of mixed shapes": lines([RECORDS[0], {"id": "b", "topics": "NA, null, 1.10"}, RECORDS[2]]),
    "json lines with a number": lines(RECORDS).replace('"1.10"', "1.10"),
    "json": json.dumps(RECORDS, indent=1),
    "wrapped json": json.dumps({"total": 3, "data": {"items": RECORDS}}),
    "overlapping lists": json.dumps({"all": RECORDS, "some": RECORDS[:1]}),
    "json keyed by id": json.dumps({name: {"tags": tags} for name, tags in TAGS.items()}),
    "json of id to tags": json.dumps(TAGS),
    "objects as tags": lines({"id": n, "labels": [{"id": 1, "name": t} for t in tags]} for n, tags in TAGS.items()),
    "pairs": lines({"id": n, "tags": [[t, 100] for t in tags]} for n, tags in TAGS.items()),
    "weights": lines({"id": n, "tags": dict.fromkeys(tags, 100)} for n, tags in TAGS.items()),
    "commas": cells(", ".join),
    "semicolons": cells(";".join),
    "bars": cells(lambda tags: f"|{'|'.join(tags)}|"),
    "lines": cells("\n".join),
    "angles": cells(lambda tags: "".join(f"<{tag}>" for tag in tags)),
    "python lists": cells(repr),
    "json lists": cells(json.dumps),
    "json objects in cells": cells(lambda tags: json.dumps([{"id": 6, "name": tag} for tag in tags])),
    "python objects in cells": cells(lambda tags: repr([{"id": 6, "name": tag, "main": True} for tag in tags])),
    "pairs in cells": cells(lambda tags: repr([(tag, 100) for tag in tags])),
    "weights in cells": cells(lambda tags: json.dumps(dict.fromkeys(tags, 100))),
    "python weights in cells": cells(lambda tags: repr(dict.fromkeys(tags, "high"))),
    "flags": lines({"id": n, "tags": dict.fromkeys(tags, True) | {"x": False}} for n, tags in TAGS.items()),
    "json lists with a gap": cells(lambda tags: json.dumps([*tags, None])),
    "wiki links": cells(lambda tags: " ".join(f"[[{tag}]]" for tag in tags)),
    "python tuples": cells(lambda tags: repr(tuple(tags))),
    "python sets": cells(lambda tags: "{" + repr(tags)[1:-1] + "}") + "d,set()\n",
    "r vectors": cells(lambda tags: f"c({json.dumps(tags)[1:-1]})") + "d,character(0)\n",
    "join table": "id,post_id,tag\n" + "".join(f"{n}{t},{n},{t}\n" for n, tags in TAGS.items() for t in tags),
    "postgres arrays": cells(lambda tags: "{" + ",".join(f'"{t}"' if " " in t else t for t in tags) + "}"),
    "one a row": "movieId,tag\n" + "".join(f"{name},{tag}\n" for name, tags in TAGS.items() for tag in tags),
    "one a row by title": "title,tag\n" + "".join(f"{name},{tag}\n" for name, tags in TAGS.items() for tag in tags),
    "one a column": "id,Tag 1,Tag 2,Tag 3\n" + "".join(f"{name},{','.join(tags)}\n" for name, tags in TAGS.items()),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_tags_as_typed(tmp_path, shape):
    assert tags_of(read(tmp_path, SHAPES[shape])) == TAGS


@pytest.mark.parametrize("wrap", [list, ", ".join, lambda tags: [{"count": 1, "name": tag} for tag in tags]])
def test_parquet(tmp_path, wrap):
    pl.DataFrame({"id": list(TAGS), "tags": [wrap(tags) for tags in TAGS.values()]}).write_parquet(tmp_path / "c[1]")
    assert tags_of(read_corpus(TagSettings(file=tmp_path / "c[1]"))) == TAGS


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        (["1\tMice, Inbred; Rats", "2\tRats, Wistar"], ["Mice, Inbred", "Rats"]),
        (["1\tDesign, build", "1\tTest", "2\tTest"], ["Design, build", "Test"]),
        (['1\tx, "a, b", y', "2\tx, y"], ["x", "a, b", "y"]),
        (["1\tx y", "2\ty z", "3\tx z", "4\tx y z"], ["x", "y"]),
        (["1\tjava spring", "2\tjava"], ["java", "spring"]),
        (["1\tx, y", "2\ty, z", "3\tx, z", "4\tz; y"], ["x", "y"]),
        (["1\tx, y", "2\ty; z", "3\tx; z", "4\tz; y"], ["x", "y"]),
        (["1\tWashington, D.C.", "2\ty; z", "3\tx; z"], ["Washington, D.C."]),
        (["1\ttwo words", '2\tc("x", "y")'], ["two words"]),
        (["1\t[x, y]", "2\t[y, z]", "3\tz"], ["x", "y"]),
        (["1\t#a #b", "2\t#c #d"], ["#a", "#b"]),
        (["1\t<script>, b, b", "2\tb"], ["<script>", "b"]),
    ],
)
def test_separators_are_told_from_marks_in_tags(tmp_path, rows, first):
    assert tags_of(read(tmp_path, "\n".join(["id\ttags", *rows])))["1"] == first


def test_spaces_that_could_be_either_need_a_setting(tmp_path):
    content = "id,tags\n1,machine learning\n2,web design\n"
    with pytest.raises(InputError, match=r"'machine learning' may be one tag or several; set tags\.separator"):
        read(tmp_path, content)
    assert tags_of(read(tmp_path, content, separator="none"))["1"] == ["machine learning"]
    assert tags_of(read(tmp_path, content, separator="space"))["1"] == ["machine", "learning"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["1\tx, a|b", "2\tx, y", "3\ty, z"], r"most cells have ',', but some have '\|'; set tags\.separator"),
        (['1\t[{"name": "x"}, {"na'], "is cut short"),
        (['1\t[{"a": ' + "[" * 5000], "is cut short"),
    ],
)
def test_cells_that_cannot_be_split_safely_are_refused(tmp_path, rows, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "\n".join(["id\ttags", *rows]))


def test_a_column_that_groups_documents_is_no_join_table(tmp_path):
    assert tags_of(read(tmp_path, "id,project_id,title,tag\n1,7,One,a\n2,7,Two,b\n")) == {"1": ["a"], "2": ["b"]}


def test_columns_can_be_named(tmp_path):
    content = "nr,head,about,tags,facets\n7,T,Words,no,a/b\n"
    names = {"id_column": "nr", "title_column": "head", "text_column": "About", "tags_column": "facets"}
    corpus = read(tmp_path, content, separator="/", **names)
    assert (tags_of(corpus), corpus.documents.rows()) == ({"7": ["a", "b"]}, [("7", "T")])
    assert pl.concat(corpus.texts()).rows() == [(0, "T\nWords")]
    with pytest.raises(InputError, match=r"no column 'body' .*tags\.text_column"):
        read(tmp_path, content, text_column="body")


def test_a_document_on_several_rows_has_its_text_once(tmp_path):
    corpus = read(tmp_path, "id,text,tag\n1,,a\n2,Two,a\n,,\n1,One,b\n1,One,c\n")
    assert corpus.documents["id"].to_list() == ["1", "2"]
    assert sorted(pl.concat(corpus.texts()).rows()) == [(0, "One"), (1, "Two")]


def test_text_past_the_memory_limit_comes_back_from_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "MAX_LINE", 2000)
    monkeypatch.setattr(tags_spool, "IN_MEMORY", 500)
    corpus = read(tmp_path, lines({"id": n, "text": f"text {n}", "tags": ["a", "b"]} for n in range(200)))
    for _ in range(2):
        assert pl.concat(corpus.texts()).rows() == [(n, f"text {n}") for n in range(200)]


def test_what_first_shows_up_late_in_json_lines_is_read_alike(tmp_path):
    early = lines({"id": n, "tags": ["a", "1.1"]} for n in range(150))
    corpus = read(tmp_path, early + '{"id": "x", "description": "Late", "tags": ["a", 1.10, {"name": "b"}]}\n')
    assert tags_of(corpus)["x"] == ["a", "1.10", "b"]
    assert pl.concat(corpus.texts()).rows() == [(150, "Late")]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "no rows"),
        ("[]", "no rows"),
        ("id,tags\n1,\n", "no tags"),
        ('{"id": 1, "words": ["a"]}\n{"id": 2}', "no column 'tags' .it has 'id', 'words'"),
        ('{"tags": ["a"]}\n' * 150 + '{"tags": ["a', "line 151"),
        ('{"tags": ["a"]}\n[1]\n', "line 2 is not a JSON object"),
        ("user,tag\n1,a\n1,b\n", "which rows belong together"),
        (lines([{"tags": ["a"]}, {"tags": list(map(str, range(MAX_TAGS + 1)))}]), "row 2: the document has over"),
        (lines([{"tags": ["a", "x" * 5000]}]), "a tag of over"),
    ],
    ids=range(9),
)
def test_bad_corpora_are_refused_by_name(tmp_path, content, message):
    with pytest.raises(InputError, match=f"^corpus.txt.*{message}"):
        read(tmp_path, content)


def test_a_column_that_groups_documents_is_not_their_id(tmp_path):
    path = tmp_path / "issues.csv"
    path.write_text("title,tags,project\n" + "".join(f"Issue {n},bug;ui,p{n % 2}\n" for n in range(8)))
    assert read_corpus(TagSettings(file=path)).documents.height == 8
    assert read_corpus(TagSettings(file=path, id_column="project")).documents.height == 2
