"""Import dumps into an index."""

import logging
import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kg.errors import InputError
from kg.extract import Extractor
from kg.files import PathLike
from kg.index import cache, layout
from kg.index.assemble import assemble, report_gaps
from kg.index.code import code_digest
from kg.index.link_tables import stage_tables
from kg.index.reader import Index
from kg.index.staging import Job, stage_dumps
from kg.index.workers import cluster, processes
from kg.sources.dump import read_site
from kg.sources.dump_files import DumpFile, find_dumps, listed
from kg.sources.pages import HypernymMethod
from kg.sources.sql import SqlTable, find_tables

if TYPE_CHECKING:
    from kg.settings.wiki import WikiSettings

Sources = PathLike | Sequence[PathLike]

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Plan:
    dumps: list[DumpFile]
    tables: dict[str, SqlTable]
    job: Job

    @property
    def files(self) -> list[DumpFile]:
        return self.dumps + [table.file for table in self.tables.values()]

    @cached_property
    def key(self) -> str:
        return layout.digest(self.job, [file.identity() for file in self.files])


def import_dumps(
    dumps: Sources,
    folder: str | Path,
    *,
    hypernyms: HypernymMethod = "pattern",
    workers: int | None = None,
    scheduler: str | None = None,
) -> Index:
    """Import XML dumps, with any SQL tables among them, into an index folder.

    `dumps` are files, folders or glob patterns. The work is shared among `workers` processes (one a core by default),
    or sent to the Dask scheduler at the address `scheduler`. Called again, an interrupted import resumes and a finished
    one does nothing. An index that is already in the folder stays whole until the new one is.
    """
    if workers is not None and workers < 1:
        raise InputError(f"An import cannot run on {workers} workers; ask for 1 or more.")
    return _carry_out(_plan(_as_list(dumps), hypernyms), Path(folder), workers, scheduler)


def open_sources(settings: "WikiSettings") -> Index:
    """Open the index that the settings name, or the cached index of the dumps that they name."""
    return open_index(settings.sources, hypernyms=settings.hypernyms, hidden_categories=settings.hidden_categories)


def open_index(sources: Sources, *, hypernyms: HypernymMethod = "pattern", hidden_categories: bool = False) -> Index:
    """Open one index folder, or import dumps into the cache unless they are there already."""
    paths = _as_list(sources)
    if folder := next((path for path in paths if layout.is_index(path)), None):
        if len({path.resolve() for path in paths}) > 1:
            raise InputError(
                f"The index {folder} cannot be combined with other sources; import all the dumps together."
            )
        index = Index(folder, hidden_categories=hidden_categories)
        if hypernyms not in ("pattern", index.manifest.hypernyms):
            raise InputError(f"{folder} holds hypernyms found by pattern; import again with --hypernyms {hypernyms}.")
        report_gaps(index.manifest)
        return index
    plan = _plan(paths, hypernyms)
    folder = cache.claim(plan.key)
    _carry_out(plan, folder, None, None)
    return Index(cache.claim(plan.key), hidden_categories=hidden_categories)


def _as_list(sources: Sources) -> list[Path]:
    return [Path(source) for source in ([sources] if isinstance(sources, str | os.PathLike) else sources)]


def _plan(sources: list[Path], hypernyms: HypernymMethod) -> _Plan:
    dumps, sql = find_dumps(sources)
    for file in dumps:
        file.check_end()
    site, database = read_site(dumps)
    job = Job(site, hypernyms, code_digest())
    return _Plan(dumps, find_tables(sql, database), job)


def _carry_out(plan: _Plan, folder: Path, workers: int | None, scheduler: str | None) -> Index:
    with layout.locked(folder):
        index = _finished(plan, folder)
        if index is None:
            try:
                _import(plan, folder, workers, scheduler)
            finally:
                layout.clear(folder / layout.SCRATCH)
            index = Index(folder)
    report_gaps(index.manifest)
    return index


def _finished(plan: _Plan, folder: Path) -> Index | None:
    with suppress(InputError):  # No index, or a damaged or outdated one: the import replaces it.
        index = Index(folder)
        if index.manifest.key == plan.key:
            return index
    return None


def _import(plan: _Plan, folder: Path, count: int | None, scheduler: str | None) -> None:
    job, work = plan.job, folder / layout.WORK
    missing_signals = list(Extractor(job.site, hypernyms=job.hypernyms).missing_signals)
    work.mkdir(exist_ok=True)
    with cluster(scheduler) if scheduler else processes(count) as workers:
        links = stage_tables(plan.tables, job.code, work, workers)
        staged = stage_dumps(plan.dumps, job, work, workers)
    names = [file.path.name for file in plan.files]
    if not staged.pages:
        raise InputError(f"There are no pages in {listed(names)}; export or download some.")
    counts = {"pages": staged.pages}
    manifest = layout.Manifest(plan.key, job.site, job.hypernyms, names, missing_signals, counts, staged.skipped)
    assemble(staged.parts, links, manifest, folder)
