"""Stream the questions of a Stack Exchange dump, and the excerpts that define its tags."""

import html
import re
from collections.abc import Iterator
from pathlib import Path

import polars as pl
from lxml import etree

from kg.errors import InputError
from kg.sources.tables import tidy
from kg.sources.tables.opening import blocks, open_text

_QUESTION, _EXCERPT = "1", "4"
# The dump of June 2025 holds two posts that nobody wrote.
_FABRICATED = {"1000000001", "1000000010"}
# Dumps hold control characters and halves of surrogate pairs, raw and as references, which XML forbids.
_CONTROLS = bytes([*range(9), 11, 12, *range(14, 32)])
_FORBIDDEN = re.compile(rb"&#(?:x0*(?:1?[0-8BCEF]|1[9AD]|D[89A-F]\w\w|FFF[EF])|0*(?:[0-8]|1[124-9]|2\d|3[01]));", re.I)
_SCHEMA = dict.fromkeys(("id", "title", "text", "tags"), pl.String) | {"row": pl.Int64}


class Posts:
    """Iterate for batches of questions; after that, `definitions` has the excerpts."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._excerpts: dict[str, str] = {}

    def __iter__(self) -> Iterator[pl.DataFrame]:
        for rows in _rows(self.path, "posts"):
            questions = []
            for row in rows:
                kind, number = row.get("PostTypeId"), row.get("Id")
                if kind == _QUESTION and number not in _FABRICATED:
                    questions.append((number, row.get("Title"), row.get("Body"), row.get("Tags"), row.sourceline))
                elif kind == _EXCERPT:
                    self._excerpts[number] = row.get("Body", "")
            batch = pl.DataFrame(questions, _SCHEMA, orient="row")
            yield batch.with_columns(tags=pl.lit(None, pl.String), items=pl.col("tags").str.extract_all("[^<>|]+"))

    def definitions(self) -> dict[str, str]:
        """Only Tags.xml says which tag an excerpt belongs to, so it has to lie beside Posts.xml."""
        name = re.sub("(?i)posts", lambda word: "Tags" if word[0][0] == "P" else "tags", self.path.name)
        beside = (self.path.with_name(other) for other in (name, "Tags.xml") if other != self.path.name)
        path = next((path for path in beside if path.is_file()), None)
        if path is None:
            return {}
        pairs = [
            (row.get("TagName"), " ".join(html.unescape(self._excerpts.get(row.get("ExcerptPostId"), "")).split()))
            for rows in _rows(path, "tags")
            for row in rows
        ]
        table = pl.DataFrame(pairs, {"tag": pl.String, "excerpt": pl.String}, orient="row")
        return dict(table.select(tidy(pl.all())).drop_nulls().iter_rows())


def _rows(path: Path, root: str) -> Iterator[list[etree._Element]]:
    """The <row> elements, a block at a time. They are freed when the next block is asked for."""
    parser = etree.XMLPullParser(["start"], encoding="utf-8", resolve_entities=False, no_network=True)
    top = None
    try:
        with open_text(path) as file:
            for block in blocks(file, path):
                data = _FORBIDDEN.sub(b" ", block.encode().translate(None, _CONTROLS))
                for start in range(0, len(data), 2**20):  # libxml2 refuses to be fed much at once
                    parser.feed(data[start : start + 2**20])
                elements = [element for _, element in parser.read_events()]
                if top is None and elements:
                    top = elements[0]
                    if top.tag != root:
                        raise InputError(
                            f"{path.name} holds <{etree.QName(top).localname}>, not <{root}>; "
                            f"the only XML read here is Stack Exchange's {root.title()}.xml."
                        )
                yield [element for element in elements if element.tag == "row"]
                del elements
                if top is not None:
                    del top[:-1]
        parser.close()
    except etree.XMLSyntaxError as error:
        raise InputError(
            f"{path.name} line {error.lineno}: not valid XML ({error.msg.partition(', line')[0].strip()}); "
            "unpack or download it again if it was cut short."
        ) from error
