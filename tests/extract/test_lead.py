import pytest

from tests.extract.support import article, article_of, cases


@cases("lead")
def test_case(case):
    found = article_of(case)
    actual = {"sentence": found.sentence, "lead": found.lead, "hypernyms": [[h.head, h.link] for h in found.hypernyms]}
    expected = {key: case[key] for key in actual if key in case}
    assert expected
    assert {key: actual[key] for key in expected} == expected


@pytest.mark.parametrize(
    ("call", "text", "link"),
    [
        ("{{sclass|Tern|frigate}}", "Tern-class frigate", "Tern-class frigate"),
        ("{{sclass2-|Lake|sloop|1||1931}}", "Lake-class sloop", "Lake-class sloop (1931)"),
        ("{{HMAS|Tern|F12|6}}", "HMAS Tern", "HMAS Tern (F12)"),
        ("{{SS|Tern||2}}", "SS Tern", "SS Tern"),
        ("{{ship|French frigate|Tern}}", "French frigate Tern", "French frigate Tern"),
        ("{{ship||Tern|1902}}", "Tern", "Tern (1902)"),
    ],
)
def test_ship_templates(call, text, link):
    found = article(f"{{{{Infobox ship|kin={call}}}}}'''Brisk''' was a {call} of the navy.")
    assert found.sentence == f"Brisk was a {text} of the navy."
    assert [(value.text, value.link) for value in found.infoboxes[0].values] == [(text, link)]
