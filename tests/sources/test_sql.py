import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.sources import dump_files
from kg.sources.dump_files import DumpFile
from kg.sources.sql import find_tables
from tests.index.dumps import save, sql

OLD = "cl_from cl_to cl_sortkey"


def rows(folder, content):
    (table,) = find_tables([DumpFile.at(save(folder / "table.sql.gz", content))], "enwiki").values()
    return pl.concat(table.rows(lines) for lines, _ in table.pieces()).rows()


@given(st.lists(st.text("ab'\\\"(),;\né東", min_size=1), min_size=1), st.booleans(), st.integers(1, 200))
def test_any_title_in_either_line_layout_cut_anywhere(tmp_path_factory, titles, row_a_line, size):
    content = sql("categorylinks", [(n, t, t) for n, t in enumerate(titles)], OLD, row_a_line=row_a_line)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dump_files, "PIECE_BYTES", size)
        assert rows(tmp_path_factory.getbasetemp(), content) == [(n, t, None) for n, t in enumerate(titles)]


def test_columns_go_by_name_and_sort_keys_may_be_binary(tmp_path):
    content = sql("mw_categorylinks", [("KEY", "Logic_languages", 7)], "cl_sortkey cl_to cl_from")
    assert rows(tmp_path, content.replace(b"KEY'", b"\xff\xfe\\0'")) == [(7, "Logic languages", None)]


@pytest.mark.parametrize("literal", [b"_binary 'It\\'s'", b"0x49742773", b"'It''s'"])
def test_other_spellings_of_text(tmp_path, literal):
    content = sql("categorylinks", [(7, "X", "")], OLD).replace(b"'X'", literal)
    assert rows(tmp_path, content.replace(b"\n", b"\r\n")) == [(7, "It's", None)]


def test_only_useful_properties_are_kept(tmp_path):
    content = sql(
        "page_props", [(1, "wikibase_item", "Q1", None), (1, "score", "x", -1.5e-07), (2, "hiddencat", "", 0)]
    )
    assert rows(tmp_path, content) == [(1, "wikibase_item", "Q1"), (2, "hiddencat", None)]


GOOD = sql("categorylinks", [(1, "A", ""), (2, "B", ""), (3, "C", "")], OLD, row_a_line=True)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (GOOD[: GOOD.index(b"(3,")], "truncated"),
        (GOOD[: GOOD.index(b"-- Dump completed")], "truncated"),
        (GOOD.replace(b"(2,'B','')", b"(2,'B')"), "does not fit"),
        (GOOD.replace(b"(2,'B','')", b"(2,'B,'')"), "does not fit"),
        (GOOD.replace(b"(2,", b"(two,"), "column's type"),
        (GOOD.replace(b"`cl_to`", b"`cl_other`"), "lacks the column"),
        (GOOD[GOOD.index(b"INSERT") :], "no CREATE TABLE"),
        (GOOD.replace(b"enwiki", b"dewiki"), "from dewiki"),
        (GOOD + GOOD, "several tables"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_tables_are_named(tmp_path, content, message):
    with pytest.raises(InputError, match=rf"table\.sql\.gz.*{message}"):
        rows(tmp_path, content)
