import pytest

from kg.extract.records import Category
from kg.sources.pages import Page
from tests.extract.support import article_of, cases, extractor


@cases("categories")
def test_case(case):
    assert list(article_of(case).categories) == case["categories"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{Cat main|compiler}}[[Category:Tools]]", Category(("Tools",), False, "Compiler", None)),
        ("{{catmain}}", Category((), False, "Compilers", None)),
        (
            "The main article for this [[Help:Category|category]] is '''[[Linker]]'''.",
            Category((), False, "Linker", None),
        ),
        ("__HIDDENCAT__", Category((), True, None, None)),
        ("{{Hidden category}}", Category((), True, None, None)),
        ("{{Wikipedia category|hidden=no}}<!-- __HIDDENCAT__ -->", Category((), False, None, None)),
        ("{{Category redirect|Category:translators}}", Category((), False, None, "Translators")),
    ],
)
def test_category_page(text, expected):
    assert extractor().category(Page(1, 14, "Compilers", text)) == expected


@pytest.mark.parametrize(
    "name",
    ["Computing stubs", "Articles with example C code", "All articles lacking sources", "Use dmy dates from May 2020"],
)
def test_maintenance(name):
    assert extractor().is_maintenance(name)


@pytest.mark.parametrize(
    "name", ["Articles of Confederation", "Particle physics", "Wikipedia", "Web pages", "Word-sense disambiguation"]
)
def test_subjects_are_not_maintenance(name):
    assert not extractor().is_maintenance(name)


@pytest.mark.parametrize(
    ("subject", "maintenance"),
    [
        ("Wikipedia controversies", "Wikipedia controversies needing review"),
        ("Wikipedia reliability", "Wikipedia backlog"),
        ("Web templates", "Semantic Web templates"),
    ],
)
def test_a_subject_named_like_maintenance(subject, maintenance):
    assert not extractor().is_maintenance(subject)
    assert extractor().is_maintenance(maintenance)
