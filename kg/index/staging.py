"""Extract dumps piece by piece into the work folder. A piece whose receipt is there is never done again."""

import json
import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from kg.extract import Extractor
from kg.files import replacing
from kg.index.layout import digest, numbered
from kg.index.parts import Part, PartFiles, extract_part
from kg.index.workers import Task, Workers
from kg.progress import step
from kg.sources import dump_files
from kg.sources.dump import PageReader
from kg.sources.dump_files import DumpFile, Piece, damaged
from kg.sources.dump_split import Splitter
from kg.sources.pages import HypernymMethod, Site

_FOOTER = re.compile(rb"</mediawiki\s*>(\s|<!--[^<>]*-->)*\Z")
_extractors: dict[str, Extractor] = {}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """All that a worker needs besides its piece."""

    site: Site
    hypernyms: HypernymMethod
    code: str
    """Makes the work of one version of the code useless to another."""


@dataclass
class Staged:
    parts: list[PartFiles] = field(default_factory=list)
    pages: int = 0
    skipped: list[str] = field(default_factory=list)


Outcome = tuple[Part, dict[str, Any]]


def extract_piece(job: Job, piece: Piece) -> Outcome:
    """A worker's task. The receipt holds counts, and the ends of the piece that are not whole pages."""
    if (extractor := _extractors.get(repr(job))) is None:
        extractor = Extractor(job.site, hypernyms=job.hypernyms)
        _extractors.clear()
        _extractors[repr(job)] = extractor
    splitter, reader = Splitter(piece.file), PageReader(job.site, piece.file)
    pages = (page for run in splitter.runs(piece.chunks()) for page in reader.pages(run))
    part = extract_part(pages, extractor, job.site.language)
    leftover = (splitter.before + splitter.after).decode("latin-1")
    return part, {"pages": reader.seen, "skipped": reader.skipped + part.skipped, "leftover": leftover}


def stage_dumps(files: Sequence[DumpFile], job: Job, work: Path, workers: Workers) -> Staged:
    """Extract every piece, and then the pages that the cuts between pieces went through."""
    names = {file: digest(file.identity(), job, dump_files.PIECE_BYTES) for file in files}
    if done := sum(1 for name in names.values() for _ in work.glob(f"{name}-*.json")):
        log.info("Resuming: %s pieces are already extracted.", f"{done:,}")
    lengths: Counter[str] = Counter()

    def tasks(name: str, pieces: Iterator[tuple[Piece, int]]) -> Iterator[Task[tuple[str, int, int], Outcome]]:
        ending = numbered(work, f"{name}_end", 0, "json")
        if ending.exists():
            count, total = json.loads(ending.read_bytes())
            if all(numbered(work, name, number, "json").exists() for number in range(count)):
                lengths[name] = count
                advance(total)
                return  # A finished shard is not even opened.
        total = 0
        for number, (piece, size) in enumerate(pieces):
            total += size
            lengths[name] += 1
            if numbered(work, name, number, "json").exists():
                advance(size)
            else:
                yield (name, number, size), partial(extract_piece, job, piece)
        _write_json(ending, [lengths[name], total])

    def receipts(name: str) -> Iterator[dict[str, Any]]:
        return (json.loads(numbered(work, name, number, "json").read_bytes()) for number in range(lengths[name]))

    def seams(file: DumpFile) -> Iterator[tuple[Piece, int]]:
        yield from _seams(file, (receipt["leftover"].encode("latin-1") for receipt in receipts(names[file])))

    with step("Extracting pages", sum(file.size for file in files)) as advance:
        for suffix, cut in (("", DumpFile.pieces), ("_seams", seams)):
            todo = (task for file in files for task in tasks(names[file] + suffix, cut(file)))
            for (name, number, size), (part, receipt) in workers.run(todo):
                part.save(PartFiles.at(work, name, number))
                _write_json(numbered(work, name, number, "json"), receipt)
                advance(size)
    staged = Staged()
    for file in files:
        for name in (names[file], names[file] + "_seams"):
            for number, receipt in enumerate(receipts(name)):
                staged.parts.append(PartFiles.at(work, name, number))
                staged.skipped += receipt["skipped"]
                staged.pages += receipt["pages"]
    staged.skipped.sort()
    return staged


def _write_json(path: Path, value: object) -> None:
    with replacing(path) as temporary:
        temporary.write_text(json.dumps(value))


def _seams(file: DumpFile, leftovers: Iterator[bytes]) -> Iterator[tuple[Piece, int]]:
    name = str(file.path)
    splitter, batch = Splitter(name), bytearray()
    for run in splitter.runs(leftovers):
        batch += run
        if len(batch) >= dump_files.PIECE_BYTES:
            yield Piece(name, 0, bytes(batch)), 0
            batch.clear()
    if not _FOOTER.search(splitter.after) or re.search(rb"</?page[\s>]", splitter.before + splitter.after):
        raise damaged(name, "its XML stops before the closing </mediawiki>, or inside a page")
    if batch:
        yield Piece(name, 0, bytes(batch)), 0
