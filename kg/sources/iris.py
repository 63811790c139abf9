"""A title as each service writes it in an IRI. IRIs are compared as strings, so only the exact encoding joins."""

import re
from collections.abc import Callable
from string import ascii_letters, digits
from urllib.parse import quote, unquote

import polars as pl

WIKIDATA = "http://www.wikidata.org/entity/"
ITEM = r"Q[1-9][0-9]*"
DBPEDIA_RESOURCE = re.compile(r"http://(?:([a-z-]+)\.)?dbpedia\.org/resource/")
"""The namespace of any edition; its group is the edition, absent for English."""

# The Wikipedias that DBpedia's generic extraction covers (dbpedia/marvin-config, extraction.generic.properties).
_EDITIONS = (
    "af als am an ar arz ast az azb ba bar bat-smg be bg bn bpy br bs bug ca cdo ce ceb ckb cs cv cy da de el eml eo "
    "es et eu fa fi fo fr fy ga gd gl gu he hi hr hsb ht hu hy ia id ilo io is it ja jv ka kk kn ko ku ky la lb li lmo "
    "lt lv mai mg mhr min mk ml mn mr mrj ms my mzn nap nds ne new nl nn no oc or os pa pl pms pnb pt qu ro ru sa sah "
    "scn sco sd sh si simple sk sl sq sr su sv sw ta te tg th tl tr tt uk ur uz vec vi vo wa war wuu xmf yi yo zh "
    "zh-min-nan zh-yue"
)

# What DBpedia escapes, and the rest of what RFC 3987 keeps out of a path: private use, specials and non-characters.
_NOT_IN_DBPEDIA = (
    r'["#%<>?\[\\\]^`{|}\x00-\x1f\x7f-\x9f\ue000-\uf8ff\ufdd0-\ufdef\ufff0-\uffff'
    + "".join(rf"\U{plane:04x}fffe\U{plane:04x}ffff" for plane in range(1, 15))
    + r"\U000e0000-\U000e0fff\U000f0000-\U0010ffff]"
)
_KEPT_IN_PAGE = ascii_letters + digits + "_.-;@$!*(),/~:"  # as MediaWiki's wfUrlencode


def dbpedia_namespace(edition: str | None) -> str | None:
    """Return what the DBpedia IRIs of a Wikipedia's pages start with; None if DBpedia does not cover that wiki.

    >>> dbpedia_namespace("de"), dbpedia_namespace("ltg")
    ('http://de.dbpedia.org/resource/', None)
    """
    if edition == "en":
        return "http://dbpedia.org/resource/"
    return f"http://{edition}.dbpedia.org/resource/" if edition in _EDITIONS.split() else None


def dbpedia_name(title: pl.Expr) -> pl.Expr:
    """Return the part of a DBpedia IRI after /resource/.

    >>> pl.select(dbpedia_name(pl.lit("Émile's 100% C++"))).item()
    "Émile's_100%25_C++"
    """
    return _encoded(title, _NOT_IN_DBPEDIA, _escape_for_dbpedia)


def page_name(title: pl.Expr) -> pl.Expr:
    """Return the part of a page's URL after /wiki/, which is also how Wikidata writes its sitelinks.

    >>> pl.select(page_name(pl.lit("Émile's 100% C++"))).item()
    '%C3%89mile%27s_100%25_C%2B%2B'
    """
    return _encoded(title, f"[^{re.escape(_KEPT_IN_PAGE)}]", _escape_for_page)


def _encoded(title: pl.Expr, unsafe: str, escape: Callable[[pl.Series], pl.Series]) -> pl.Expr:
    """Most names need no escape, so only those with an unsafe character pay for one."""

    def encode(names: pl.Series) -> pl.Series:
        rows = names.str.contains(unsafe).arg_true()
        return names if rows.is_empty() else names.clone().scatter(rows, escape(names.gather(rows)))

    return title.str.replace_all(" ", "_", literal=True).map_batches(encode, pl.String, is_elementwise=True)


def _escape_for_dbpedia(names: pl.Series) -> pl.Series:
    return pl.Series([re.sub(_NOT_IN_DBPEDIA, lambda found: quote(found[0]), name) for name in names])


def _escape_for_page(names: pl.Series) -> pl.Series:
    every_byte_escaped = names.str.encode("hex").str.to_uppercase().str.replace_all("..", "%${0}")
    return every_byte_escaped.str.replace_many({f"%{ord(kept):02X}": kept for kept in _KEPT_IN_PAGE})


def title_of(name: str) -> str:
    """Undo either encoding.

    >>> title_of("100%25_Love")
    '100% Love'
    """
    return unquote(name).replace("_", " ")
