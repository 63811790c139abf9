import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.extract import Extractor, Unparsable
from kg.extract.languages import CODES
from kg.extract.records import ELSEWHERE, Redirect
from kg.extract.wikitext import MAX_CHARACTERS
from kg.sources.pages import Page, Site
from tests.extract.support import article, extractor

PIECES = [
    *[
        "{{",
        "}}",
        "[[",
        "]]",
        "[",
        "]",
        "|",
        "||",
        "!",
        "=",
        "'''",
        "''",
        "(",
        ")",
        ",",
        ".",
        ":",
        ";",
        "<ref>",
        "</ref>",
        "<!--",
        "-->",
        "<nowiki>",
        "<br>",
        "&amp;",
        "&#0;",
        "#",
        "a",
        "A",
        "1",
        "'s",
    ],
    *[" ", "\n", "\n* ", "\n{|", "\n|-", "\n|", "\n!", "\n|}", "\n==", "==\n", " is a ", " of ", " and ", " type "],
    *["{{Infobox x|", "{{nowrap|", "{{sortname|", "{{ubl|", "[[Category:", "[[File:", "rowspan=2|", "#REDIRECT[["],
    *[" one ", " the ", " ist ein ", " è un ", " est l'", " is een ", "\x01", "\x02", "\x03", "İ", "²"],
]
wikitext = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)


@pytest.mark.parametrize(
    ("text", "given_target", "expected"),
    [
        ("#redirect: [[logic_language#Early_years|x]]", None, Redirect(0, "Logic language", "Early years")),
        ("#REDIRECT [[:Category:Tools]]", None, Redirect(14, "Tools", None)),
        ("#OHJAUS [[Brisk#Use]]", "Brisk", Redirect(0, "Brisk", "Use")),
        ("", "Template:Infobox film", Redirect(10, "Infobox film", None)),
        ("#REDIRECT [[Alien: Isolation]]", None, Redirect(0, "Alien: Isolation", None)),
        ("#REDIRECT [[wikt:brisk]]", None, Redirect(ELSEWHERE, "wikt:brisk", None)),
        ("#First [[item]]", None, None),
    ],
)
def test_redirect(text, given_target, expected):
    assert extractor().redirect(Page(1, 0, "A", text, redirect=given_target)) == expected


@pytest.mark.parametrize(
    ("language", "text", "stub", "disambiguation"),
    [
        ("en", "Text.\n== A ==\n" + "word " * 2000 + "{{compu-lang-stub}}", True, False),
        ("en", "{{Italic disambiguation}}{{Stub section}}<!-- {{stub}} -->", False, False),
        ("en", "{{Place name disambiguation|x}}", False, True),
        ("en", "'''Brisk''' may refer to:\n* a tool", False, True),
        ("de", "{{Begriffsklärung}}", False, True),
        ("fr", "{{Ébauche|langage}}", True, False),
        ("it", "{{S|informatica}}", True, False),
        ("nl", "{{dp}}", False, True),
    ],
    ids=lambda value: str(value)[:20],
)
def test_notices(language, text, stub, disambiguation):
    found = article(text, language=language)
    assert (found.stub, found.disambiguation) == (stub, disambiguation)


def test_an_unknown_language_keeps_categories_templates_and_words():
    reader = Extractor(Site(language="ltg", first_letter=False, namespaces={14: "Kategoreja"}))
    found = reader.article(Page(1, 0, "Malta", "{{Infoskreine|a=b}}'''Malta''' irā sola. [[Kategoreja:solys]]"))
    assert (found.lead, found.templates, found.categories) == ("Malta irā sola.", ("Infoskreine",), ("solys",))
    assert "hypernyms" in reader.missing_signals


@pytest.mark.parametrize("code", CODES)
def test_known_languages_lack_no_signal(code):
    assert extractor(code).missing_signals == ()


@pytest.mark.parametrize(
    "text", ["a" * (MAX_CHARACTERS + 1), "{{a|" * 500 + "}}" * 500, "[[" * 500], ids=["size", "templates", "links"]
)
def test_pages_beyond_the_limits_are_refused(text):
    with pytest.raises(Unparsable):
        article(text)


def test_deep_nesting_within_the_limit_is_read():
    assert article("{{clade|" * 90 + "}}" * 90 + "'''Brisk''' is a frog.").sentence == "Brisk is a frog."


def test_nested_templates_cannot_multiply_a_text():
    assert len(article("{{USS|" * 12 + "a" * 1000 + "|1}}" * 12).lead) < 3000


@pytest.mark.parametrize("unit", ["<ref>", "<ref ", "<nowiki>", "<!--", "[a", "'", " ", "(", "=", "\n:", "\n{|", "A. "])
def test_long_unclosed_runs_finish(unit):
    """A quadratic pattern would take minutes on these."""
    found = article("[[Category:Kept]]\n* [[Pakk]]\n" + unit * (400_000 // len(unit)), "List of tools")
    assert (found.categories, found.list_members[0].link) == (("Kept",), "Pakk")


@settings(max_examples=600, deadline=None, derandomize=True)
@given(wikitext, st.sampled_from([*CODES, "ja"]), st.sampled_from(["Brisk", "List of tools", "Comparison of tools"]))
def test_any_markup_gives_consistent_records(text, language, title):
    reader, page = extractor(language), Page(1, 0, title, text)
    found = reader.article(page)
    assert found.lead.startswith(found.sentence.strip())
    assert all(h.head and h.head in h.phrase and h.phrase in found.sentence for h in found.hypernyms)
    assert all(member.text for member in found.list_members)
    assert all(value.field and value.text for box in found.infoboxes for value in box.values)
    assert reader.category(page).parents == found.categories
    redirect = reader.redirect(page)
    assert redirect is None or redirect.target


@settings(max_examples=100, deadline=None, derandomize=True)
@given(wikitext.filter(lambda text: "-->" not in text))
def test_a_comment_changes_nothing(comment):
    page = "{{Infobox x|a=[[b]]%s}}'''Brisk''' is a %s[[tool]].[[Category:Tools]]"
    assert article(page % (f"<!--{comment}-->", f"<!--{comment}-->")) == article(page % ("", ""))


def test_the_default_needs_no_spacy_import():
    code = "import sys, tests.extract.support as s; s.article('A is a b.'); sys.exit('spacy' in sys.modules)"
    root = __file__.rpartition("tests")[0]
    assert subprocess.run([sys.executable, "-c", code], cwd=root).returncode == 0
