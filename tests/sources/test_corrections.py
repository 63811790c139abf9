import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg import InputError
from kg.sources.corrections import Correction, add_corrections, read_corrections


def test_an_answer_keeps_the_users_rows_columns_and_separator(tmp_path):
    path = tmp_path / "corrections.csv"
    path.write_text("Our fixes\nDate;Subject;Action;Object\n;;# from the meeting;\nMay;Zoë;member;Tool\n\n", "cp1252")
    add_corrections(path, [Correction("not-member", "Zoë", "Tool"), Correction("member", "=A;1", "Tool", "why")])
    assert path.read_text("utf-8-sig").splitlines() == [
        *("Our fixes", "Date;Subject;Action;Object;note", ";;# from the meeting;"),
        *("May;Zoë;not-member;Tool;", "", ';"\'=A;1";member;Tool;why'),
    ]
    assert [(row.action, row.subject) for row in read_corrections(path)] == [("not-member", "Zoë"), ("member", "=A;1")]


def test_a_file_that_could_not_be_written_back_is_left_alone(tmp_path):
    path, text = tmp_path / "corrections.json", '[{"action": "merge", "subject": "a", "object": "b"}]'
    path.write_text(text)
    with pytest.raises(InputError, match="save it as CSV"):
        add_corrections(path, [Correction("member", "A", "Tool")])
    assert path.read_text() == text


@given(st.lists(st.tuples(st.booleans(), st.text("aé,;\"'=+-@#1", min_size=1, max_size=4)), min_size=1, max_size=4))
def test_the_last_answer_to_each_question_reads_back(tmp_path_factory, answers):
    path = tmp_path_factory.mktemp("answers") / "corrections.csv"
    for yes, name in answers:
        add_corrections(path, [Correction("member" if yes else "not-member", name, "Class")])
    assert {row.subject: row.action == "member" for row in read_corrections(path)} == {n: yes for yes, n in answers}


@pytest.mark.parametrize(
    ("row", "message"), [("join,a,b", "row 2: the action 'join'"), ("merge,a,", "row 2: merge needs")]
)
def test_a_bad_row_is_named(tmp_path, row, message):
    (tmp_path / "c.csv").write_text(f"action,subject,object\n{row}\n")
    with pytest.raises(InputError, match=message):
        read_corrections(tmp_path / "c.csv")
