"""Time `kg import` on long pages, short pages and SQL tables, beside the usual libraries and bare decompression.

Usage: python -m benchmarks.import_speed DATA_FOLDER [--megabytes N] [--rows N] [--no-peers]

The data folder holds dumps/en/. Each XML input is one bzip2 stream of real pages, repeated under new titles. The SQL
tables are generated in today's layout. Every program gets every core. Memory is the peak sum over all its processes.
"""

import argparse
import bz2
import gzip
import itertools
import multiprocessing
import os
import random
import re
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.measure import KG, measure, print_table

INPUTS = {"long pages": ("converted-rock-2025", "enwiki-201605-gensim"), "short pages": ("enwiki-200603-enwik8",)}
ENGLISH_BYTES, ENGLISH_ARTICLE_BYTES = 46.6e9, 25.2e9
"""The compressed content export of October 2026, and the articles dump of November. The rest is only decompressed."""
SELF = (sys.executable, "-m", "benchmarks.import_speed")
DECOMPRESS = (
    "import indexed_bzip2, os, sys\n"
    "with indexed_bzip2.open(sys.argv[1], parallelization=os.cpu_count()) as file:\n"
    "    while file.read(1 << 22): pass"
)


def write_stream(data: Path, names: tuple[str, ...], megabytes: float, path: Path) -> float:
    texts = [bz2.decompress((data / "dumps" / "en" / f"{name}.xml.bz2").read_bytes()) for name in names]
    pages = [page for text in texts for page in re.findall(rb"(?s)<page>.*?</page>", text)]
    header = texts[0].partition(b"<page>")[0]
    prefixes = {name: key for key, name in re.findall(rb'<namespace key="(\d+)"[^>/]*>([^<]+)', header)}
    for at, page in enumerate(pages):
        if b"<ns>" not in page:  # Without this element, which old dumps lack, wikiextractor passes over every page.
            key = prefixes.get(page.partition(b"<title>")[2].partition(b":")[0], b"0")
            pages[at] = page.replace(b"</title>", b"</title>\n    <ns>%b</ns>" % key, 1)
    with bz2.open(path, "wb") as file:
        size = file.write(header)
        for number, page in enumerate(itertools.cycle(pages), 1):
            if size >= megabytes * 1e6:
                break
            page = page.replace(b"</title>", b" %d</title>" % number, 1) if number > len(pages) else page
            size += file.write(b"  %b\n" % re.sub(rb"<id>\d+</id>", b"<id>%d</id>" % number, page, count=1))
        file.write(b"</mediawiki>\n")
    return size / 1e6


