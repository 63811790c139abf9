import logging

import polars as pl
import pytest
from polars.testing import assert_frame_equal

from kg.classify import space_cache
from kg.classify.reasons import reason_for
from kg.errors import InputError
from kg.sources.examples import Example
from tests.classify.wiki import ALL_LANGUAGES, COLOURS, GAMES, LANGUAGES, PEOPLE, RIVERS, SEEDS, members


def labels(yes, no, **options):
    return [Example(name, "language", name in yes, **options) for name in (*yes, *no)]


@pytest.mark.parametrize("roots", [(), ("Programming languages",)])
@pytest.mark.parametrize("count", [3, 8, 30])
def test_seeds_give_the_class_and_not_its_neighbours(run, roots, count):
    assert members(run(LANGUAGES[:count], roots)) == ALL_LANGUAGES


def test_the_name_of_the_class_is_not_needed(run):
    assert members(run([Example(name, "Q17") for name in SEEDS]), "Q17") == ALL_LANGUAGES


def test_a_narrow_class_stays_narrow(run):
    logic = LANGUAGES[1::3]
    found = members(run([Example(name, "logic language") for name in logic[:6]]), "logic language")
    assert found & set(LANGUAGES) == set(logic)


def test_a_scope_of_nothing_but_examples(run):
    assert members(run([Example(name, "river") for name in RIVERS], ["Rivers"]), "river") == set(RIVERS)


def test_classes_are_learned_apart_and_may_overlap(run):
    both = [*SEEDS, *(Example(name, "software") for name in (*SEEDS[:5], *GAMES[:5]))]
    result = run(both)
    assert members(result, "software") == ALL_LANGUAGES | set(GAMES)
    assert_frame_equal(result.verdicts.filter(name="language"), run(SEEDS).verdicts)


def test_the_order_of_examples_does_not_matter(run):
    for (_, one), (_, other) in zip(run(SEEDS).items(), run(SEEDS[::-1]).items(), strict=True):
        assert_frame_equal(one, other, check_exact=True)


def test_given_labels_win(run):
    answers = labels([GAMES[0]], [LANGUAGES[20]], corrected=True)
    found = members(run([*SEEDS, *answers]))
    assert GAMES[0] in found and LANGUAGES[20] not in found
    assert LANGUAGES[21] in found and GAMES[1] not in found


def test_answers_teach_beyond_their_own_articles(run):
    seeds = [Example(name, "thing") for name in (*SEEDS, GAMES[0])]
    answers = [Example(name, "thing", corrected=True) for name in GAMES[1:6]]
    before, after = (members(run(examples), "thing") & set(GAMES[6:]) for examples in (seeds, seeds + answers))
    assert (before, after) == (set(), set(GAMES[6:]))


def test_seeds_outside_the_scope_are_reported_and_kept(run, caplog):
    result = run([*SEEDS, RIVERS[0]], ["Programming languages"])
    assert members(result) & set(RIVERS) == {RIVERS[0]}
    assert f"do not reach 1 of 9 seeds, which stay members: {RIVERS[0]!r}" in caplog.text


def test_every_verdict_can_be_explained(run):
    result = run(SEEDS)
    assert result.verdicts.filter("member")["reason"].null_count() == 0
    assert 'hypernym "language" +' in reason_for(result, "language", LANGUAGES[20])
    assert "never members" in reason_for(result, "language", "List of programming languages")
    assert reason_for(result, "language", "Nowhere") is None
    distant = type(result)(verdicts=result.verdicts.drop("reason"), indicators=result.indicators)
    assert '"language"' in reason_for(distant, "language", RIVERS[0])


def test_estimates_say_only_what_the_examples_can_tell(run, caplog):
    caplog.set_level(logging.INFO, "kg")
    few, seeds, picked, sample = (
        run(examples).classes.row(0, named=True)
        for examples in (
            SEEDS[:3],
            SEEDS,
            labels(LANGUAGES[:20], RIVERS[:5]),
            labels(SEEDS, [*GAMES[:7], *PEOPLE[:7], *RIVERS[:7], *COLOURS[2:]]),
        )
    )
    assert few["recall"] is None and "cannot be known" in few["estimate"]
    assert (seeds["recall"], seeds["recall_low"], seeds["precision"]) == (1, 0.676, None)
    assert picked["precision"] is None
    assert (sample["precision"], sample["precision_low"], sample["recall"]) == (1, 0.676, 1)
    assert all(row["estimate"] in caplog.text for row in (few, seeds, sample))


def test_the_threshold_can_be_set(run):
    verdicts = run(SEEDS, classify={"threshold": 0.001}).verdicts
    assert verdicts["member"].equals(verdicts["score"] >= 0.001)


def test_two_names_for_one_article_may_not_disagree(run):
    with pytest.raises(InputError, match="line 1 and row 9 disagree on whether 'Brisk'"):
        run([*SEEDS, Example("Old Brisk", "language", False, "row 9")])


def test_counts_by_depth_and_category(run):
    result = run(SEEDS, ["Programming languages"])
    total = len(ALL_LANGUAGES) + len(GAMES) + len(PEOPLE) + 1
    assert result.depths.rows() == [("language", 1, total, len(SEEDS), len(ALL_LANGUAGES))]
    assert result.relevance.row(0)[1:] == ("Programming languages", True, total, len(SEEDS), len(ALL_LANGUAGES))
    assert result.relevance.filter(~pl.col("root"))["members"].sum() == len(ALL_LANGUAGES)
    assert result.nouns["noun"][0] == "language"


def test_one_wrong_seed_in_ten_leaves_a_narrow_class_narrow(run):
    logic = LANGUAGES[1::3]
    found = members(run([Example(name, "logic language") for name in (*logic[:9], RIVERS[0])]), "logic language")
    assert found & set(LANGUAGES) == set(logic)


def test_a_cached_feature_space_gives_the_same_verdicts(run, monkeypatch):
    direct = run(SEEDS).verdicts
    monkeypatch.setattr(space_cache, "_SMALL", 0)
    assert run(SEEDS).verdicts.equals(direct)
    monkeypatch.setattr(space_cache, "default_space", None)
    assert run(SEEDS).verdicts.equals(direct)
