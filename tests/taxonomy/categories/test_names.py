import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.taxonomy.categories.grammar import grammar_of
from kg.taxonomy.categories.names import read_name


@pytest.mark.parametrize(
    ("language", "name", "head", "plural", "container"),
    [
        ("en", "Rivers of Spain", "river", True, False),
        ("en", "Songs written by Bob Dylan", "song", True, False),
        ("en", "Languages created by women", "language", True, False),
        ("en", "Companies specializing in tea", "company", True, False),
        ("en", "University of Oslo alumni", "alumnus", True, False),
        ("en", "History of Sega games", "history", False, False),
        ("en", "Software testing", "testing", False, False),
        ("en", "Robotics", "robotics", False, False),
        ("en", "1970s in music", "1970s", False, False),
        ("en", "Trees (data structures)", "tree", True, False),
        ("en", "Albums by year", "album", True, True),
        ("en", "Rivers by country and length", "river", True, True),
        ("en", "Lakes by U.S. state", "lake", True, True),
        ("en", "Books by physicists", "book", True, False),
        ("it", "Laghi d'Italia", "lago", True, False),
        ("it", "Laghi per stato", "lago", True, True),
        ("de", "Fluss nach Staat", "fluss", False, True),
    ],
)
def test_heads_and_containers(language, name, head, plural, container):
    parsed = read_name(name, grammar_of(language))
    assert (parsed.head, parsed.plural, parsed.container) == (head, plural, container)


@given(
    st.text(st.sampled_from("aAs '-(),:1ß") | st.characters(codec="utf-8")), st.sampled_from(["en", "it", "ja", "xx"])
)
def test_any_name_has_a_head_taken_from_it(name, language):
    assert read_name(name, grammar_of(language)).written in f"{name} "
