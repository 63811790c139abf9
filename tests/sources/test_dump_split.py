import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.errors import InputError
from kg.sources import dump, dump_split
from kg.sources.dump import PageReader
from kg.sources.dump_split import Splitter
from kg.sources.pages import Site
from tests.index.dumps import document, page, revision

HISTORY = [revision("old", 1, day=1), revision("newest", 2, day=9), revision("imported later", 3, day=2)]
XML = document([page("A", "é & <page>"), page("Talk:A", "no", 2), page("B", "", 3, revisions=HISTORY)])


def read(xml, cuts):
    reader, runs, leftovers = PageReader(Site(), "wiki.xml"), [], []
    for start, stop in zip([0, *cuts], [*cuts, len(xml)], strict=True):
        splitter = Splitter("wiki.xml")
        runs += splitter.runs(xml[at : min(at + 37, stop)] for at in range(start, stop, 37))
        leftovers.append(splitter.before + splitter.after)
    runs += Splitter("wiki.xml").runs(leftovers)
    return sorted((found.title, found.text) for run in runs for found in reader.pages(run)), reader


@given(st.lists(st.integers(0, len(XML)), max_size=8).map(sorted))
def test_pages_survive_cuts_anywhere(cuts):
    pages, reader = read(XML, cuts)
    assert pages == [("A", "é & <page>"), ("B", "newest")]
    assert reader.seen == 3


@pytest.fixture
def low_limit(monkeypatch):
    for module in (dump, dump_split):
        monkeypatch.setattr(module, "MAX_PAGE_BYTES", 3000)


@pytest.mark.parametrize("cuts", [[], [20_000], list(range(1000, 50_000, 1000))])
def test_a_long_history_is_read_and_an_oversized_page_is_skipped(low_limit, cuts):
    history = [revision("x" * 30_000), *(revision(f"text {n}", n, day=2) for n in range(2, 300))]
    xml = document([page("Huge", "y" * 40_000), page("Long", "", 2, revisions=history), page("Small", "z", 3)])
    pages, reader = read(xml, cuts)
    assert pages == [("Long", "text 299"), ("Small", "z")]
    assert [note.split()[0] for note in reader.skipped] == ["Huge"]


def test_a_page_that_never_ends_is_refused_before_it_fills_memory(low_limit):
    with pytest.raises(InputError, match="never ends"):
        list(Splitter("wiki.xml").runs([b"<page>", *[b"<a>" * 100] * 100]))
