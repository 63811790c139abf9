import pytest

from kg.errors import InputError
from kg.sources.dump import PageReader, read_site
from kg.sources.dump_files import find_dumps
from kg.sources.dump_split import Splitter
from tests.index.dumps import document, page, save


def read(tmp_path, xml):
    site, _ = read_site(find_dumps([save(tmp_path / "wiki.xml", xml)])[0])
    reader = PageReader(site, "wiki.xml")
    return site, [found for run in Splitter("wiki.xml").runs([xml]) for found in reader.pages(run)]


@pytest.mark.parametrize(
    ("base", "pages", "wikipedia"),
    [
        ("http://de.wikipedia.org/wiki/Wikipedia:Hauptseite", "https://de.wikipedia.org/wiki/", "de"),
        ("https://simple.wikipedia.org/wiki/Main_Page", "https://simple.wikipedia.org/wiki/", "simple"),
        ("https://test.wikipedia.org/wiki/Main_Page", "https://test.wikipedia.org/wiki/", None),
        ("https://en.wikipedia.org.example/wiki/Main_Page", "https://en.wikipedia.org.example/wiki/", None),
        ("https://en.wikivoyage.org/wiki/Main/Page", "https://en.wikivoyage.org/wiki/", None),
        ("https://w.example/wiki/index.php/Main_Page", "https://w.example/wiki/index.php/", None),
        ("https://w.example/w/index.php?title=Main_Page", "https://w.example/w/index.php?title=", None),
        ("https://w.example/Main_Page", "https://w.example/", None),
        (None, None, None),
    ],
)
def test_site(tmp_path, base, pages, wikipedia):
    site, _ = read(tmp_path, document({"A": ""}, base=base))
    assert (site.pages, site.wikipedia) == (pages, wikipedia)


@pytest.mark.parametrize("base", ["https://en.wikipedia.org/wiki/Main_Page", None])
def test_without_ns_the_title_gives_the_namespace(tmp_path, base):
    titles = ["Brisk: The Film", "Category:Tools", "User:Ann", "Template:Box"]
    _, pages = read(tmp_path, document([page(title, "", ns=False) for title in titles], base=base, version="0.3"))
    assert [(p.namespace, p.title) for p in pages] == [(0, "Brisk: The Film"), (14, "Tools"), (10, "Box")]


def test_local_namespace_names_and_case(tmp_path):
    xml = document([page("Kategorie:iOS", "", ns=False)], language="de").replace(b">Category<", b">Kategorie<")
    site, pages = read(tmp_path, xml.replace(b"<base>", b"<case>case-sensitive</case><base>"))
    assert (site.language, site.first_letter, site.namespaces[14]) == ("de", False, "Kategorie")
    assert (pages[0].namespace, pages[0].title) == (14, "iOS")


def test_content_export_oddities(tmp_path):
    revisions = [
        '<revision><id>5</id><origin>-1</origin><text bytes="-1" deleted="deleted" /></revision>',
        "<revision><id>6</id><model>sanitized-css</model><text>a {}</text></revision>",
        "<revision><id>7</id><text>main</text><content><role>x</role><text>other slot</text></content></revision>",
    ]
    _, pages = read(tmp_path, document([page(f"P{n}", "", n, revisions=[r]) for n, r in enumerate(revisions, 1)]))
    assert [(p.id, p.revision, p.text) for p in pages] == [(1, 5, ""), (3, 7, "main")]


@pytest.mark.parametrize("start", [b"\xef\xbb\xbf", b"<?xml version='1.0' encoding='utf-8'?>\r\n<!-- sample -->"])
def test_a_file_saved_by_an_editor(tmp_path, start):
    _, pages = read(tmp_path, start + document({"A": "one\ntwo"}).replace(b"\n", b"\r\n"))
    assert pages[0].text == "one\ntwo"


def test_entities_are_not_expanded(tmp_path):
    secret = save(tmp_path / "secret.txt", b"hidden words")
    xml = document({"A": "HERE"}).replace(b"HERE", b"&x;")
    with pytest.raises(InputError, match="DOCTYPE"):
        read(tmp_path, f'<!DOCTYPE mediawiki [<!ENTITY x SYSTEM "{secret.as_uri()}">]>'.encode() + xml)
    with pytest.raises(InputError, match="'A' is malformed"):
        read(tmp_path, xml)


def test_a_stub_dump_is_refused(tmp_path):
    stub = page("A", "", revisions=['<revision><id>5</id><text bytes="90" id="17" /></revision>'])
    with pytest.raises(InputError, match="stub dump"):
        read(tmp_path, document([stub]))
