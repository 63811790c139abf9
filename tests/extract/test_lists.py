from tests.extract.support import article, article_of, cases


@cases("lists")
def test_case(case):
    members = article_of(case).list_members
    assert [[member.text, member.link] for member in members] == case["members"]
    if "sections" in case:
        assert list(dict.fromkeys(member.section for member in members)) == case["sections"]


def test_row_spans_hold_below_the_sampled_rows():
    rows = "".join(
        f"|-\n| rowspan=2 | [[Maker {n}]] || [[Tool {n}a]] || x\n|-\n| [[Tool {n}b]] || y\n" for n in range(30)
    )
    found = article(f"{{|\n! Maker !! Tool !! Note\n{rows}|}}", "List of tools")
    assert [member.link for member in found.list_members] == [f"Tool {n}{half}" for n in range(30) for half in "ab"]
    assert found.is_list
