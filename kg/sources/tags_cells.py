"""Take apart cells that hold several tags."""

import ast
import json
import logging
from contextlib import suppress

import polars as pl

from kg.errors import InputError
from kg.sources.tables.records import DECODER, item_names

log = logging.getLogger(__name__)

# In this order, because a tag may hold a later one ("Mice, Inbred; Rats") but hardly an earlier one.
_SEPARATORS = ("\n", "\t", "|", ";", "；", ",", "，", "、")
_NAMED = {"space": " ", "tab": "\t", "newline": "\n"}
# A mark that is this much rarer than the commonest one is part of a few tags, not a separator.
_RARE = 0.1
_ANGLED = r"^(<[^<>]+>\s*)+$"
_WIKI_LINKS = r"""^(\[\[[^\[\]"'][^\[\]]*\]\][\s,;]*)+$"""
_BRACKETED = r"(?s)^(\[.*\]|\{.*\})$"
_LITERAL = r"""(?s)^\[\s*(["'].*)?\]$"""
_QUOTED = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
_ITEM = rf"{_QUOTED}|[^,\s][^,]*"
# Python's tuples and sets and R's vectors, and the ways in which they are empty.
_OTHER_LIST = r"""(?s)^(?:c?\((["'].*["'],?)\)|\{('.*')\}|\(\)|set\(\)|character\(0\))$"""
# A list of objects or of pairs, or an object.
_NESTED = rf"""^(?:\[\s*[\[({{]\s*["']|\{{\s*(?:{_QUOTED})\s*:)"""


def split_cells(cells: pl.Series, separator: str | None, *, repeated: bool, name: str) -> pl.Series:
    """Each cell as a list of tags. `repeated` says that documents take several rows, so most cells are one tag.

    >>> split_cells(pl.Series(["<c#><.net>", "<c>"]), None, repeated=False, name="posts.csv").to_list()
    [['c#', '.net'], ['c']]
    """
    cells = cells.str.strip_chars().replace("", None)
    if separator is not None:
        return _split(cells, separator)
    if _share(cells, _ANGLED) > 0.5:
        return cells.str.extract_all("[^<>]+")
    if _share(cells, _WIKI_LINKS) > 0.5:
        return _split(cells.str.replace_all(r"\[\[|\]\][\s,;]*", "\n"), "newline")
    if (nested := cells.str.contains(_NESTED).fill_null(False)).any():
        others = split_cells(cells.clone().set(nested, None), None, repeated=repeated, name=name)
        return _nested_lists(cells.clone().set(~nested, None), name).zip_with(nested, others)
    from_r = cells.str.starts_with('c("').any()  # which writes a single tag bare
    cells = cells.str.replace(_OTHER_LIST, "[${1}${2}]")
    listed = cells.str.contains(_BRACKETED if _share(cells, _BRACKETED) > 0.5 else _LITERAL).fill_null(False)
    if listed.any():
        others = split_cells(cells.clone().set(listed, None), "none" if from_r else None, repeated=repeated, name=name)
        return _literal_lists(cells).zip_with(listed, others)
    first, *further = _find_separators(cells.drop_nulls(), repeated, name)
    lists = _split(cells, first)
    for mark in further:
        lists = _split(cells, mark).zip_with((lists.list.len() == 1).fill_null(False), lists)
    return lists


def _split(cells: pl.Series, separator: str) -> pl.Series:
    if separator == "none":
        return pl.select(pl.when(cells.is_not_null()).then(pl.concat_list(cells))).to_series()
    separator = _NAMED.get(separator, separator)
    if len(separator) == 1 and cells.str.contains('"', literal=True).any():
        mark = pl.escape_regex(separator)
        return cells.str.extract_all(rf'\s*"[^"]+"\s*(?:{mark}|$)|[^{mark}]+').list.eval(
            pl.element().str.replace(rf'^\s*"([^"]+)"\s*{mark}?$', "$1")
        )
    return cells.str.split(separator)


def _share(cells: pl.Series, pattern: str) -> float:
    return int(cells.str.contains(pattern).sum()) / max(1, cells.count())


