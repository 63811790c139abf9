"""The page in a real browser."""

import random

import pytest

from kg.graph import Graph
from kg.report.html import write_report
from tests.report.graphs import hierarchy, rows, software

expect = pytest.importorskip("playwright.sync_api").expect

VIEWS = ("browse", "map", "classifier", "doubts", "dropped", "about")


@pytest.fixture
def show(browser, tmp_path):
    """Open a graph's report. The test fails if the page throws, logs anything, or asks for anything but itself."""
    page, path, faults = browser.new_page(offline=True), tmp_path / "report.html", []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith(path.as_uri()) or faults.append(request.url))

    def opened(graph, address=""):
        write_report(graph, path)
        page.goto(f"{path.as_uri()}#{address}")
        return page

    yield opened
    page.close()
    assert faults == []


def labels(page):
    return page.locator("[role=treeitem] .label")


def heading(page):
    return page.locator("#concept h2 bdi")


def card(page, title):
    return page.locator(".card:visible", has=page.get_by_role("heading", name=title))


def visit(page, view):
    page.click(f"nav a[href='#{view}']")
    section = page.locator(f"[data-view={view}]")
    expect(section).to_be_visible()
    return section


def test_tree_by_keyboard(show):
    page = show(software())
    page.get_by_role("button", name="Collapse").press("Enter")
    expect(labels(page)).to_have_text(["Tools", "Music", "Deprecated"])
    page.keyboard.press("Tab")
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"):
        page.keyboard.press(key)
    expect(heading(page)).to_have_text("vim")
    active = page.locator("#" + page.get_by_role("tree").get_attribute("aria-activedescendant"))
    assert [active.get_attribute(f"aria-{name}") for name in ("level", "expanded", "selected")] == [
        "3",
        "false",
        "true",
    ]
    for key, reached in (("ArrowLeft", "editors"), ("t", "terminal"), ("End", "Deprecated"), ("Home", "Tools")):
        page.keyboard.press(key)
        expect(heading(page)).to_have_text(reached)
    page.keyboard.press("ArrowLeft")
    expect(labels(page)).to_have_count(3)


def test_search_finds_labels_other_names_and_members(show):
    page = show(software(), "about")
    page.keyboard.press("/")
    page.keyboard.type("VIM")
    expect(labels(page)).to_have_text(["vim", "vim-plugins"])
    for query, found in (
        ("vim plugins", ["vim-plugins"]),
        ("nothing", []),
        ("emacs", ["Tools"]),
        ("amelioree", ["vim"]),
    ):
        page.fill("#search", query)
        expect(labels(page)).to_have_text(found)
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("vim")
    page.keyboard.press("Escape")
    expect(page.get_by_role("treeitem", selected=True)).to_have_attribute("aria-level", "3")


def test_concept_shows_its_evidence_and_links_lead_on_and_back(show):
    page = show(software(), "browse/editors")
    expect(page.locator(".summary")).to_contain_text("They edit text. Source: example.org")
    expect(page.locator(".summary")).to_contain_text("https://example.org/kg/editors")
    expect(card(page, "Links").get_by_role("link")).to_have_text(["https://example.org/Q1"])
    documents = card(page, "Documents")
    expect(documents).to_contain_text("first 50 of 60")
    documents.get_by_role("button", name="Show more").click()
    expect(documents.locator("tbody tr")).to_have_count(50)
    card(page, "Similar tags").get_by_role("link", name="vim").click()
    expect(card(page, "Why it is here").locator("tbody tr")).to_contain_text(["named in", "sometimes together"])
    expect(page.locator(".picture .cell")).to_have_count(5)  # both parents, their one parent, and the child
    page.go_back()
    expect(heading(page)).to_have_text("editors")
    labels(page).get_by_text("old-vi").click()
    expect(page.locator(".summary")).to_contain_text("Replaced by vim")
    page.locator("h1 a").click()
    page.locator(".cell", has_text="Tools").click(position={"x": 20, "y": 8})
    expect(card(page, "Members").get_by_role("link").first).to_have_attribute("href", "https://example.org/w/GNU_Emacs")


@pytest.mark.parametrize("text", ["<script>alert(1)</script><img src=x>", "javascript:alert(1)//\"'{{1}}"])
def test_users_text_stays_text(show, text):
    page = show(software(text), "browse/extra")
    expect(heading(page)).to_have_text(text)
    expect(card(page, "Links")).to_contain_text(text)
    for view in VIEWS:
        expect(visit(page, view)).to_contain_text(text)
    expect(page.locator("script, img")).to_have_count(2)
    addresses = page.eval_on_selector_all("a", "links => links.map(link => link.getAttribute('href'))")
    assert all(address.startswith(("#", "https://")) for address in addresses)


