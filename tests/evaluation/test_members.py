import polars as pl

from kg.evaluation.members import compare_members
from kg.graph import Classification
from kg.sources.examples import Example

MEMBER = {"Seed (film)": True, "Hit": True, "Missed": False, "Wrong": True, "Rightly out": False, "Unlabelled": True}
BUILT = Classification(
    verdicts=pl.DataFrame({"name": "Film", "title": list(MEMBER), "member": list(MEMBER.values())}),
    examples=pl.DataFrame({"name": ["Film"], "example": ["Seed"], "title": ["Seed (film)"]}),
)


def compare(**labels):
    return compare_members(BUILT, "Film", [Example(name, "Film", member) for name, member in labels.items()])


def test_examples_are_left_out_and_members_out_of_scope_are_missed():
    score, given, unknown = compare(Seed=True, hit=True, Missed=True, Absent=True, Wrong=False, Rightly_out=False)
    assert (score.precision, score.recall, score.f1, given, unknown) == (1 / 2, 1 / 3, 2 / 5, 1, 1)


def test_members_alone_give_no_precision():
    score = compare(Hit=True, Missed=True)[0]
    assert (score.precision, score.recall, score.f1) == (None, 0.5, None)
