"""Whole builds, through the command and the Python call."""

import os
import random
import resource
import subprocess
import sys
import time

import pytest

import kg
from tests.graphs import contents
from tests.support import ROOT, run_kg

PROJECT = ROOT / "examples/software-languages/project.toml"
PUBLISHED = ("taxonomy.ttl", "members.ttl", "links.ttl", "evidence.ttl", "void.ttl", "report.html")


def corpus(path, parent):
    rows = (f"d{number},{parent};{parent}-{number % 5}\n" for number in range(200))
    path.write_text("id,tags\n" + "".join(rows))
    return path


def start_build(tags, output, **options):
    command = [sys.executable, "-m", "kg", "build", "--tags", tags, "--fresh", "-o", output]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, **options)


@pytest.fixture(scope="module")
def two(tmp_path_factory):
    """Two corpora, each with the contents of its export."""
    folder = tmp_path_factory.mktemp("two")
    corpora = [corpus(folder / f"{name}.csv", name) for name in ("music", "sport")]
    return [(tags, contents(kg.build(tags=tags, output=tags.with_suffix("")).folder)) for tags in corpora]


def test_the_committed_export_is_current(example):
    for name in PUBLISHED:
        committed = ROOT / "exports/software-languages" / name
        assert (example.folder / name).read_bytes() == committed.read_bytes(), f"{name} is stale: run `make example`"


def test_the_example_uses_every_signal_and_converts(example):
    graph = example.graph
    assert {"infobox", "hypernym", "ancestor"} <= set(graph.classification.indicators["signal"])
    assert {"tag", "category", "list", "class"} <= set(graph.taxonomy.concepts["origin"])
    assert example.to_networkx().number_of_edges() == graph.taxonomy.edges.height
    [count] = example.query("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }")
    assert len(example.to_rdflib()) == int(count["n"])


def test_a_stored_graph_reads_back_whole(example):
    stored = kg.Export(example.folder).graph
    assert stored.scheme == example.graph.scheme
    for part in ("taxonomy", "documents", "articles", "membership", "classification", "trail", "links"):
        for name, rows in getattr(example.graph, part).items():
            assert rows.equals(getattr(getattr(stored, part), name)), (part, name)


@pytest.mark.parametrize("method", ["default", "paper"])
def test_builds_give_the_same_bytes_under_any_hash_seed(tmp_path, method):
    for seed, folder in (("1", "a"), ("2", "b"), ("3", "b")):
        environment = os.environ | {"PYTHONHASHSEED": seed, "POLARS_MAX_THREADS": seed}
        run_kg("build", PROJECT, "--method", method, "-o", tmp_path / folder, env=environment)
    first, second = contents(tmp_path / "a"), contents(tmp_path / "b")
    assert first.keys() == second.keys() and not [name for name in first if first[name] != second[name]]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--tags", "missing.csv"], "missing.csv"),
        (["--wiki", "missing.xml"], "missing.xml"),
        (["missing.toml"], "missing.toml"),
        ([PROJECT, "--root", "Computer langauges"], "Computer languages"),
        ([PROJECT, "--set", "tags.tags_column=labels"], "labels"),
        ([PROJECT, "--set", "tags.min_documents=999"], "min_documents"),
        ([PROJECT, "--method", "best"], "paper"),
    ],
    ids=range(7),
)
def test_a_mistake_gives_one_sentence_and_writes_nothing(tmp_path, arguments, named):
    done = run_kg("build", *arguments, "-o", "out", check=False, cwd=tmp_path)
    last = done.stderr.splitlines()[-1]
    assert done.returncode == 1 and last.startswith("kg: ") and named in last and "Traceback" not in done.stderr
    assert not list(tmp_path.iterdir())


def test_a_build_killed_at_any_moment_leaves_a_whole_export(two, tmp_path):
    (old_tags, old), (new_tags, new) = two
    chance = random.Random(0)
    for delay in (chance.uniform(0, 0.25) for _ in range(5)):
        assert contents(kg.build(tags=old_tags, output=tmp_path, settings={"publish.fresh": True}).folder) == old
        with start_build(new_tags, tmp_path) as build:
            while build.poll() is None and not (tmp_path / ".kg/staging").exists():
                time.sleep(0.002)
            time.sleep(delay)
            build.kill()
        assert kg.Export(tmp_path).graph.taxonomy.concepts.height == 6
        assert {name: data for name, data in contents(tmp_path).items() if "staging" not in name} in (old, new)


@pytest.mark.parametrize("room", [1000, 12_000, 40_000])
def test_running_out_of_room_leaves_the_earlier_export(two, tmp_path, room):
    (old_tags, old), (new_tags, _) = two
    kg.build(tags=old_tags, output=tmp_path)
    build = start_build(new_tags, tmp_path, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
    errors = build.communicate()[1]
    assert build.returncode == 1 and "File too large" in errors and "Traceback" not in errors
    assert contents(tmp_path) == old


def test_two_builds_into_one_folder_do_not_mix(two, tmp_path):
    builds = [start_build(tags, tmp_path) for tags, _ in two * 2]
    assert [(build.communicate()[1], build.returncode)[1] for build in builds] == [0] * 4
    assert contents(tmp_path) in [files for _, files in two]


def test_help_imports_nothing_heavy():
    done = subprocess.run([sys.executable, "-X", "importtime", "-m", "kg", "--help"], capture_output=True, text=True)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "build" in done.stdout and "typer" in imported
    assert not imported & {
        "polars",
        "numpy",
        "scipy",
        "sklearn",
        "spacy",
        "rdflib",
        "pyoxigraph",
        "pydantic",
        "networkx",
    }


def test_calls_take_each_others_results_and_a_list_of_names(example, tmp_path):
    index = kg.import_dumps(PROJECT.with_name("wiki.xml"), tmp_path / "index")
    names = ["Haskell", "OCaml", "Prolog", "Smaltalk"]
    export = kg.build(wiki=index, examples=names, class_name="Language", output=tmp_path / "out")
    assert export.graph.classification.examples.filter(example="Smaltalk")["candidates"].to_list() == [["Smalltalk"]]
    assert kg.explain(export, "OCaml") and kg.diff(example, export) and not kg.check(export).errors
    assert kg.Review(export).questions() and kg.similar(example, "compiler").height
