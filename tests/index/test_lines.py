import json

from kg.index.lines import extract_articles
from tests.index.dumps import save
from tests.support import run_kg

PAGES = {
    "Brisk (logic language)": (
        '{{Infobox language|parents={{hlist|[[Slow]]|Say "hé"}}|a"b\\c=1}}\n'
        "'''Brisk''' is a [[logic language]].\n[[Category:Languages]]"
    ),
    "List of languages": "== Old ==\n* [[Slow]]\n* [[Brisk (logic language)|Brisk]]",
    "Blank": "",
}


def test_import_then_extract(tmp_path):
    dump = save(tmp_path / "wiki.xml.bz2", PAGES)
    assert "articles 3" in run_kg("import", dump, "-o", tmp_path / "index").stdout
    brisk, listing, blank = printed = list(map(json.loads, run_kg("extract", tmp_path / "index").stdout.splitlines()))
    assert printed == list(extract_articles(dump))
    assert (brisk["id"], brisk["sentence"], brisk["categories"]) == (1, "Brisk is a logic language.", ["Languages"])
    assert {"head": "language", "phrase": "logic language", "link": "Logic language"}.items() <= brisk["hypernyms"][
        0
    ].items()
    assert brisk["infoboxes"][0]["name"] == "language"
    assert brisk["infoboxes"][0]["fields"] == {
        "parents": [{"text": "Slow", "link": "Slow"}, {"text": 'Say "hé"', "link": None}],
        'a"b\\c': [{"text": "1", "link": None}],
    }
    assert brisk["title_words"] == ["logic", "language"]
    assert "logic" in brisk["lemmas"]
    assert listing["list_members"][1] == {"text": "Brisk", "link": "Brisk (logic language)", "section": "Old"}
    assert blank["hypernyms"] == blank["infoboxes"] == blank["categories"] == blank["list_members"] == []


def test_no_articles(tmp_path):
    assert list(extract_articles(save(tmp_path / "wiki.xml", {"Category:Languages": ""}))) == []
