"""Write an index from page records, such as a live wiki's."""

import uuid
from collections.abc import Iterable, Iterator
from pathlib import Path

from kg.extract import Extractor
from kg.index import layout
from kg.index.assemble import assemble, report_gaps
from kg.index.link_tables import LinkTables
from kg.index.parts import PartFiles, extract_part
from kg.index.reader import Index
from kg.sources.pages import HypernymMethod, Page, Site

BATCH_CHARACTERS = 10_000_000
"""The wikitext behind one part."""


def write_index(site: Site, pages: Iterable[Page], folder: Path, *, hypernyms: HypernymMethod = "pattern") -> Index:
    """Extract the pages into an index. One that is already in the folder stays whole until the new one is."""
    extractor = Extractor(site, hypernyms=hypernyms)
    scratch = folder / layout.SCRATCH
    with layout.locked(folder):
        scratch.mkdir(exist_ok=True)
        parts, skipped = [], []
        try:
            for number, batch in enumerate(_batches(pages)):
                part = extract_part(batch, extractor, site.language)
                parts.append(PartFiles.at(scratch, "given", number))
                part.save(parts[-1])
                skipped += part.skipped
            key = layout.digest(uuid.uuid4())
            manifest = layout.Manifest(key, site, hypernyms, [], list(extractor.missing_signals), skipped=skipped)
            assemble(parts, LinkTables(), manifest, folder)
        finally:
            layout.clear(scratch)
        index = Index(folder)
    report_gaps(index.manifest)
    return index


def _batches(pages: Iterable[Page]) -> Iterator[list[Page]]:
    batch, size = [], 0
    for page in pages:
        batch.append(page)
        size += len(page.text) + 200
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    yield batch
