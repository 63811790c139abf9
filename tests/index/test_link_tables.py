import pytest

from kg.errors import InputError
from kg.index.reader import Index
from kg.index.writer import write_index
from kg.sources.pages import Page
from tests.index.dumps import column, contents, document, page, sql

BRISK = """{{Language born|2011}}
See [[:Category:Compilers]].
<!-- [[Category:Old guess]] -->
[[category:logic_languages|Brisk]]"""
PAGES = {"Brisk": BRISK, "Category:Undated claims": "{{Tracked}}", "Category:Logic languages": "{{Kind of language}}"}
FILED = [(1, "Logic_languages"), (1, "Languages_created_in_2011"), (1, "Undated_claims"), (3, "Languages")]
PROPERTIES = sql("page_props", [(1, "wikibase_item", "Q1", None), (2, "hiddencat", "", None)])
TARGETS = sql("linktarget", [(50, 0, "Brisk"), *((90 + n, 14, name) for n, (_, name) in enumerate(FILED))])
NUMBERED = sql("categorylinks", [(id, "KEY", "page", 90 + n) for n, (id, _) in enumerate(FILED)], row_a_line=True)
NAMED = sql("categorylinks", FILED, "cl_from cl_to")
BOTH = [(id, *((name, None) if n % 2 else ("", 90 + n))) for n, (id, name) in enumerate(FILED)]
LAYOUTS = {
    "cl_to": {"categorylinks": NAMED},
    "cl_target_id": {"categorylinks": NUMBERED, "linktarget": TARGETS},
    "half migrated": {"categorylinks": sql("categorylinks", BOTH, "cl_from cl_to cl_target_id"), "linktarget": TARGETS},
}


def test_from_wikitext_alone_a_colon_link_or_a_comment_is_no_category(imported):
    assert column(imported(PAGES), "categories") == {"Brisk": ["Logic languages"]}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_link_table_is_the_authority(imported, layout):
    index = imported(PAGES, page_props=PROPERTIES, **LAYOUTS[layout])
    assert column(index, "categories") == {"Brisk": ["Languages created in 2011", "Logic languages"]}
    assert column(index, "wikidata") == {"Brisk": "Q1"}
    assert index.subcategories().collect().rows() == [("Logic languages", "Languages")]
    assert "Undated claims" in column(Index(index.folder, hidden_categories=True), "categories")["Brisk"]


def test_categorylinks_alone_shows_hidden_categories(imported):
    index = imported(PAGES, categorylinks=sql("categorylinks", [*FILED, (2, "Hidden_categories")], "cl_from cl_to"))
    assert column(index, "categories") == {"Brisk": ["Languages created in 2011", "Logic languages"]}


def test_new_layout_without_mysqldump_comments(imported):
    links = (
        b"CREATE TABLE `categorylinks` (\n `cl_from` int,\n `cl_sortkey` varbinary(230),\n"
        b" `cl_type` enum('page','subcat','file'),\n `cl_target_id` bigint\n);\n"
        b"INSERT INTO `categorylinks` VALUES (7,'BRISK','page',90),(8,'LOGIC','subcat',91);"
    )
    targets = (
        b"CREATE TABLE `linktarget` (`lt_id` bigint, `lt_namespace` int, `lt_title` varbinary(255));\n"
        b"INSERT INTO `linktarget` VALUES (90,14,'Logic_languages'),(91,14,'Beginners\\'_tools_(A),(B)');"
    )
    pages = [page("Brisk", "", 7), page("Category:Logic languages", "", 8)]
    index = imported(pages, categorylinks=links, linktarget=targets)
    assert index.filings().collect().rows() == [("Brisk", "Logic languages")]
    assert index.subcategories().collect().rows() == [("Logic languages", "Beginners' tools (A),(B)")]


@pytest.mark.parametrize("layout", ["cl_target_id", "half migrated"])
def test_without_linktarget_the_missing_file_is_named(imported, layout):
    with pytest.raises(InputError, match=r"give enwiki-20260101-linktarget\.sql\.gz"):
        imported(PAGES, categorylinks=LAYOUTS[layout]["categorylinks"])


def test_a_linktarget_of_another_date_is_an_error(imported):
    with pytest.raises(InputError, match="lacks 3 of the 4 categories"):
        imported(PAGES, categorylinks=NUMBERED, linktarget=sql("linktarget", [(90, 14, "Logic_languages")]))


def test_only_a_page_newer_than_the_table_keeps_the_categories_of_its_text(imported):
    pages = {"Unfiled": "[[Category:Text]]", "Filed": "[[Category:Text]]", "New": "[[Category:Text]]"}
    index = imported(pages, categorylinks=sql("categorylinks", [(2, "Table")], "cl_from cl_to"))
    assert column(index, "categories") == {"Unfiled": [], "Filed": ["Table"], "New": ["Text"]}


def test_the_redirect_table_gives_sections_and_other_wikis(imported):
    pages = [page("Brisk", "", 1), page("Script", "", 2, redirect="Brisk"), page("Away", "", 3, redirect="Brisk")]
    table = sql("redirect", [(1, 0, "Stale", "", ""), (2, 0, "Brisk", "", "Its_dialects"), (3, 0, "Brisk", "fr", "")])
    assert imported(pages, redirect=table).redirects().collect().rows() == [("Script", "Brisk", "Its dialects", None)]


def test_the_page_table_names_categories_and_redirects_that_the_xml_leaves_out(imported):
    titles = [(1, 0, "Brisk", 0), (2, 14, "Undated_claims", 0), (3, 14, "Logic_languages", 0), (4, 0, "Brisk_lang", 1)]
    tables = {"categorylinks": NAMED, "page_props": PROPERTIES, "redirect": sql("redirect", [(4, 0, "Brisk", "", "")])}
    partial = imported({"Brisk": BRISK}, page=sql("page", titles), **tables)
    whole = imported(PAGES | {"Brisk lang": "#REDIRECT [[Brisk]]"}, page=sql("page", titles), **tables)
    assert (
        contents(partial)
        == contents(whole)
        == contents(imported(PAGES | {"Brisk lang": "#REDIRECT [[Brisk]]"}, **tables))
    )
    assert whole.manifest.counts["duplicates"] == 0


def test_pages_from_the_api_give_the_same_index_as_xml_with_sql(imported, tmp_path):
    dumped = imported(document(PAGES), page_props=PROPERTIES, **LAYOUTS["cl_target_id"])
    filed = ("Undated claims", "Logic languages", "Languages created in 2011")
    pages = [
        Page(3, 14, "Logic languages", "{{Kind of language}}", 1003, None, ("Languages",), {}),
        Page(1, 0, "Brisk", BRISK, 1001, None, filed, {"wikibase_item": "Q1"}),
        Page(2, 14, "Undated claims", "{{Tracked}}", 1002, None, (), {"hiddencat": ""}),
    ]
    assert contents(write_index(dumped.site, pages, tmp_path / "live")) == contents(dumped)
