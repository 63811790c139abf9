"""Tables of records with named fields: JSON, JSON Lines and Parquet."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import polars as pl

from kg.errors import InputError
from kg.sources.tables.columns import ITEM_NAMES, Wanted
from kg.sources.tables.opening import blocks, open_bytes, open_text, read_text, whole

# The keys and the shapes of JSON Lines are learnt from this many lines of each block.
_SAMPLE_LINES = 100
_BATCH_ROWS = 50_000
# Answers of web services wrap their records in a few objects at most.
_WRAPPERS = 6
_LIST = pl.List(pl.String)

Numbered = Sequence[tuple[int, dict[str, Any]]]
Keys = dict[str, Sequence[str]]


class _Number(str):
    """A JSON number as it was written, so that 1.10 stays 1.10."""


DECODER = json.JSONDecoder(parse_float=_Number, parse_int=_Number, parse_constant=lambda _: None, strict=False)


def is_json_lines(start: str, path: Path) -> bool:
    """Whether a file that begins so holds one record a line, and not one document."""
    named = bool({".jsonl", ".ndjson"} & set(path.name.lower().replace(".", " .").split()))
    first, _, rest = start.strip().partition("\n")
    return first.startswith("{") and ((first.rstrip().endswith("}") and bool(rest)) or (named and first != "{"))


def read_json_lines(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    """Polars parses each block. One that it cannot, or whose values it would change, is parsed line by line."""
    seen: dict[str, None] = {}
    line = 1
    with open_text(path) as file:
        for block in blocks(file, path):
            sample = _parse_lines(block.split("\n", _SAMPLE_LINES)[:_SAMPLE_LINES], line, path)
            seen |= dict.fromkeys(key for _, record in sample for key in record)
            lines = block.count("\n") + (not block.endswith("\n"))
            frame = None
            if wanted.satisfied(wanted.find(list(seen))):
                frame = _parse_block(block, sample, _keys(list(seen), wanted, path), wanted)
            if frame is not None and frame.height == lines:
                yield frame.with_columns(row=pl.int_range(pl.len()) + line)
            elif records := _parse_lines(block.split("\n"), line, path):
                seen |= dict.fromkeys(key for _, record in records for key in record)
                yield _frame(records, _keys(list(seen), wanted, path), wanted)
            line += lines


def _keys(header: Sequence[str], wanted: Wanted, path: Path) -> Keys:
    """The keys that may hold each column. One that has not shown up yet may still come, under any of its names."""
    found = {name: [header[place] for place in places] for name, places in wanted.find(header).items()}
    if not wanted.satisfied(found):
        raise wanted.missing(path, header)
    return {name: found.get(name) or [n for n in names if n not in header] for name, names in wanted.names.items()}


def _parse_block(block: str, sample: Numbered, keys: Keys, wanted: Wanted) -> pl.DataFrame | None:
    schema: dict[str, Any] = {}
    for name, names in keys.items():
        values = [value for _, record in sample for key in names if (value := record.get(key)) is not None]
        items = [item for value in values if isinstance(value, list) for item in value]
        if name != wanted.listed and all(isinstance(value, str) for value in values):
            schema |= dict.fromkeys(names, pl.String)
        elif name == wanted.listed and len(names) == 1 and {type(value) for value in items or values} == {str}:
            schema[names[0]] = _LIST if items else pl.String
        else:
            return None
    try:
        frame = pl.read_ndjson(block.encode(), schema=schema)
    except pl.exceptions.PolarsError:
        return None
    for key in (key for key, kind in schema.items() if kind == _LIST):
        # Polars prints an item that is no string, so that 1.10 becomes 1.1 and an object its JSON.
        printed = frame[key].explode().str.contains(r'^(-?\d+\.\d+$|\{")').any()
        if printed and re.search(rf'"{re.escape(key)}"\s*:\s*\[(\s*"(?:[^"\\]|\\.)*"\s*,)*\s*[^\s"\]]', block):
            return None
    return frame.select(
        pl.coalesce(names).alias("items" if schema[names[0]] == _LIST else name)
        for name, names in keys.items()
        if names
    )


def _parse_lines(lines: Sequence[str], first: int, path: Path) -> Numbered:
    records = []
    for number, line in enumerate(lines, first):
        if text := line.strip().removesuffix(","):
            if not isinstance(record := _decode(text, number, path), dict):
                raise InputError(f"{path.name} line {number} is not a JSON object; put one {{...}} on each line.")
            records.append((number, record))
    return records


def _decode(text: str, line: int, path: Path) -> Any:
    try:
        return DECODER.decode(text)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{path.name} line {line + error.lineno - 1}, column {error.colno}: not valid JSON at "
            f"{text[error.pos : error.pos + 20].partition(chr(10))[0]!r} ({error.msg}); remove any comment, code fence "
            "or comma before a closing bracket, or save the file again if it was cut short."
        ) from error
    except RecursionError as error:
        raise InputError(f"{path.name} line {line}: the JSON is nested too deeply; flatten it.") from error


def read_json(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    value = _decode(read_text(path), 1, path)
    records = list(_records(value, wanted))
    if not records and isinstance(value, dict):
        records = _keyed(value, wanted)
    keys = _keys(list({key: None for record in records for key in record}), wanted, path)
    numbered = enumerate(records, 1)
    while batch := list(islice(numbered, _BATCH_ROWS)):
        yield _frame(batch, keys, wanted)


def _records(value: Any, wanted: Wanted, depth: int = _WRAPPERS) -> Iterator[dict[str, Any]]:
    """The objects of a list, or of the fitting lists that objects wrap, as in {"data": {"items": [...]}}."""
    if isinstance(value, list):
        for item in value:
            if isinstance(item, dict):
                yield item
            elif isinstance(item, list):  # pages of results
                yield from (record for record in item if isinstance(record, dict))
    elif isinstance(value, dict) and depth:
        for inner in value.values():
            records = list(_records(inner, wanted, depth - 1))
            if records and wanted.satisfied(wanted.find(list({key: None for record in records for key in record}))):
                yield from records


def _keyed(value: dict[str, Any], wanted: Wanted) -> list[dict[str, Any]]:
    """The records of {id: record} or {id: list}. Any other object is itself a record."""
    key = next(iter(wanted.names.values()))[0]
    if all(isinstance(inner, dict) for inner in value.values()):
        return [{key: name} | inner for name, inner in value.items()]
    if wanted.listed and all(isinstance(inner, list) for inner in value.values()):
        if objects := [item for inner in value.values() for item in inner if isinstance(item, dict)]:
            return objects
        return [{key: name, wanted.names[wanted.listed][0]: inner} for name, inner in value.items()]
    return [value]


def _frame(records: Numbered, keys: Keys, wanted: Wanted) -> pl.DataFrame:
    columns = [pl.Series("row", [number for number, _ in records], pl.Int64)]
    for name, names in keys.items():
        values = [[record[key] for key in names if record.get(key) is not None] for _, record in records]
        firsts = [found[0] if found else None for found in values]
        if name == wanted.listed:
            firsts = firsts if len(names) == 1 else list(values)
            columns.append(pl.Series("items", [item_names(value) for value in firsts], _LIST))
            firsts = [None if isinstance(value, list | dict) else value for value in firsts]
        columns.append(pl.Series(name, [_text(value) for value in firsts], pl.String))
    return pl.DataFrame(columns)


def item_names(value: Any) -> list[str | None] | None:
    """The names in a list, or the keys of an object such as {"rock": 100}."""
    if isinstance(value, dict):
        value = [key for key, weight in value.items() if weight is not False]
    return [_name(item) for item in value] if isinstance(value, list) else None


def _text(value: Any) -> str | None:
    """A list, such as of paragraphs, becomes lines."""
    return "\n".join(filter(None, map(_name, value))) if isinstance(value, list) else _name(value)


def _name(value: Any) -> str | None:
    """The name in an object or in a pair such as ["rock", 100], or else the value itself."""
    while isinstance(value, dict | list | tuple):
        if isinstance(value, dict):
            value = [value[key] for key in ITEM_NAMES if key in value] or list(value.values())
        value = value[0] if value else None
    if isinstance(value, bool):
        return json.dumps(value)
    # Half an emoji is valid JSON, but not valid text.
    return None if value is None else re.sub("[\ud800-\udfff]", "", str(value))


def read_parquet(path: Path, wanted: Wanted) -> Iterator[pl.DataFrame]:
    with open(path, "rb") as file:
        packed = file.read(4) != b"PAR1"
    with open_bytes(path) as file:
        source = whole(file, path) if packed else path
    try:
        scan = pl.scan_parquet(source, glob=False, hive_partitioning=False)
        schema = scan.collect_schema()
        keys = _keys(schema.names(), wanted, path)
        columns = []
        for name, names in keys.items():
            cells = [_as_text(pl.col(key), schema[key]) for key in names if key in schema]
            several = len(cells) > 1 or (cells and isinstance(schema[names[0]], pl.List | pl.Array))
            if several:
                items = pl.concat_list(cells)
                columns.append(items.alias("items") if name == wanted.listed else items.list.join("\n").alias(name))
            elif cells:
                columns.append(cells[0].alias(name))
        scan = scan.select(columns).with_row_index("row", 1)
        for start in range(0, scan.select(pl.len()).collect().item(), 4 * _BATCH_ROWS):
            yield scan.slice(start, 4 * _BATCH_ROWS).collect()
    except pl.exceptions.PolarsError as error:
        reason = str(error).partition("\n")[0]
        raise InputError(f"{path.name} cannot be read as Parquet ({reason}); download or save it again.") from error


def _as_text(column: pl.Expr, kind: Any) -> pl.Expr:
    if isinstance(kind, pl.List | pl.Array):
        return column.cast(pl.List(kind.inner)).list.eval(_as_text(pl.element(), kind.inner))
    if isinstance(kind, pl.Struct):
        fields = kind.to_schema()
        name = next((key for key in ITEM_NAMES if key in fields), kind.fields[0].name)
        return _as_text(column.struct.field(name), fields[name])
    return column.cast(pl.String)
