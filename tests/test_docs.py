"""The manual's examples run, its links lead somewhere, and its reference matches the program."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import kg
from kg.cli import COMMANDS
from kg.settings.project import setting_fields
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return "".join(re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text()))


def settings_table():
    def default(value):
        return "" if value in (None, ()) else f"`{json.dumps(value, default=Path.as_posix)}`"

    return "".join(f"| `{name}` | {default(f.default)} | {f.description} |\n" for name, f in setting_fields().items())


@pytest.mark.parametrize(
    ("page", "printed"),
    [("docs/tutorial-tags.md", "cli -> Command-line tools"), ("docs/tutorial-wikipedia.md", "Glasgow|GHC")],
)
def test_a_tutorial_runs(tmp_path, page, printed):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        ["bash", "-ec", blocks(page, "sh")], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    assert re.search(printed, done.stdout)


@pytest.mark.parametrize("page", ["README.md", "docs/commands.md"])
def test_the_python_example_runs(tmp_path, monkeypatch, page):
    (tmp_path / "exports").symlink_to(ROOT / "exports")
    monkeypatch.chdir(tmp_path)
    names = {}
    exec(blocks(page, "python"), names)
    assert names["export"].graph.taxonomy.concepts.height


def test_every_setting_is_in_the_reference():
    assert settings_table() in (ROOT / "docs/settings.md").read_text(), f"The table should be:\n{settings_table()}"


def test_every_command_and_call_is_in_the_reference():
    page = (ROOT / "docs/commands.md").read_text()
    assert all(f"`kg {name} " in page for name in COMMANDS)
    assert all(f"kg.{name}" in page and callable(getattr(kg, name)) for name in kg.__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings], anchor
