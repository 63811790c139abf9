"""Take apart cells that hold several tags."""

import ast
import json
import logging
from contextlib import suppress

import polars as pl

from kg.errors import InputError

log = logging.getLogger(__name__)

# In this order, because a tag may hold a later one ("Mice, Inbred; Rats") but hardly an earlier one.
_SEPARATORS = ("\n", "\t", "|", ";", "；", ",", "，", "、")
_NAMED = {"space": " ", "tab": "\t", "newline": "\n"}
# A mark that is this much rarer than the commonest one is part of a few tags, not a separator.
_RARE = 0.1
_ANGLED = r"^(<[^<>]+>\s*)+$"
_BRACKETED = r"(?s)^(\[.*\]|\{.*\})$"
_LITERAL = r"""(?s)^\[\s*(["'].*)?\]$"""
_ITEM = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[^,\s][^,]*"""


def split_cells(cells: pl.Series, separator: str | None, *, repeated: bool, name: str) -> pl.Series:
    """Each cell as a list of tags. `repeated` says that documents take several rows, so most cells are one tag.

    >>> split_cells(pl.Series(["<c#><.net>", "<c>"]), None, repeated=False, name="posts.csv").to_list()
    [['c#', '.net'], ['c']]
    """
    cells = cells.str.strip_chars().replace("", None)
    if separator is None:
        if _share(cells, _ANGLED) > 0.5:
            return cells.str.extract_all("[^<>]+")
        listed = cells.str.contains(_BRACKETED if _share(cells, _BRACKETED) > 0.9 else _LITERAL).fill_null(False)
        if listed.any():
            others = split_cells(cells.clone().set(listed, None), None, repeated=repeated, name=name)
            return _literal_lists(cells).zip_with(listed, others)
        separator = _find_separator(cells.drop_nulls(), repeated, name)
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


def _find_separator(cells: pl.Series, repeated: bool, name: str) -> str:
    shares = {mark: _share(cells, pl.escape_regex(mark)) for mark in _SEPARATORS}
    most, spaced = max(shares.values()), _share(cells, " ")
    if most > (0.5 if repeated else _RARE * spaced):
        return next(mark for mark, share in shares.items() if share >= _RARE * most)
    if repeated or not spaced:
        return "none"
    # Tags combine freely, so there are fewer of them than combinations. Names of several words outnumber their cells.
    # In a small file it shows instead in words that also fill a cell alone.
    distinct = cells.unique()
    words = distinct.str.split(" ").explode()
    in_phrases = distinct.filter(distinct.str.contains(" ")).str.split(" ").explode()
    stand_alone = in_phrases.is_in(distinct.implode()).sum() >= len(in_phrases) / 2
    if words.n_unique() < len(distinct) or stand_alone or _share(cells, "^#") > 0.9:
        log.info(f'{name}: tags are taken to be separated by spaces; if not, set tags.separator to "none".')
        return "space"
    if spaced < _RARE:
        return "none"
    example = cells.filter(cells.str.contains(" "))[0]
    raise InputError(
        f'{name}: {example[:60]!r} may be one tag or several; set tags.separator to "none", "space" or the separator.'
    )


def _literal_lists(cells: pl.Series) -> pl.Series:
    """Lists as JSON, Python and PostgreSQL print them."""
    items = cells.str.slice(1).str.head(-1).str.extract_all(_ITEM)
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
