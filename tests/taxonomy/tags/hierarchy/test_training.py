from benchmarks.tag_scorer.corpora import Labelled
from benchmarks.tag_scorer.examples import examples
from benchmarks.tag_scorer.fit import train
from kg.settings import Settings
from kg.taxonomy.tags import profile_tags
from kg.taxonomy.tags.hierarchy import find_parents
from tests.taxonomy.tags.corpora import corpus_of

SETTINGS = Settings(tags={"merge": False})


def tree(width):
    """A corpus that is closed upward, and its edges."""
    lines = [(f"x{a}{b}{c}", f"y{a}{b}", f"z{a}") for a in range(width) for b in range(2) for c in range(width)]
    profile = profile_tags(corpus_of({", ".join(line): 30 for line in lines}), [], SETTINGS)
    return profile, {edge for line in lines for edge in (line[:2], line[1:])}


def test_a_scorer_trained_on_one_hierarchy_finds_another():
    seen, gold = tree(4)
    scorer = train(list(examples(Labelled("toy", seen.corpus, seen.vocabulary, sorted(gold)))), ["closed"])
    unseen, wanted = tree(3)
    found = find_parents(unseen.vocabulary, unseen.text, SETTINGS.tags, scorer=scorer)
    names = unseen.vocabulary.names
    assert {(names[child], names[parent]) for child, parent in found.select("child", "parent").rows()} == wanted
