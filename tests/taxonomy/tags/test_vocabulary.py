import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.settings import Settings
from kg.sources.corrections import Correction
from kg.taxonomy.tags.vocabulary import build_vocabulary
from tests.taxonomy.tags.corpora import corpus_of


def vocabulary(counts, corrections=(), method="default", **tags):
    rows = [Correction(*row, place=f"row {n}") for n, row in enumerate(corrections, 2)]
    return build_vocabulary(corpus_of(counts), rows, Settings(method=method, tags=tags))


def merges(*arguments, **options):
    found = vocabulary(*arguments, **options)
    return {name: set(others) for name, others in zip(found.names, found.variants, strict=True) if others}


def used_alike(a, b):
    """Everything that use can say for a merge: the same company, and many shared documents."""
    return {f"{a}, context": 20, f"{b}, context": 10, f"{a}, {b}, context": 10, "elsewhere": 50}


SAME = (
    "machine-learning/Machine Learning, nodejs/node.js, café/cafe, library/libraries, analysis/analyses, api/APIs, "
    "c++/cpp, c#/c-sharp, .net/dotnet, color/colour, visualization/visualisation, machine-learning/ml, "
    "internet-of-things/iot, kubernetes/k8s, go/golang, react/reactjs, javascript/js, mapping/mapping."
)
DIFFERENT = (
    "c/c++, c/c#, c++/c#, c/c--, c/cs, c/cpp, c/clang, net/.net, 1.10/1.1, 1.10/11.0, 1-2/1.2, 7/007, http/https, "
    "window/windows, io/ios, new/news, graphic/graphics, java/javascript, python/python3, git/github, test/testing"
)


@pytest.mark.parametrize("pair", SAME.split(", "))
def test_variants_merge_into_the_commoner(pair):
    common, other = pair.split("/")
    assert merges(used_alike(common, other)) == {common: {other}}


@pytest.mark.parametrize("pair", DIFFERENT.split(", "))
def test_different_things_stay_apart_however_alike_their_use(pair):
    assert merges(used_alike(*pair.split("/"))) == {}


@pytest.mark.parametrize(
    "counts",
    [
        {"spring, java": 20, "springs, physics": 20},
        {"ml, ocaml": 20, "machine-learning, python": 20},
        {"scala, jvm": 20, "scala, scalajs, jvm": 10, "other": 20},
        {"cd, continuous-delivery, devops": 10, "cd, continuous-deployment, devops": 10, "other": 20},
    ],
    ids=["plural used elsewhere", "acronym used elsewhere", "narrower tag", "two readings"],
)
def test_use_can_speak_against_a_merge(counts):
    assert merges(counts) == {}


def test_a_controlled_vocabulary_needs_more_evidence():
    pair = {"delia, fly": 10, "delia, insect": 2, "delias, butterfly": 10, "delias, insect": 3}
    assert merges(pair) == {"delias": {"delia"}}
    assert merges(pair | {f"genus{n}": 10 for n in range(300)}) == {}


def test_the_threshold_counts_each_document_once_after_merging():
    found = vocabulary({"Web": 6, "web": 5, "Art, art": 6})
    assert (found.names, found.sizes.tolist()) == (["Web"], [11])
    assert found.rare.rows() == [("Art", 6), ("art", 6)]


@pytest.mark.parametrize("options", [{"method": "paper"}, {"merge": False}])
def test_merging_can_be_off(options):
    assert merges(used_alike("web", "Web"), **options) == {}


def test_the_synonym_table_is_followed_along_chains_and_names_the_concept(tmp_path):
    table = tmp_path / "synonyms.csv"
    table.write_text("SourceTagName,TargetTagName\nHG,merc\nmerc,mercurial\nvcs,Version control\nabsent,unknown\n")
    found = merges({"hg": 30, "mercurial": 2, "vcs": 10, "git": 10}, synonyms=table)
    assert found == {"mercurial": {"hg"}, "Version control": {"vcs"}}


def test_a_half_filled_synonym_row_is_refused(tmp_path):
    (tmp_path / "synonyms.csv").write_text("synonym,preferred\nhg,\n")
    with pytest.raises(InputError, match=r"synonyms\.csv row 2"):
        vocabulary({"hg": 10}, synonyms=tmp_path / "synonyms.csv")


def test_corrections_win():
    counts = used_alike("game", "games") | {"Games": 1, "play": 2}
    assert merges(counts, [("not-merge", "game", "games")]) == {"games": {"Games"}}
    assert merges(counts, [("merge", "game", "play")]) == {"play": {"game", "games", "Games"}}
    with pytest.raises(InputError, match="row 2 merges tags that a not-merge row keeps apart"):
        vocabulary(counts, [("merge", "game", "play"), ("not-merge", "play", "game")])


def test_a_merge_row_overrules_the_synonym_table_without_fusing_both_meanings(tmp_path):
    table, counts = tmp_path / "synonyms.csv", {"python": 30, "pypy": 20, "py": 10, "snake": 10}
    table.write_text("synonym,preferred\npy,python\n")
    assert merges(counts, [("merge", "py", "pypy")], synonyms=table) == {"pypy": {"py"}}
    assert merges(counts, [("merge", "snake", "py")], synonyms=table) == {"python": {"py", "snake"}}
    assert merges(counts, [("merge", "python", "py")], synonyms=table) == {"py": {"python"}}
    table.write_text("synonym,preferred\npy,python\nsnake,python\nPY,pypy\n")
    with pytest.raises(InputError, match="rows 2 and 4 make 'py' a synonym of both 'python' and 'pypy'"):
        vocabulary(counts, synonyms=table)


def test_an_abbreviation_that_a_row_spells_out_gets_no_second_reading():
    counts = used_alike("machine-learning", "ml") | {"standard-ml, context": 10}
    assert merges(counts, [("merge", "ml", "standard-ml")]) == {"standard-ml": {"ml"}}


@pytest.mark.parametrize(("second", "problem"), [(("py", "pypy"), "merged into two"), (("python", "py"), "a cycle")])
def test_contradictory_merges_are_refused(second, problem):
    with pytest.raises(InputError, match=f"row 2 .* and row 3 .*{problem}"):
        vocabulary({"python": 10, "pypy": 10, "py": 10}, [("merge", "py", "python"), ("merge", *second)])


def test_no_tag_is_frequent_enough():
    with pytest.raises(InputError, match=r"corpus.csv: no tag is on 10 documents \(the commonest, 'a', is on 9\)"):
        vocabulary({"a": 9})


tags = st.sampled_from(["c", "c++", "c#", "cpp", "C", "map", "maps", "Map", "ml", "map-lib", "maplib", "mapjs", "."])
corpora = st.dictionaries(
    st.lists(tags, min_size=1, max_size=4, unique=True).map(", ".join), st.integers(3, 9), min_size=1
)


@given(corpora)
def test_every_tag_lands_in_one_concept_with_its_documents_in_any_order(counts):
    found = vocabulary(counts, min_documents=3)
    documents = [cell.split(", ") for cell, count in counts.items() for _ in range(count)]
    assert [set(row.nonzero()[0]) for row in found.incidence.toarray()] == [
        {found.numbers[tag] for tag in document} for document in documents
    ]
    languages = [found.numbers[tag] for tag in ("c", "c++", "c#") if tag in found.numbers]
    assert len(set(languages)) == len(languages)
    assert vocabulary(dict(reversed(counts.items())), min_documents=3).numbers == found.numbers
