import bz2
import csv
import gzip
import io
import json
import lzma
import zipfile

import polars as pl
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.sources.tables import grid, opening, read_table, read_text

COLUMNS = {"name": ("title",), "class": ()}
CLEAN = "name,class\nGödel,007\nNA,1.10\n"
ROWS = [("Gödel", "007"), ("NA", "1.10")]


def read(tmp_path, content, name="table.csv", **options):
    path = tmp_path / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return read_table(path, COLUMNS, required=["name"], **options)


def zipped(**members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def workbook(*sheets):
    data = io.BytesIO()
    with xlsxwriter.Workbook(data) as book:
        for rows in sheets:
            sheet = book.add_worksheet()
            for place, row in rows.items():
                sheet.write_row(place, row)
    return data.getvalue()


def parquet(table):
    table.write_parquet(data := io.BytesIO())
    return data.getvalue()


SAME = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows line ends": CLEAN.replace("\n", "\r\n"),
    "old mac line ends": CLEAN.replace("\n", "\r"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "separate accents": CLEAN.replace("ö", "o\u0308"),
    "title rows": "Name\nExported today, by me\n\n" + CLEAN,
    "excel's separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "code fence": f"```csv\n{CLEAN}```\n",
    "other header, order and spacing": 'note, CLASS , Title\nx, "007", Gödel \n\n,,\ny,1.10,NA,\n',
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
    "xz": lzma.compress(CLEAN.encode()),
    "zstandard": opening.zstd.compress(CLEAN.encode()),
    "zip": zipped(inner=CLEAN),
    "json": '[{"name": "Gödel", "class": "007"}, {"name": "NA", "class": 1.10}]',
    "json lines": "".join(json.dumps({"name": name, "class": kind}) + "\n" for name, kind in ROWS),
    "parquet": parquet(pl.DataFrame(ROWS, ["name", "class"], orient="row")),
    "second sheet": workbook({"A1": ["Read me"]}, {"B2": ["name", "class"], "B3": ROWS[0], "B5": ROWS[1]}),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_rows(tmp_path, form):
    assert read(tmp_path, SAME[form]).drop("row").rows() == ROWS


@pytest.mark.parametrize(
    ("content", "numbers"),
    [
        ("Title of it\n\nname,class\na,x\n\nb,y\n", [4, 6]),
        (SAME["second sheet"], [3, 5]),
        ('\n{"name":"a"}\n\n{"name":"b"}', [2, 4]),
    ],
    ids=["csv", "xlsx", "json lines"],
)
def test_rows_are_numbered_as_the_user_sees_them(tmp_path, content, numbers):
    assert read(tmp_path, content)["row"].to_list() == numbers


def test_one_column_keeps_its_commas_and_an_absent_one_is_null(tmp_path):
    assert read(tmp_path, "name\nWashington, D.C.\n").rows() == [("Washington, D.C.", None, 2)]


def test_quotes_in_tsv_are_text_unless_they_enclose_cells(tmp_path):
    assert read(tmp_path, 'name\tclass\n"Weird Al" Yankovic\tx\n')["name"].to_list() == ['"Weird Al" Yankovic']
    assert read(tmp_path, 'name\tclass\n"a ""b""\tc"\tx\n')["name"].to_list() == ['a "b"\tc']


REFUSED = {
    "empty": ("", "no rows"),
    "header only": ("name,class\n", "no rows"),
    "unknown columns": ("a,b\n1,2\n", "no column 'name' .it has 'a', 'b'"),
    "unquoted comma": ("name,class\na,x\nFoo, Inc,x\n", "row 3 has 3 cells"),
    "open quote": ('name,class\na,x\n"b,x\n', "row 3: a quoted cell"),
    "cut gzip": (SAME["gzip"][:-12], "cut short"),
    "cut zstandard": (SAME["zstandard"][:-4], "cut short"),
    "cut workbook": (SAME["second sheet"][:900], "cut short"),
    "cut parquet": (SAME["parquet"][:-20], "Parquet"),
    "cut json": ('[{"name": "a"},\n{"na', "line 2, column 2"),
    "deep json": ("[" * 100_000, "nested too deeply"),
    "two files in a zip": (zipped(a=CLEAN, b=CLEAN), "several files"),
    "7-zip": (b"7z\xbc\xaf\x27\x1c...", "unpack it"),
    "web page": ("<!DOCTYPE html><html>", "XML or HTML"),
    "binary": (bytes(range(256)), "not text"),
    "stray cell": (workbook({"A1": ["name"], "XFD1048576": ["x"]}), "column XFD and row 1048576"),
    "too wide": ("name" + ",x" * grid.MAX_COLUMNS + "\na\n", "columns"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_bad_tables_are_refused_by_name(tmp_path, case):
    content, message = REFUSED[case]
    with pytest.raises(InputError, match=f"^table.csv.*{message}"):
        read(tmp_path, content)


@pytest.mark.parametrize("content", ["", "\n", "name,class\n"])
def test_an_empty_table_can_be_allowed(tmp_path, content):
    assert read(tmp_path, content, allow_empty=True).is_empty()


def test_limits_of_size(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "MAX_LINE", 100)
    monkeypatch.setattr(opening, "MAX_WHOLE", 1000)
    with pytest.raises(InputError, match="has a line of over"):
        read(tmp_path, "name\n" + "x" * 500)
    with pytest.raises(InputError, match="too much to read in one piece"):
        read(tmp_path, gzip.compress(json.dumps([{"name": "x"}] * 200).encode()))


def test_a_long_file_is_not_misread_where_the_sample_cuts_a_character(tmp_path):
    for start in ("", "x"):
        (tmp_path / "long.txt").write_text(text := start + "é€ " * (opening.SAMPLE // 5), "utf-8")
        assert read_text(tmp_path / "long.txt") == text


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        read_text(tmp_path / "absent.txt")
    with pytest.raises(InputError, match="is a folder"):
        read_text(tmp_path)


cells = st.text(st.sampled_from('ab,;\t"|\n é字'), min_size=1, max_size=8).filter(lambda cell: cell == cell.strip())


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_what_a_csv_writer_writes_comes_back(tmp_path_factory, rows, separator):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([("name", "class"), *rows])
    assert read(tmp_path_factory.mktemp("table"), text.getvalue()).drop("row").rows() == rows
