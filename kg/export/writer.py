"""Write every file of an export, check it, and only then publish it."""

from collections.abc import Collection
from pathlib import Path

from kg.errors import KgError
from kg.export.stored import save_graph
from kg.folder import ExportFolder
from kg.graph import Graph
from kg.progress import step
from kg.rdf.check import check
from kg.rdf.export import write_rdf
from kg.report.html import write_report


def write_export(graph: Graph, folder: ExportFolder, formats: Collection[str]) -> None:
    with folder.staging() as staging:
        write_rdf(graph, staging, formats)
        with step("Checking the taxonomy"):
            if errors := check(staging / "taxonomy.ttl").errors:
                raise KgError(f"The taxonomy failed its own check, so {folder.path} is unchanged: {errors[0].message}")
        with step("Writing the report"):
            write_report(graph, staging / "report.html")
            _write_tables(graph, staging, formats)
            save_graph(graph, staging)


def _write_tables(graph: Graph, folder: Path, formats: Collection[str]) -> None:
    if "graphml" in formats:
        from kg.report.network import write_graphml

        write_graphml(graph, folder / "taxonomy.graphml")
    if "csv" in formats:
        from kg.report.table import write_table

        write_table(graph, folder / "taxonomy.csv")
