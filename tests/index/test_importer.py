import bz2
import json
import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from kg.errors import InputError
from kg.index import cache, importer, layout, staging
from kg.index.importer import import_dumps, open_index, open_sources
from kg.index.reader import Index
from kg.settings.wiki import WikiSettings
from kg.sources.dump_files import DumpFile
from tests.index.dumps import column, contents, document, page, save, sql, stored_bytes, wiki

XML = document(wiki(120))
PACKED = bz2.compress(XML, 1)


def test_every_container_gives_the_same_index(imported, small_pieces, tmp_path):
    expected = contents(imported(XML))
    assert len(expected["articles"]) == len(expected["redirects"]) == 120
    assert contents(imported(XML, "wiki.xml.gz")) == contents(imported(XML, "wiki.xml.bz2")) == expected
    streams = b"".join(bz2.compress(XML[at : at + 30_000]) for at in range(0, len(XML), 30_000))
    assert contents(imported(streams, "no suffix")) == expected


def test_shards_in_a_download_folder(tmp_path):
    save(tmp_path / "enwiki-p10p19.xml.bz2", [page("Later", "", 10), page("Twice", "[[Category:Old]]", 2, day=1)])
    save(tmp_path / "enwiki-p2p9.xml.bz2", [page("Twice", "[[Category:New]]", 2, day=2), page("Same id", "", 10)])
    save(tmp_path / "enwiki-multistream-index.txt.bz2", b"600:2:Twice\n")
    save(tmp_path / "enwiki-stub-articles.xml.gz", [page("Stub", "", 3)])
    save(tmp_path / "enwiki-pagelinks.sql.gz", sql("pagelinks", [(1, 0, 5)], "pl_from pl_from_namespace pl_target_id"))
    save(tmp_path / "SHA256SUMS", b"00 enwiki-p2p9.xml.bz2\n")
    for number, sources in enumerate([tmp_path, str(tmp_path / "enwiki-*"), sorted(tmp_path.iterdir()) * 2]):
        index = import_dumps(sources, tmp_path / f"index [{number}]", workers=1)
        assert list(column(index, "categories").items()) == [("Twice", ["New"]), ("Later", []), ("Same id", [])]
        assert index.manifest.counts["duplicates"] == 1


def flipped(data):
    middle = len(data) // 2
    return data[:middle] + bytes([data[middle] ^ 4]) + data[middle + 1 :]