def write_tables(count: int, folder: Path) -> float:
    choose, targets = random.Random(0).randrange, count // 20 + 1
    link = "({0},'SORT KEY {0}\\nTITLE','2026-01-01 00:00:00','','page',1,{1})"
    tables = {
        "categorylinks": (
            "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id cl_target_id",
            (link.format(row // 10 + 1, choose(targets)) for row in range(count)),
        ),
        "linktarget": ("lt_id lt_namespace lt_title", (f"({row},14,'Category_{row}')" for row in range(targets))),
    }
    size = 0
    for name, (columns, rows) in tables.items():
        definitions = ",\n".join(f"  `{column}` blob" for column in columns.split())
        with gzip.open(folder / f"{name}.sql.gz", "wt", compresslevel=1) as file:
            size += file.write(f"CREATE TABLE `{name}` (\n{definitions}\n);\n")
            while batch := list(itertools.islice(rows, 10_000)):
                size += file.write(f"INSERT INTO `{name}` VALUES\n" + ",\n".join(batch) + ";\n")
    page = "<page><title>A</title><id>1</id><revision><text>A</text></revision></page>"
    (folder / "pages.xml").write_text(f"<mediawiki>{page}</mediawiki>")
    return size / 1e6


def timed(*command: object) -> tuple[float, int]:
    """Return a command's seconds, and the peak resident megabytes of it and its children together."""
    peak, done = 0, threading.Event()

    def sample() -> None:
        nonlocal peak
        while not done.wait(0.1):
            with suppress(psutil.Error):
                peak = max(peak, sum(child.memory_info().rss for child in psutil.Process().children(recursive=True)))

    threading.Thread(target=sample, daemon=True).start()
    seconds = measure(*command).seconds
    done.set()
    return seconds, round(peak / 1e6)


def _parse_page(text: str) -> tuple[str, list[str], list[str]]:
    import mwparserfromhell

    tree = mwparserfromhell.parse(text)
    templates = [str(template.name) for template in tree.ifilter_templates(recursive=False)]
    links = [str(link.title) for link in tree.ifilter_wikilinks()]
    return tree.get_sections()[0].strip_code(), templates, links


def parse_with_peers(dump: Path) -> None:
    """Get each article's lead, templates and links as a script on mwxml and mwparserfromhell would."""
    import mwxml

    with bz2.open(dump) as file, multiprocessing.Pool() as pool:
        articles = (page for page in mwxml.Dump.from_file(file) if page.namespace == 0)
        for _ in pool.imap(_parse_page, (revision.text or "" for page in articles for revision in page), 16):
            pass


def rows(arguments: argparse.Namespace, scratch: Path) -> Iterator[list[object]]:
    for label, names in INPUTS.items():
        dump, index = scratch / f"{label}.xml.bz2", scratch / label
        size = write_stream(arguments.data, names, arguments.megabytes, dump)
        title = f"{label}, {size:.0f} MB ({dump.stat().st_size / 1e6:.0f} MB compressed)"
        ours, memory = timed(*KG, "import", dump, "-o", index)
        stored = sum(path.stat().st_size for path in index.rglob("*.parquet")) / 1e6
        yield [title, "kg import", ours, size / ours, memory, f"index {stored:.1f} MB"]
        seconds, memory = timed(*KG, "extract", index)
        yield ["", "kg extract, from the index", seconds, size / seconds, memory, ""]
        seconds, memory = timed(sys.executable, "-c", DECOMPRESS, dump)
        yield ["", "indexed_bzip2 alone", seconds, size / seconds, memory, f"kg reaches {seconds / ours:.0%} of this"]
        scale = ENGLISH_ARTICLE_BYTES / dump.stat().st_size
        hours = scale * (ours + seconds * (ENGLISH_BYTES / ENGLISH_ARTICLE_BYTES - 1)) / 3600
        yield [
            "",
            "projection: English Wikipedia",
            "",
            "",
            "",
            f"{hours:.1f} hours, index {scale * stored / 1e3:.1f} GB",
        ]
        extractor = ("-m", "wikiextractor.WikiExtractor", "-q", "--no-templates", "--processes", os.cpu_count())
        peers = {
            "wikiextractor": (sys.executable, *extractor, "-o", scratch / f"{label} text", dump),
            "mwxml and mwparserfromhell": (*SELF, dump, "--parse-with-peers"),
        }
        for name, command in ({} if arguments.no_peers else peers).items():
            seconds, memory = timed(*command)
            yield ["", name, seconds, size / seconds, memory, f"kg is {seconds / ours:.1f} times as fast"]
    (folder := scratch / "sql").mkdir()
    size = write_tables(arguments.rows, folder)
    seconds, memory = timed(*KG, "import", folder, "-o", folder / "index")
    rate = f"{arguments.rows / seconds:,.0f} links a second"
    yield [f"SQL tables, {size:.0f} MB", "kg import", seconds, size / seconds, memory, rate]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--megabytes", type=float, default=100, help="XML in each input")
    parser.add_argument("--rows", type=int, default=3_000_000, help="rows of categorylinks")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--parse-with-peers", action="store_true", help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.parse_with_peers:
        parse_with_peers(arguments.data)
        return
    with tempfile.TemporaryDirectory() as scratch:
        header = ["input", "program", "seconds", "MB a second", "peak MB", "note"]
        print_table(header, rows(arguments, Path(scratch)))


if __name__ == "__main__":
    main()