def _find_separators(cells: pl.Series, repeated: bool, name: str) -> list[str]:
    """The separator, and then those of the cells that lack it."""
    shares = {mark: _share(cells, pl.escape_regex(mark)) for mark in _SEPARATORS}
    most, spaced = max(shares.values()), _share(cells, " ")
    if most > (0.5 if repeated else _RARE * spaced):
        first, *later = (mark for mark, share in shares.items() if share >= _RARE * most)
        marks = [first, *(mark for mark in later if _stands_in(cells, mark, first))]
        commonest = max(shares, key=shares.__getitem__)
        if commonest not in marks and shares[first] < most / 2:
            raise InputError(
                f"{name}: most cells have {commonest!r}, but some have {first!r}; "
                "set tags.separator to the one that separates tags."
            )
        return marks
    if repeated or not spaced:
        return ["none"]
    # Tags combine freely, so there are fewer of them than combinations. Names of several words outnumber their cells.
    # In a small file it shows instead in words that also fill a cell alone.
    distinct = cells.unique()
    words = distinct.str.split(" ").explode()
    in_phrases = distinct.filter(distinct.str.contains(" ")).str.split(" ").explode()
    stand_alone = in_phrases.is_in(distinct.implode()).sum() >= len(in_phrases) / 2
    if words.n_unique() < len(distinct) or stand_alone or _share(cells, "^#") > 0.9:
        log.info(f'{name}: tags are taken to be separated by spaces; if not, set tags.separator to "none".')
        return ["space"]
    if spaced < _RARE:
        return ["none"]
    example = cells.filter(cells.str.contains(" "))[0]
    raise InputError(
        f'{name}: {example[:60]!r} may be one tag or several; set tags.separator to "none", "space" or the separator.'
    )


def _stands_in(cells: pl.Series, mark: str, usual: str) -> bool:
    """Whether some rows were typed with `mark` for `usual`: the two share no cell, and it parts recurring tags."""
    has_usual, pattern = cells.str.contains(usual, literal=True), pl.escape_regex(mark)
    if _share(cells.filter(has_usual), pattern) >= _RARE * _share(cells.filter(~has_usual), pattern):
        return False
    distinct = cells.unique()
    pieces = pl.DataFrame({"other": distinct.str.contains(pattern), "tag": distinct.str.replace_all(pattern, usual)})
    pieces = pieces.with_columns(pl.col("tag").str.split(usual)).explode("tag")
    recurs = pl.col("tag").str.strip_chars().is_duplicated()
    return bool(pieces.select(recurs.filter("other").mean()).item() >= 0.5)


def _nested_lists(cells: pl.Series, name: str) -> pl.Series:
    def parsed(cell: str) -> list[str | None] | None:
        for parse in (DECODER.decode, ast.literal_eval):
            with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
                return item_names(parse(cell))
        raise InputError(f"{name}: the list {cell[:60]!r} is cut short or is neither JSON nor Python; correct it.")

    return pl.Series([cell and parsed(cell) for cell in cells], dtype=pl.List(pl.String))


def _literal_lists(cells: pl.Series) -> pl.Series:
    """Lists as JSON, Python and PostgreSQL print them."""
    items = cells.str.slice(1).str.head(-1).str.extract_all(_ITEM)
    present = items.list.eval(pl.element().filter(~pl.element().is_in(["null", "None", "nan"])))
    items = present.zip_with(cells.str.contains(_LITERAL).fill_null(False), items)  # where tags are quoted
    distinct = items.explode().drop_nulls().unique()
    quoted = distinct.filter(distinct.str.contains("^[\"']"))
    return items.list.eval(pl.element().replace(quoted, pl.Series(map(_unquoted, quoted), dtype=pl.String)))


def _unquoted(item: str) -> str:
    if len(item) < 2 or item[0] != item[-1]:
        return item
    if "\\" in item:
        with suppress(ValueError, SyntaxError):  # then the backslash is only a backslash
            return str(json.loads(item) if item[0] == '"' else ast.literal_eval(item)).encode().decode()
    return item[1:-1]