BAD = {
    "empty": (b"", "is empty"),
    "error page": (b"<html>404</html>", "does not start as a MediaWiki dump"),
    "7z": (b"7z\xbc\xaf\x27\x1c", "unpack it"),
    "utf-16": (XML.decode().encode("utf-16"), "UTF-16"),
    "cut bzip2": (PACKED[:-100], "truncated or corrupt"),
    "flipped bzip2": (flipped(PACKED), "truncated or corrupt"),
    "missing last stream": (bz2.compress(XML[: XML.rindex(b"<page>")]), "truncated or corrupt"),
    "cut xml": (XML[:-100], "truncated or corrupt"),
    "unclosed last page": (XML[: XML.rindex(b"</page>")] + b"</mediawiki>", "truncated or corrupt"),
    "unclosed page": (XML.replace(b"</page>", b"", 1), "malformed"),
    "unopened talk page": (XML.replace(b"<page>\n<title>Talk:Tongue 9<", b"<title>Talk:Tongue 9<"), "malformed"),
    "bad id": (XML.replace(b"<id>5</id>", b"<id>five</id>"), "malformed"),
    "other wiki": (document({"A": ""}, base="https://de.wikipedia.org/wiki/X"), "index of its own"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_shard_is_named_and_the_old_index_stays(tmp_path, small_pieces, case):
    content, message = BAD[case]
    good, bad = save(tmp_path / "good.xml", {"Brisk": ""}), save(tmp_path / "bad.xml", content)
    import_dumps(good, tmp_path / "index")
    for _ in range(2):
        with pytest.raises(InputError, match=message) as raised:
            import_dumps([good, bad], tmp_path / "index", workers=1)
        assert "bad.xml" in str(raised.value)
    assert list(column(Index(tmp_path / "index"), "id")) == ["Brisk"]


def test_a_cut_gzip_file(tmp_path):
    path = save(tmp_path / "wiki.xml.gz", XML)
    path.write_bytes(path.read_bytes()[:-4])
    with pytest.raises(InputError, match=r"wiki\.xml\.gz is truncated"):
        import_dumps(path, tmp_path / "index", workers=1)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("gone.xml", None, "does not exist"), ("notes.txt", b"hello", "no MediaWiki XML"), ("none.xml", [], "no pages")],
)
def test_nothing_to_import(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        import_dumps(tmp_path / name if content is None else save(tmp_path / name, content), tmp_path / "index")


@pytest.fixture
def extracted(monkeypatch):
    """The pieces that are extracted. A None in the list stops the import when two have been."""
    pieces, original = [], staging.extract_piece

    def extract_piece(job, piece):
        if None in pieces and len(pieces) == 3:
            raise KeyboardInterrupt
        pieces.append(piece)
        return original(job, piece)

    monkeypatch.setattr(staging, "extract_piece", extract_piece)
    return pieces


def test_an_interrupted_import_resumes(tmp_path, small_pieces, extracted):
    dump = save(tmp_path / "wiki.xml.bz2", XML)
    straight = import_dumps(dump, tmp_path / "straight", workers=1)
    every, extracted[:] = extracted[:], [None]
    with pytest.raises(KeyboardInterrupt):
        import_dumps(dump, tmp_path / "index", workers=1)
    with pytest.raises(InputError, match="did not finish"):
        open_index(tmp_path / "index")
    extracted.clear()
    assert stored_bytes(import_dumps(dump, tmp_path / "index", workers=1)) == stored_bytes(straight)
    assert extracted == every[2:]


def test_a_mended_shard_is_the_only_one_read_again(tmp_path, monkeypatch):
    shards = [save(tmp_path / "a.xml", {"A": ""}), save(tmp_path / "b.xml", document({"B": ""})[:-20])]
    with pytest.raises(InputError, match=r"b\.xml"):
        import_dumps(shards, tmp_path / "index")
    read, original = [], DumpFile.pieces

    def pieces(file):
        read.append(file.path.name)
        yield from original(file)

    monkeypatch.setattr(DumpFile, "pieces", pieces)
    save(shards[1], {"B": ""})
    assert list(column(import_dumps(shards, tmp_path / "index"), "id")) == ["A", "B"]
    assert read == ["b.xml"]


def test_text_that_compresses_well_still_comes_in_many_pieces(tmp_path, small_pieces):
    dump = save(tmp_path / "wiki.xml.bz2", [page("Same", "the same words " * 100)] * 300)
    assert dump.stat().st_size < 5000
    assert len(list(DumpFile.at(dump).pieces())) > 3


def test_files_of_the_users_stay(tmp_path):
    dump = save(tmp_path / "wiki.xml", {"Old": ""})
    tables = import_dumps(dump, tmp_path).manifest.tables(tmp_path)
    own = [save(path, b"mine") for path in (tmp_path / "articles-000000.parquet", tables / "notes.txt")]
    assert list(column(import_dumps(save(dump, {"New": ""}), tmp_path), "id")) == ["New"]
    assert [path.read_bytes() for path in own] == [b"mine", b"mine"]
    assert [path.name for path in tables.iterdir()] == ["notes.txt"]
    with pytest.raises(InputError, match="is a file"):
        import_dumps(dump, dump)


def test_a_damaged_or_newer_index_is_refused_and_an_import_mends_it(tmp_path):
    dump, folder = save(tmp_path / "wiki.xml", {"Brisk": ""}), tmp_path / "index"
    table = next(import_dumps(dump, folder).manifest.tables(folder).glob("articles*"))
    table.write_bytes(table.read_bytes()[:50])
    with pytest.raises(InputError, match="cut short"):
        Index(folder)
    assert column(import_dumps(dump, folder), "id") == {"Brisk": 1}
    save(folder / layout.MANIFEST, json.dumps({"version": 99}).encode())
    with pytest.raises(InputError, match="version 99"):
        Index(folder)


def test_an_index_cannot_be_mixed_with_dumps_or_give_other_hypernyms(imported, tmp_path):
    folder = imported({"Brisk": ""}).folder
    with pytest.raises(InputError, match="cannot be combined"):
        open_index([folder, save(tmp_path / "wiki.xml", {"A": ""})])
    with pytest.raises(InputError, match="--hypernyms parser"):
        open_index(folder, hypernyms="parser")


def test_the_cache_is_used_until_the_dump_or_the_code_changes(tmp_path, extracted, monkeypatch):
    dump = save(tmp_path / "wiki.xml", {"Old": ""})
    settings = WikiSettings(sources=dump)
    with ThreadPoolExecutor() as pool:
        assert [column(index, "id") for index in pool.map(open_sources, [settings] * 3)] == [{"Old": 1}] * 3
    assert len(extracted) == 1
    before = dump.stat()
    os.utime(save(dump, {"New": ""}), ns=(before.st_atime_ns, before.st_mtime_ns))
    assert column(open_sources(settings), "id") == {"New": 1}
    monkeypatch.setattr(importer, "code_digest", lambda: "other code")
    open_sources(settings)
    assert len(extracted) == 3


def test_the_cache_drops_what_was_used_least_recently(tmp_path, monkeypatch):
    monkeypatch.setenv("KG_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "MOST_INDEXES", 2)
    folders = [open_index(save(tmp_path / f"{name}.xml", {name: ""})).folder for name in "ABC"]
    assert all(folder.exists() for folder in folders), "any of them may be in use"
    for age, folder in enumerate(folders):
        os.utime(folder, (age, age))
    open_index(tmp_path / "A.xml")
    assert [folder.exists() for folder in folders] == [True, False, True]
