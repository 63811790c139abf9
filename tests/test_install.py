"""The package works from a wheel and from a git URL, in a clean environment outside the checkout."""

import os
import subprocess
import sys

import pytest

from kg.rdf.parameters import required
from kg.rdf.query import shipped_queries
from tests.support import ROOT, program

pytestmark = pytest.mark.skipif(not os.environ.get("KG_REQUIRE_ALL"), reason="downloads every dependency")


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_the_example_and_answers_the_queries(tmp_path, source):
    def run(*command):
        done = subprocess.run(list(map(str, command)), cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    package = f"git+{ROOT.as_uri()}"
    if source == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    program("git")
    run(sys.executable, "-m", "venv", "venv")
    run(tmp_path / "venv/bin/pip", "install", "--no-compile", "--constraint", ROOT / "constraints.txt", package)
    kg = tmp_path / "venv/bin/kg"
    run(kg, "init", "demo")
    run(kg, "build", "demo/project.toml")
    names = {"facts": "C++", "why": "OCaml", "ancestors": "Markup languages", "text": "data"}
    for name, text in shipped_queries().items():
        if not name.startswith("federated"):
            values = (f"--param={p}={names.get(p) or names.get(name, 'Software language')}" for p in required(text))
            assert len(run(kg, "query", "demo/export", name, *values).splitlines()) > 2, name
