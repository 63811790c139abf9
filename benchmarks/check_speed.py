"""Time `kg check` beside Skosify, start-up included, on generated vocabularies.

Skosify has no mode that only checks, so it runs as its users run it, and writes its result to a scratch file.
"""

import argparse
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from benchmarks.measure import KG, measure, print_table
from kg.rdf.check.terms import RDF, SKOS

BASE = "https://example.org/v/"
SKOSIFY = (sys.executable, "-c", "from skosify.cli import main; main()")
TOPS = 20


def vocabulary(size: int, *, chain: bool) -> Iterator[Triple]:
    """Yield sound SKOS: a random tree in which a tenth of the concepts have a second parent, or else one long chain."""
    generator, scheme = random.Random(0), NamedNode(BASE)
    nodes = [NamedNode(f"{BASE}c{number}") for number in range(size)]

    def skos(subject: NamedNode, name: str, value: NamedNode | str) -> Triple:
        return Triple(
            subject, NamedNode(SKOS + name), Literal(value, language="en") if isinstance(value, str) else value
        )

    yield Triple(scheme, NamedNode(RDF + "type"), NamedNode(SKOS + "ConceptScheme"))
    yield skos(scheme, "prefLabel", "Generated")
    children: list[list[int]] = [[] for _ in nodes]
    parents: list[list[int]] = []
    for number in range(size):
        count = 0 if number < TOPS else 2 if generator.random() < 0.1 else 1
        parents.append([number - 1][:count] if chain else generator.sample(range(number), count))
        for parent in parents[number]:
            children[parent].append(number)
    leaves = [number for number in range(size) if not children[number]]
    paired = generator.sample(leaves, len(leaves) // 10 * 2)
    related = dict(zip(paired, reversed(paired), strict=True))
    for number, node in enumerate(nodes):
        yield Triple(node, NamedNode(RDF + "type"), NamedNode(SKOS + "Concept"))
        yield skos(node, "inScheme", scheme)
        yield skos(node, "prefLabel", f"Concept {number}")
        if number % 2:
            yield skos(node, "altLabel", f"Another name for {number}")
        yield from (skos(node, "broader", nodes[parent]) for parent in parents[number])
        yield from (skos(node, "narrower", nodes[child]) for child in children[number])
        if number in related:
            yield skos(node, "related", nodes[related[number]])
        if not parents[number]:
            yield from (skos(node, "topConceptOf", scheme), skos(scheme, "hasTopConcept", node))


def rows(size: int, folder: Path) -> Iterator[tuple[object, ...]]:
    for shape, suffix in (("tree", "ttl"), ("chain", "ttl"), ("tree", "rdf"), ("tree", "jsonld")):
        path = folder / f"{shape}.{suffix}"
        syntax = RdfFormat.from_extension(suffix)
        serialize(vocabulary(size, chain=shape == "chain"), path, syntax, prefixes={"skos": SKOS, "": BASE})
        ours = measure(*KG, "check", path)
        peer: tuple[object, ...] = ("", "", "")
        if path.name == "tree.ttl":
            theirs = measure(*SKOSIFY, path, "-o", folder / "skosified.ttl")
            peer = (theirs.seconds, round(theirs.megabytes), theirs.seconds / ours.seconds)
        yield f"{size:,} concepts, {shape}, {syntax}", ours.seconds, round(ours.megabytes), *peer


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", help="not needed: the vocabularies are generated")
    parser.add_argument("--size", type=int, default=100_000, help="number of concepts")
    with tempfile.TemporaryDirectory() as folder:
        header = ("input", "kg check s", "MB", "Skosify s", "MB", "times as fast")
        print_table(header, rows(parser.parse_args().size, Path(folder)))


if __name__ == "__main__":
    main()
