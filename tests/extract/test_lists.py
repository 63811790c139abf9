import pytest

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


@pytest.mark.parametrize(
    ("item", "subject"),
    [
        ("[[1998 in software|1998]] – ''[[Pakk]]''", "Pakk"),
        ("[[1998–99 season|1998–99]]: [[Pakk]]", "Pakk"),
        ("[[May 6]], [[1998]] – [[Pakk]]", "Pakk"),
        ("6 May 1998 - [[Pakk]]", "Pakk"),
        ("May 1998 –  June 1999 : [[Pakk]]", "Pakk"),
        ("{{dts|1998|5|6}} – [[Pakk]]", "Pakk"),
        ("{{flag|Peru}}: [[Pakk]]", "Pakk"),
        ("{{flag|Peru}} – Pakk", "Pakk"),
        ("{{flagicon|Peru}} – [[Pakk]]", "Pakk"),
        ("1998 – {{flag|Peru}}: [[Pakk]]", "Pakk"),
        ("1998 – 7 Pakks", "7 Pakks"),
        ("[[1998: A Pakk]]", "1998: A Pakk"),
        ("{{flag|Peru}}", "Peru"),
        ("{{flag|Peru}} – since [[1998]]", "Peru"),
        ("{{flag|Peru}}: 12", "Peru"),
        ("[[1998 in software|1998]]", "1998 in software"),
        ("[[May 6]]", "May 6"),
        ("[[May 6]] – [[May 9]]", "May 6"),
        ("[[Peru]]: [[Pakk]]", "Peru"),
        ("[[1998 (novel)|1998]] – [[Ann Lee]]", "1998 (novel)"),
        ("[[Ferrow 747|747]] – [[Ferrow]]", "Ferrow 747"),
        ("[[May]] – [[Ann Lee]]", "May"),
        ("Pakk 10<sup>6</sup>", "Pakk 10^6"),
    ],
)
def test_a_date_or_flag_is_the_subject_only_if_it_introduces_none(item, subject):
    members = article(f"* {item}", "List of tools").list_members
    assert [member.link or member.text for member in members] == [subject]


def test_dates_are_read_in_the_wikis_language():
    assert article("* [[6. Mai]] [[1998]]: [[Pakk]]", "Liste von Packern", "de").list_members[0].link == "Pakk"
