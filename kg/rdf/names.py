"""The one place that mints an export's own IRIs."""

import re
from urllib.parse import quote

import polars as pl

from kg.graph import Graph

_PLAIN = r"\-._+(),!*':@&=;$"
_UNSAFE = re.compile(rf"[^\w{_PLAIN}]|^\.(?=\.?$)")


def segment(text: pl.Series) -> pl.Series:
    """Encode text as one segment of a path; different texts give different segments. "~" is kept for numbering.

    >>> segment(pl.Series(["c++", "c#", "ci/cd", "Émile Zola", ".."])).to_list()
    ['c++', 'c%23', 'ci%2Fcd', 'Émile%20Zola', '%2E.']
    """
    awkward = text.filter(text.str.contains(rf"[^A-Za-z0-9{_PLAIN}]|^\.\.?$")).unique()
    if awkward.is_empty():
        return text
    return text.replace(awkward, pl.Series([_UNSAFE.sub(_encoded, value) for value in awkward.to_list()]))


def _encoded(found: re.Match[str]) -> str:
    return {".": "%2E", "~": "%7E"}.get(found[0]) or quote(found[0], safe="")


def slug(text: pl.Series) -> pl.Series:
    """Like `segment`, with underscores for spaces."""
    return segment(text.str.replace_all(" ", "_", literal=True))


class Names:
    """Expressions that turn a column of keys, titles or ids into IRIs."""

    def __init__(self, graph: Graph) -> None:
        self.base = graph.scheme.base
        self._concepts = graph.taxonomy.concepts

    def own(self, path: str) -> pl.Expr:
        return pl.lit(self.base + path)

    def name(self, key: str) -> pl.Expr:
        """The last segment of a concept's IRI."""
        names = self._concepts["path"].str.strip_prefix("concept/")
        return pl.col(key).replace_strict(self._concepts["key"], names, return_dtype=pl.String)

    def concept(self, key: str) -> pl.Expr:
        iris = self.base + self._concepts["path"]
        return pl.col(key).replace_strict(self._concepts["key"], iris, return_dtype=pl.String)

    def owl_class(self, key: str) -> pl.Expr:
        return self.own("class/") + self.name(key)

    def entity(self, title: str) -> pl.Expr:
        return self.own("resource/") + self.slug(title)

    def document(self, id_: str) -> pl.Expr:
        return self.own("document/") + pl.col(id_).map_batches(segment, pl.String)

    def collection(self, label: str) -> pl.Expr:
        return self.own("collection/") + self.slug(label)

    def infobox_property(self, field: str) -> pl.Expr:
        """Ends in an XML name, as RDF/XML needs of a predicate."""
        name = pl.col(field).str.replace_all(r"(?:[^\p{L}\p{Nd}]|[ªµº])+", "_").str.replace(r"^(\d|$)", "_${1}")
        return self.own("property/") + name

    @staticmethod
    def slug(text: str) -> pl.Expr:
        return pl.col(text).map_batches(slug, pl.String)
