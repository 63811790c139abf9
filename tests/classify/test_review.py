import csv
import shutil
import subprocess
import sys

import polars as pl
import pytest

from kg.api import build
from kg.errors import InputError
from kg.graph import Classification, Graph, Taxonomy
from kg.review import Review
from kg.review.questions import Question, choose_questions
from kg.sources.corrections import Correction, read_corrections
from tests.classify.wiki import GAMES, SEEDS
from tests.support import run_kg


def rebuild(index, folder):
    (seeds := folder.parent / "seeds.txt").write_text("\n".join([*SEEDS, *GAMES[:2]]))
    return build(wiki=index.folder, examples=seeds, class_name="thing", output=folder).graph


@pytest.fixture(scope="module")
def built(index, tmp_path_factory):
    rebuild(index, folder := tmp_path_factory.mktemp("review") / "export")
    return folder


@pytest.fixture
def folder(built, tmp_path):
    return shutil.copytree(built, tmp_path / "export", symlinks=True)


def fill(sheet, *changes):
    with open(sheet, encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    with open(sheet, "w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=";")
        writer.writeheader()
        writer.writerows(row | change for row, change in zip(rows, changes, strict=False))


def test_doubtful_articles_come_first_and_differ():
    rows = [("Sure", 0.99, "a"), ("A1", 0.5, "a"), ("A2", 0.49, "a"), ("B1", 0.4, "b"), ("Asked", 0.5, "c")]
    verdicts = pl.DataFrame(rows, schema=["title", "score", "cue"], orient="row").with_columns(name=pl.lit("x"))
    graph = Graph(classification=Classification(verdicts=verdicts))
    questions = choose_questions(graph, [Correction("not-member", "Asked", "x")], 3)
    assert [question.subject for question in questions] == ["A1", "B1", "A2"]


def test_weak_edges_are_asked_about():
    concepts = pl.DataFrame({"key": list("abcd"), "label": list("ABCD"), "origin": "tag"})
    edges = pl.DataFrame({"child": list("bcd"), "parent": "a", "score": [0.6, 0.3, 1.0]})
    graph = Graph(taxonomy=Taxonomy(concepts=concepts, edges=edges))
    assert [question.answered(False) for question in choose_questions(graph, [], 5)] == [
        Correction("not-broader", "C", "A"),
        Correction("not-broader", "B", "A"),
    ]
    assert choose_questions(graph, [], 5, only="member") == []


def test_answers_at_the_terminal_survive_a_rebuild(index, folder):
    first, _, third = Review(folder).questions(3, only="member")
    done = run_kg("review", folder, "--only", "members", input="what\nn\ns\nY\nq\n")
    assert "Saved 2 answers" in done.stdout
    given = rebuild(index, folder).classification.verdicts.select("title", "member", "given").rows()
    assert {(first.subject, False, False), (third.subject, True, True)} <= set(given)
    assert not {first.subject, third.subject} & {question.subject for question in Review(folder).questions(200)}


def test_a_kill_midway_loses_no_answer(folder):
    review = Review(folder)
    first, second = review.questions()[:2]
    command = [sys.executable, "-m", "kg", "review", folder]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdin.write("y\nn\n")
        process.stdin.flush()
        assert any(line.startswith("3/") for line in process.stdout)
        process.kill()
    saved = [(row.action, row.subject) for row in read_corrections(review.corrections)]
    assert saved == [("member", first.subject), ("not-member", second.subject)]


def test_a_sheet_goes_out_and_comes_back(folder, tmp_path):
    sheet, review = tmp_path / "sheet.csv", Review(folder)
    first, _, third = review.questions()[:3]
    run_kg("review", folder, "--sheet", sheet)
    fill(sheet, {"answer": "Yes", "note": "sure"}, {}, {"answer": "0"})
    run_kg("review", folder, "--answers", sheet)
    saved = [(row.action, row.subject, row.note) for row in read_corrections(review.corrections)]
    assert saved == [("member", first.subject, "sure"), ("not-member", third.subject, "")]
    with pytest.raises(InputError, match="already exists"):
        review.write_sheet(sheet, [first])


@pytest.mark.parametrize(
    ("change", "message"),
    [({"answer": "perhaps"}, "row 3: 'perhaps'"), ({"answer": "y", "subject": "2-Jan"}, "row 3: the export has no")],
)
def test_a_bad_sheet_saves_nothing(folder, tmp_path, change, message):
    review = Review(folder)
    review.write_sheet(sheet := tmp_path / "sheet.csv", review.questions())
    fill(sheet, {"answer": "yes"}, change)
    with pytest.raises(InputError, match=message):
        review.read_sheet(sheet)
    assert read_corrections(review.corrections) == []


def test_a_name_never_becomes_a_formula(folder, tmp_path):
    Review(folder).write_sheet(sheet := tmp_path / "sheet.csv", [Question("member", "=1+1", "thing")])
    assert ",'=1+1," in sheet.read_text("utf-8")
