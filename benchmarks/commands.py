"""Time every command, and its Python call, on a small and a large input.

python -m benchmarks.commands DATA

Small is the example project. Large is 100,000 species with 37,368 tags, and the first 100 MB of English Wikipedia of
2006. A command is timed in a new process, start-up included; a call in this one, with its libraries loaded.
"""

import argparse
import logging
import os
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import requests
from werkzeug.serving import make_server

import kg
from benchmarks.measure import KG, measure, print_table
from kg.rdf.serve.app import create_app
from tests.servers import run_oxigraph

Job = tuple[tuple[object, ...] | None, Callable[[], object]]
"""A command's arguments, and the same job as a call."""
PHILOSOPHERS = (
    "Aristotle,Immanuel Kant,David Hume,Epicurus,Francis Bacon,Friedrich Nietzsche,Bertrand Russell,Democritus"
)


def jobs(
    tags: Path, dump: Path, seeds: Path, least: int, tag: str, article: str, work: Path, store: str
) -> dict[str, Job]:
    index, tagged, paper, domain = (work / name for name in ("index", "tagged", "clustered", "domain"))
    gold = tagged / "taxonomy.ttl"

    def build(output: Path, *flags: object, settings: dict[str, object] | None = None, **options: object) -> Job:
        return ("build", *flags, "-o", output), lambda: kg.build(output=output, settings=settings, **options)

    def tag_build(output: Path, method: str) -> Job:
        flags = ("--tags", tags, "--set", f"tags.min_documents={least}", "--method", method)
        return build(output, *flags, tags=tags, method=method, settings={"tags.min_documents": least})

    def domain_build(output: Path, method: str) -> Job:
        flags = ("--wiki", index, "--examples", seeds, "--class", "Class", "--method", method)
        return build(output, *flags, wiki=index, examples=seeds, class_name="Class", method=method)

    return {
        "init": (("init", work / "a"), lambda: kg.init(work / "b")),
        "import": (("import", dump, "-o", index), lambda: kg.import_dumps(dump, work / "second")),
        "extract": (("extract", index), lambda: sum(1 for _ in kg.extract_articles(index))),
        "build, tags": tag_build(tagged, "default"),
        "build, tags, paper": tag_build(paper, "paper"),
        "build, categories": build(work / "categories", "--wiki", index, wiki=index),
        "build, domain": domain_build(domain, "default"),
        "build, domain, paper": domain_build(work / "paper", "paper"),
        "tree": (("tree", tagged), lambda: kg.Export(tagged).tree()),
        "similar": (("similar", tagged, tag), lambda: kg.similar(tagged, tag)),
        "explain": (("explain", domain, article), lambda: kg.explain(domain, article)),
        "review": (("review", domain, "--sheet", work / "sheet.csv"), lambda: kg.Review(domain).questions()),
        "evaluate": (("evaluate", paper, gold), lambda: kg.evaluate(paper, gold)),
        "query (first, then second)": (
            ("query", tagged, "top-concepts"),
            lambda: list(kg.Export(tagged).query("top-concepts")),
        ),
        "check": (("check", tagged / "taxonomy.ttl"), lambda: kg.check(tagged / "taxonomy.ttl").warnings),
        "diff": (("diff", paper, tagged), lambda: kg.diff(paper, tagged)),
        "push": (
            ("push", domain, store, "--graph", f"urn:a:{least}"),
            lambda: kg.push(domain, store, graph=f"urn:b:{least}"),
        ),
        "serve, one request": (None, lambda: one_request(tagged)),
        "to_networkx": (None, lambda: kg.Export(tagged).to_networkx()),
        "to_rdflib": (None, lambda: kg.Export(domain).to_rdflib()),
    }


def one_request(folder: Path) -> None:
    server = make_server("127.0.0.1", 0, create_app(folder))
    threading.Thread(target=server.handle_request).start()
    requests.get(
        f"http://127.0.0.1:{server.port}/sparql", {"query": "SELECT * { ?s ?p ?o } LIMIT 9"}
    ).raise_for_status()


def timed(job: Job) -> list[object]:
    arguments, call = job
    command = measure(*KG, *arguments) if arguments else None
    start = time.perf_counter()
    call()
    seconds = time.perf_counter() - start
    return [command.seconds, seconds, round(command.megabytes)] if command else ["", seconds, ""]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as name, run_oxigraph(scratch := Path(name)) as store:
        os.environ["KG_CACHE"] = str(scratch / "cache")
        project = kg.init(scratch / "example")
        for method in ("default", "paper"):  # loads the libraries
            kg.build(project, method=method)
        (scratch / "seeds.txt").write_text(PHILOSOPHERS.replace(",", "\n"))
        example = (project.with_name(file) for file in ("projects.csv", "wiki.xml", "seeds.txt"))
        real = (
            data / "tags/species/corpus.jsonl.gz",
            data / "dumps/en/enwiki-200603-enwik8.xml.bz2",
            scratch / "seeds.txt",
        )
        small = jobs(*example, 3, "compiler", "OCaml", scratch / "small", store.store_url)
        large = jobs(*real, 10, "orchidaceae", "Heraclitus", scratch / "large", store.store_url)
        header = ["job", "small: command (s)", "call (s)", "large: command (s)", "call (s)", "command's peak (MB)"]
        print_table(header, ([job, *timed(small[job])[:2], *timed(large[job])] for job in small))


if __name__ == "__main__":
    main()
