"""Input past each limit in docs/limits.md is refused by name, by a process that has little memory and time."""

import gzip
import json
import resource

import pytest

from tests.support import ROOT, run_kg, write_dump

MEMORY, CPU_SECONDS = 2 * 2**30, 20
MB = 2**20
DEEP = "[" * 200_000 + "]" * 200_000
ENTITIES = '<!ENTITY e0 "ha">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
RDF = '<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#"><rdf:Description rdf:about="&e10;"/></rdf:RDF>'
TAGS, CHECK, IMPORT = ("build", "-o", "out", "--tags"), ("check",), ("import", "-o", "out")


def bomb(start, piece, megabytes):
    """A small gzip file that unpacks to gigabytes."""
    return gzip.compress(start) + gzip.compress(piece * (MB // len(piece))) * megabytes


def chained_context(terms):
    return json.dumps({"@context": {f"t{n}": f"t{n + 1}" for n in range(terms - 1)} | {f"t{terms - 1}": "urn:x"}})


CASES = {
    "line": (TAGS, "c.csv.gz", lambda: bomb(b"id,tags\n1,", b"a", 4000), "line of over 16 MB"),
    "whole file": (TAGS, "c.json.gz", lambda: bomb(b"[\n", b'{"tags": ["a"]},\n', 4000), "over 512 MB"),
    "columns": (TAGS, "c.csv", lambda: "tags," + ",".join(f"c{n}" for n in range(50_000)), "2,000 columns"),
    "tags": (TAGS, "c.jsonl", lambda: json.dumps({"id": 1, "tags": [f"t{n}" for n in range(200_000)]}), "2,000 tags"),
    "tag length": (TAGS, "c.jsonl", lambda: json.dumps({"id": 1, "tags": ["t" * MB]}), "1,000 characters"),
    "JSON nesting": (TAGS, "c.json", lambda: DEEP, "nested too deeply"),
    "late nesting": (TAGS, "c.jsonl", lambda: '{"tags": ["a"]}\n' * 500 + f'{{"tags": {DEEP}}}\n', "nested too deeply"),
    "paper": (
        ("build", "-o", "out", "--method", "paper", "--set", "tags.min_documents=1", "--tags"),
        "c.csv",
        lambda: "id,tags\n" + "".join(f"{n},a{n};b{n}\n" for n in range(30_000)),
        "10,000",
    ),
    "project size": (("build",), "p.toml", lambda: "#" * 2 * MB, "at most 1 MB"),
    "project nesting": (("build",), "p.toml", lambda: f"a = {DEEP}", "nests too deeply"),
    "dump entities": (IMPORT, "d.xml", lambda: f"<!DOCTYPE m [{ENTITIES}]><mediawiki>&e10;</mediawiki>", "DOCTYPE"),
    "SKOS entities": (CHECK, "v.rdf", lambda: f"<!DOCTYPE r [{ENTITIES}]>{RDF}", "cannot be read as XML"),
    "SKOS nesting": (CHECK, "v.jsonld", lambda: DEEP, "256 levels"),
    "SKOS context": (CHECK, "v.jsonld", lambda: chained_context(50_000), "5,000 terms"),
    "largest SKOS context": (CHECK, "v.jsonld", lambda: chained_context(5000), "empty"),
    "SKOS growth": (
        CHECK,
        "v.ttl",
        lambda: f"@prefix : <urn:{'a' * MB}> . " + "".join(f":s{n} :p :o ." for n in range(5000)),
        "100 times",
    ),
}


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))


def run_capped(folder, *arguments):
    return run_kg(*arguments, cwd=folder, preexec_fn=capped, check=False)


@pytest.mark.parametrize("case", CASES)
def test_refusal(tmp_path, case):
    command, name, make, message = CASES[case]
    content = make()
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    done = run_capped(tmp_path, *command, name)
    assert done.returncode in (1, 2) and message in done.stderr + done.stdout and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("query", "message"),
    [("ASK " + "{" * 200_000, "limit of 100"), ("ASK {}" + " " * 2 * MB, "1,000,000 characters")],
    ids=["nesting", "length"],
)
def test_query_refusal(example, tmp_path, query, message):
    (tmp_path / "q.rq").write_text(query)
    done = run_capped(tmp_path, "query", example.folder, "q.rq")
    assert done.returncode == 1 and message in done.stderr


def test_pages_past_the_limits_are_skipped_and_the_import_goes_on(tmp_path):
    pages = {"Long": "word " * 4 * MB, "Deep": "{{a|" * 100_000 + "}}" * 100_000, "Fine": "'''Fine''' is a word."}
    done = run_capped(tmp_path, "extract", write_dump(tmp_path / "wiki.xml", pages))
    assert [json.loads(line)["title"] for line in done.stdout.splitlines()] == ["Fine"]
    assert "Long" in done.stderr and "Deep" in done.stderr


def test_a_scope_past_the_limit_is_refused_with_one_that_fits(tmp_path):
    example = ROOT / "examples/software-languages"
    sources = ("--wiki", example / "wiki.xml", "--examples", example / "seeds.txt", "--class", "Language")
    done = run_capped(tmp_path, "build", *sources, "--set", "wiki.max_articles=90", "-o", "out")
    assert done.returncode == 1 and "over the limit of 90; try --root " in done.stderr
