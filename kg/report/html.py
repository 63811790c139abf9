"""report.html: the graph as one page that works offline. The page's sources are in page/."""

import base64
import hashlib
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from kg.graph import Graph
from kg.report import data
from kg.report.classifier import class_summaries, commonest_nouns

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    "dom",
    "model",
    "table",
    "tree",
    "treemap",
    "diagram",
    "concept",
    "layout",
    "map",
    "decision",
    "lists",
    "main",
)
_STYLES = ("base", "cards", "browse", "charts")


def write_report(graph: Graph, path: Path) -> None:
    """Write the page. The same graph always gives the same bytes."""
    scheme, tables = graph.scheme, data.page_tables(graph)
    script = '"use strict";\n' + _sources(_SCRIPTS, "js")
    about = {name: getattr(scheme, name) for name in ("title", "base", "language", "wiki_pages", "description")}
    environment = Environment(
        loader=FileSystemLoader(_PAGE), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters["number"] = _number
    environment.tests["web"] = _is_web
    page = environment.get_template("report.html").render(
        scheme=scheme,
        counts=graph.counts(),
        rows={name: table.height for name, table in tables.items()},
        dropped=graph.taxonomy.dropped.height,
        classes=class_summaries(graph.classification),
        nouns=commonest_nouns(graph.classification),
        limits=data,
        data=Markup(data.as_json(tables, scheme=about, mapped=data.MAPPED)),
        style=Markup(_sources(_STYLES, "css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    path.write_bytes(page.encode())


def _sources(names: tuple[str, ...], suffix: str) -> str:
    return "\n".join((_PAGE / f"{name}.{suffix}").read_text("utf-8") for name in names)


def _number(value: float | None) -> str:
    return "–" if value is None else f"{value:,}" if isinstance(value, int) else f"{value:.2f}"


def _is_web(address: str | None) -> bool:
    return bool(address and re.match(r"https?://", address, re.IGNORECASE))
