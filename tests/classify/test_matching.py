import pytest

from kg.classify import match_names, suggest_scope
from kg.errors import InputError
from kg.sources.examples import Example
from tests.classify.wiki import LANGUAGES, RIVERS, SEEDS

CASES = {
    "Old Brisk": "Brisk",
    "TILOX": "Tilox",
    "https://en.wikipedia.org/wiki/Red_%28programming_language%29#History": "Red (programming language)",
    "- Mazek": "Mazek",
    "Red": "Red (programming language)",
    "Q#": "Q Sharp",
    "TQN": "Tabular Query Notation",
    "Gasket": "Gasket language",
    "Lapwing": "Plover",
    "Fennk (compiler)": "Fennk",
    "Ochre": "Ochre",
    "Ashby": None,
    "Twin": None,
    "List of programming languages": None,
    "(.*)": None,
}


@pytest.fixture(scope="module")
def matched(index):
    return {row["example"]: row for row in match_names(index, [*SEEDS, *CASES]).iter_rows(named=True)}


@pytest.mark.parametrize(("name", "title"), CASES.items())
def test_names(matched, name, title):
    assert matched[name]["title"] == title


def test_what_is_not_matched_is_listed_with_its_candidates(run, caplog):
    table = run([*SEEDS, "Twin", "Ashby"]).examples
    assert sorted(table.filter(how="ambiguous")["candidates"][0]) == ["Twin (1990 language)", "Twin (2004 language)"]
    assert "line 9: 'Twin' is ambiguous" in caplog.text
    assert "line 10: 'Ashby' matches no article; write one of 'Ashby River'" in caplog.text


def test_the_other_names_decide(index):
    assert "Red" in match_names(index, ["Red", "Ochre", "Mauve"])["title"]


def test_a_correction_means_its_title_exactly(run):
    result = run([*SEEDS, Example("Red", "language", corrected=True), Example("Teal", "language", False)])
    assert {"Red", "Teal"} <= set(result.examples["title"])


def test_too_few_matches_name_the_rows(run):
    with pytest.raises(InputError, match=r"needs at least 2 members .* has 1; correct the names at line 2, line 3"):
        run(["Brisk", "Nothing", "Twin"])


def test_no_match_at_all(run):
    with pytest.raises(InputError, match="has 0"):
        run(["Nothing", "Nowhere"], ["Rivers"])


def test_suggested_roots_cover_the_seeds(index):
    assert suggest_scope(index, LANGUAGES[:9]).roots == ("Programming languages",)
    rivers = suggest_scope(index, RIVERS[:6])
    assert (rivers.flags(), rivers.articles, rivers.missed) == ("--root Rivers --depth 1", len(RIVERS), ())
    assert suggest_scope(index, ["Brisk"]) is None


def test_a_build_suggests_roots_when_it_has_none_or_they_miss_seeds(run, caplog):
    caplog.set_level("INFO", "kg")
    for roots, told in (((), True), (["Logic languages"], True), (["Programming languages"], False)):
        caplog.clear()
        run(SEEDS, roots)
        assert ("--root 'Programming languages' --depth 1 reaches 8 of 8 seeds" in caplog.text) == told
