"""Time a whole tag build beside a script that does Wang's method with scikit-learn, kmedoids and rdflib.

Usage: python -m benchmarks.tag_speed DATA_FOLDER

Each tags/*/corpus.jsonl.gz of the data folder is timed. The script only writes the tree and each document's tags.
"""

import argparse
import gzip
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import KG, measure, print_table

LEAST_DOCUMENTS, CLUSTERS, LEAF_SIZE = 10, 7, 20


def tree(distances, tags, parent=None):
    """Yield (child, parent) by k-medoids, again within each large cluster."""
    import kmedoids

    if len(tags) < LEAF_SIZE:
        yield from ((tag, parent) for tag in tags)
        return
    found = kmedoids.alternating(distances[tags][:, tags], CLUSTERS, random_state=0)
    for cluster, centre in enumerate(tags[found.medoids]):
        yield centre, parent
        others = tags[found.labels == cluster]
        yield from tree(distances, others[others != centre], centre)


def build_with_peers(corpus: Path, output: Path) -> None:
    import numpy as np
    import rdflib
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.metrics.pairwise import cosine_similarity
    from sklearn.preprocessing import MultiLabelBinarizer

    with gzip.open(corpus) as file:
        records = list(map(json.loads, file))
    encoder = MultiLabelBinarizer(sparse_output=True)
    uses = encoder.fit_transform([record["tags"] for record in records]).T.tocsr()
    kept = uses.getnnz(axis=1) >= LEAST_DOCUMENTS
    uses, names = uses[kept], encoder.classes_[kept]
    texts = [" ".join(filter(None, (record.get("title"), record.get("text")))) or "untitled" for record in records]
    wording = cosine_similarity(uses @ TfidfVectorizer(stop_words="english").fit_transform(texts))
    shared, sizes = (uses @ uses.T).toarray(), uses.getnnz(axis=1)
    distances = 1 - (wording + shared / (np.add.outer(sizes, sizes) - shared)) / 2

    graph, base, skos = rdflib.Graph(), rdflib.Namespace("https://example.org/"), rdflib.SKOS
    for tag, parent in tree(distances, np.arange(len(names))):
        concept = base[f"t{tag}"]
        graph.add((concept, rdflib.RDF.type, skos.Concept)).add((concept, skos.prefLabel, rdflib.Literal(names[tag])))
        if parent is not None:
            graph.add((concept, skos.broader, base[f"t{parent}"]))
        graph.addN((base[f"d{number}"], rdflib.DCTERMS.subject, concept, graph) for number in uses[tag].indices)
    graph.serialize(output)


def rows(data: Path, scratch: Path) -> Iterator[tuple[object, ...]]:
    for corpus in sorted(data.glob("tags/*/corpus.jsonl.gz")):
        name = corpus.parent.name
        with gzip.open(corpus) as file:
            documents = sum(1 for _ in file)
        ours = measure(*KG, "build", "--tags", corpus, "-o", scratch / name).seconds
        theirs = measure(sys.executable, "-m", "benchmarks.tag_speed", corpus, "--peer", scratch / "peer.ttl").seconds
        yield name, f"{documents:,}", ours, theirs, theirs / ours


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peer", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.peer:
        build_with_peers(arguments.data, arguments.peer)
        return
    with tempfile.TemporaryDirectory() as scratch:
        header = ("corpus", "documents", "kg (s)", "scikit-learn and rdflib (s)", "times as fast")
        print_table(header, rows(arguments.data, Path(scratch)))


if __name__ == "__main__":
    main()
