from tests.extract.support import article_of, cases


@cases("lead")
def test_case(case):
    found = article_of(case)
    actual = {"sentence": found.sentence, "lead": found.lead, "hypernyms": [[h.head, h.link] for h in found.hypernyms]}
    expected = {key: case[key] for key in actual if key in case}
    assert expected
    assert {key: actual[key] for key in expected} == expected