def test_classifier(show):
    page = show(software(), "classifier")
    expect(page.locator(".figures:visible")).to_contain_text("95% interval 0.80 to 0.95")
    expect(page.locator(".step span")).to_have_text(["editor?", "Member", "lint?", "Member", "Not a member"])
    page.get_by_role("button", name="lint?").press("Enter")
    expect(page.locator(".step span")).to_have_text(["editor?", "Member", "lint?"])
    expect(card(page, "matched no article")).to_contain_text("Joe (editor)")
    relevance = card(page, "Relevance")
    expect(relevance.locator("tbody tr")).to_contain_text(["Software", "lint"])
    relevance.get_by_role("button", name="Articles").click()
    expect(relevance.locator("tbody tr")).to_contain_text(["lint", "Software"])
    page.select_option("#class", "lint")
    expect(page.locator("h2:visible")).to_have_text("lint")


def test_map_puts_similar_tags_together(show):
    groups = [[f"{letter}{n}" for n in range(6)] for letter in "abc"]
    similar = [(a, b, 0.5) for group in groups for a in group for b in group if a != b]
    page = show(
        hierarchy([], [name for group in groups for name in group], similar=rows("concept other score", *similar)),
        "map",
    )
    boxes = page.eval_on_selector_all("#plot a", "dots => dots.map(a => [a.ariaLabel, a.getBoundingClientRect()])")
    places = {name: complex(box["x"], box["y"]) for name, box in boxes}
    assert len(places) == 18
    for name, place in places.items():
        assert {other[0] for other in sorted(places, key=lambda other: abs(places[other] - place))[:6]} == {name[0]}
    page.locator("#plot a").first.focus()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#plot a.near")).to_have_count(6)
    page.keyboard.press("Enter")
    expect(heading(page)).to_have_text("a1")


def test_dropped_can_be_filtered(show):
    dropped = rows("kind name reason", *(("tag", f"tag{n}", "too rare") for n in range(300)))
    page = show(hierarchy([], dropped=dropped), "dropped")
    page.get_by_label("Filter the table").fill("tag299")
    expect(page.locator("tbody tr")).to_have_text(["tag299too rare"])


def test_narrow_window_never_scrolls_sideways_and_dark_mode_is_dark(show):
    page = show(software("a-long-tag-" * 9 + "x" * 80), "browse/extra")
    page.set_viewport_size({"width": 360, "height": 700})
    for view in (None, *VIEWS):
        if view:
            visit(page, view)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(18, 21, 27)")


def test_fifty_thousand_concepts_make_few_elements(show):
    page = show(hierarchy([(f"c{n}", f"c{n // 20}") for n in range(1, 50_000)]))
    page.get_by_role("button", name="Expand").click()
    page.get_by_role("tree").press("End")
    expect(page.get_by_role("treeitem", selected=True)).to_be_in_viewport()
    page.fill("#search", "c")
    expect(page.locator("#found")).to_have_text("50,000 found")
    assert page.locator("*").count() < 2_000


def test_deep_lattice_with_countless_paths(show):
    edges = [(f"{low}{n + 1}", f"{high}{n}") for n in range(3_000) for low in "ab" for high in "ab"]
    page = show(hierarchy(edges), "browse/b3000")
    expect(page.get_by_role("treeitem", selected=True)).to_have_attribute("aria-level", "3001")
    page.get_by_role("button", name="Expand").click()
    expect(heading(page)).to_have_text("b3000")


@pytest.mark.parametrize("width", [360, 1400])
def test_every_picture_keeps_its_boxes_inside_it(show, width):
    draw = random.Random(width)
    edges = {(f"c{n}", f"c{int(n * draw.random() ** 3)}") for n in range(4, 120) for _ in range(draw.choice([1, 1, 3]))}
    page = show(hierarchy(sorted(edges)))
    page.set_viewport_size({"width": width, "height": 800})
    boxes = page.evaluate("""nodes.flatMap((node) => {
        showConcept(node);
        const frame = document.querySelector(".picture")?.getBoundingClientRect();
        return [...document.querySelectorAll(".cell")].map((cell) => cell.getBoundingClientRect()).map((box) => [
            node.label, box.width * box.height,
            Math.min(box.left - frame.left, box.top - frame.top, frame.right - box.right, frame.bottom - box.bottom),
        ]);
    })""")
    assert len({label for label, _, _ in boxes}) > 115
    assert [(label, area, margin) for label, area, margin in boxes if area < 1000 or margin < -1] == []


def test_empty_graph_and_mistyped_address(show):
    expect(show(Graph(), "browse/%").locator("h2")).to_have_text("About this taxonomy")
