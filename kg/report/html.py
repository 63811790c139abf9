"""report.html: the graph as one page that works offline."""

from pathlib import Path

from jinja2 import Environment

from kg.graph import Graph


def write_report(graph: Graph, path: Path) -> None:
    page = "<!doctype html><meta charset=utf-8><title>{{ title }}</title><ul>{% for x in labels %}<li>{{ x }}{% endfor %}</ul>"
    labels = graph.taxonomy.concepts["label"].sort()
    path.write_text(Environment(autoescape=True).from_string(page).render(title=graph.scheme.title, labels=labels), "utf-8")
