import pytest

from kg.errors import InputError
from kg.sources.corrections import Correction
from kg.sources.examples import read_examples


@pytest.fixture
def read(tmp_path):
    def rows(text, class_name=None, corrections=(), encoding="utf-8"):
        (path := tmp_path / "seeds.txt").write_bytes(text.encode(encoding))
        return [(e.name, e.class_name, e.member) for e in read_examples(path, class_name, corrections)]

    return rows


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Washington, D.C.\nGöteborg\n",
        "# capitals\r\n\r\n Washington,  D.C. \r\nGöteborg\r\nGöteborg",
        'name\n"Washington, D.C."\nGöteborg\n',
        "name\nWashington, D.C.\nGöteborg\n",
        '"Washington, D.C."\nGöteborg\n',
        "Title;Class\nWashington, D.C.;City\nGöteborg;city\nRhine;river\n",
        "name\tclass\tmember\nWashington, D.C.\tcity\tYes\nGöteborg\t\tTRUE\n",
    ],
)
def test_lists_and_tables(read, text, encoding):
    assert read(text, "city", encoding=encoding) == [("Washington, D.C.", "city", True), ("Göteborg", "city", True)]


def test_corrections_win(read, caplog):
    corrections = [
        Correction("not-member", "A", "City"),
        Correction("member", "C", "city"),
        Correction("member", "D", "town", place="row 4"),
        Correction("broader", "B", "city"),
    ]
    assert sorted(read("A\nB", "city", corrections)) == [("A", "city", False), ("B", "city", True), ("C", "city", True)]
    assert "'town' are not used" in caplog.text


@pytest.mark.parametrize(
    ("text", "class_name", "message"),
    [
        ("", "x", "has no examples"),
        ("A\nB\n", None, "--class"),
        ("A\tx\tyes\n", "x", "line 1 has several columns"),
        ("name,member\nA,yes\n", None, "row 2 has no class"),
        ("name,class\nA,x\n", "y", "its classes are x"),
        ("name,class,member\nA,x,maybe\n", None, "row 2: 'maybe' is neither"),
        ("name,class,member\nA,x,no\nB,x,\n", None, "row 3 does not say"),
        ("name,class,member\nA,x,yes\nB,x,no\nA,X,no\n", None, "row 2 and seeds.txt row 4 disagree"),
    ],
)
def test_mistakes(read, text, class_name, message):
    with pytest.raises(InputError, match=message):
        read(text, class_name)
