from importlib.util import find_spec

import pytest

from kg.errors import InputError
from kg.extract import Extractor
from kg.sources.pages import Page, Site
from tests.extract.support import article_of, cases

needs_model = pytest.mark.skipif(not find_spec("en_core_web_sm"), reason="spaCy's en_core_web_sm is not installed")


@cases("hypernyms")
def test_pattern(case):
    found = article_of(case).hypernyms
    assert [hypernym.head for hypernym in found] == case["heads"]
    for key in {"relation", "phrase"} & case.keys():
        assert getattr(found[0], key) == case[key]


@needs_model
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("'''Brisk''' is a small [[scripting language]].", [("language", "Scripting language")]),
        ("'''Brisk''' is a member of the Perl family of languages.", [("languages", None)]),
        ("'''Brisk''' is a compiler and an interpreter.", [("compiler", None), ("interpreter", None)]),
        ("A '''compiler''' is a program.", []),
        ("", []),
    ],
)
def test_parser(text, expected):
    found = Extractor(Site(), hypernyms="parser").article(Page(1, 0, "Brisk", text)).hypernyms
    assert [(hypernym.head, hypernym.link) for hypernym in found] == expected


def test_parser_says_how_to_get_its_model(monkeypatch):
    monkeypatch.setattr("kg.extract.hypernyms.parser.MODEL", "en_absent_model")
    with pytest.raises(InputError, match="python -m spacy download en_absent_model"):
        Extractor(Site(), hypernyms="parser")


def test_parser_refuses_other_languages():
    with pytest.raises(InputError, match="only English"):
        Extractor(Site(language="de"), hypernyms="parser")
