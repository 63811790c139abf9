import pytest

from tests.extract.support import article_of, cases, extractor


@cases("infoboxes")
def test_case(case):
    boxes = article_of(case).infoboxes
    assert {"boxes", "fields"} & case.keys()
    if "boxes" in case:
        assert [[box.name, box.subject] for box in boxes] == case["boxes"]
    if "templates" in case:
        assert [box.template for box in boxes] == case["templates"]
    for field, values in case.get("fields", {}).items():
        assert [[v.text, v.link] for box in boxes for v in box.values if v.field == field] == values


@pytest.mark.parametrize(
    ("title", "name"),
    [("Infobox programming language", "programming language"), ("Infobox film/doc", None), ("Navbox", None)],
)
def test_name_of_a_template(title, name):
    assert extractor().infobox_name(title) == name
