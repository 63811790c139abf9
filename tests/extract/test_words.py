import polars as pl
import pytest

from kg.extract.words import lemmas, plural, singular, title_words


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "A number of programming languages, like C#", ["number", "programming", "language", "like", "c#"]),
        ("en-GB", "The mice", ["mouse"]),
        ("de", "Die Städte und Häuser", ["stadt", "haus"]),
        ("fr", "L'histoire des chevaux", ["histoire", "cheval"]),
        ("ja", "東京都のプログラム", ["東京", "京都", "プログラム"]),
        ("ltg", "Malta irā sola", ["malta", "irā", "sola"]),
        ("en", None, []),
    ],
)
def test_lemmas(language, text, expected):
    assert lemmas(pl.Series([text], dtype=pl.String), language).to_list() == [expected]


def test_no_rows_keep_their_type():
    empty = pl.Series([], dtype=pl.String)
    assert lemmas(empty, "en").dtype == title_words(empty).dtype == pl.List(pl.String)


def test_title_words_come_only_from_parentheses():
    assert title_words(pl.Series(["Ada (1980) Mix (Video game)"])).to_list() == [["1980", "video", "game"]]


@pytest.mark.parametrize(
    ("language", "pair"),
    [
        *(("en", pair) for pair in ["library libraries", "movie movies", "class classes", "woman women", "API APIs"]),
        *(("en", pair) for pair in ["analysis analyses", "database databases", "series series", "physics physics"]),
        ("de", "Programmiersprache Programmiersprachen"),
        ("fr", "journal journaux"),
        ("it", "lingua lingue"),
        ("nl", "taal talen"),
    ],
)
def test_number(language, pair):
    one, many = pair.split()
    assert [singular(one, language), singular(many, language)] == [one, one]
    assert [plural(one, language), plural(many, language)] == [many, many]
