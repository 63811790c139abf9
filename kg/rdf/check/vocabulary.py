"""A file's triples seen as SKOS: what is stated, and what follows from it. Pairs are tables with columns `a`, `b`."""

from collections import defaultdict
from functools import cached_property

import polars as pl

from kg.rdf.check.hierarchy import Hierarchy, groups
from kg.rdf.check.terms import LABELS, MAPPINGS, OWL, RDF, RDFS, RELATIONS, SKOS, SPECIALISED, XL

A, B = pl.col("a"), pl.col("b")


def flipped(pairs: pl.DataFrame) -> pl.DataFrame:
    return pairs.select(a=B, b=A)


def unordered(pairs: pl.DataFrame) -> pl.DataFrame:
    """Return each pair once, whichever way round it was given."""
    return pairs.select(a=pl.min_horizontal(A, B), b=pl.max_horizontal(A, B)).unique()


def ends(pairs: pl.DataFrame) -> pl.DataFrame:
    return pl.concat([pairs.select(A), pairs.select(a=B)])


def among(rows: pl.DataFrame, others: pl.DataFrame, column: str = "a") -> pl.DataFrame:
    """Keep the rows whose `column` is in the column `a` of the others."""
    return rows.join(others, left_on=column, right_on="a", how="semi")


def without(rows: pl.DataFrame, *others: pl.DataFrame) -> pl.DataFrame:
    """Keep the rows whose `a` is in none of the others."""
    return rows.join(pl.concat([other.select(A) for other in others]), on="a", how="anti")


def literals(pairs: pl.DataFrame) -> pl.DataFrame:
    """Keep the rows where `b` is a literal, as `literal`, and add its `text`, `language` and `datatype`."""
    suffix = B.str.replace(r'^"(?:[^"\\]|\\.)*"', "")
    # Canonical N-Triples escapes a string just as JSON does.
    text = B.str.strip_suffix(suffix).str.json_decode(pl.String)
    tag = suffix.str.extract(r"^@(.*?)(?:--(?:ltr|rtl))?$").str.to_lowercase().fill_null("")
    datatype = suffix.str.extract(r"^\^\^(.*)").fill_null("")
    rows = pairs.filter(B.str.starts_with('"'))
    return rows.with_columns(text=text, language=tag, datatype=datatype).rename({"b": "literal"})


class Vocabulary:
    def __init__(self, triples: pl.DataFrame) -> None:
        self.triples = triples
        parts = triples.partition_by("p", as_dict=True, include_key=False)
        self._stated = {key[0]: pairs for key, pairs in parts.items()}
        self._none = triples.clear().drop("p")
        self._special = defaultdict(list)
        declared = [self._stated.get(RDFS + name, self._none) for name in ("subClassOf", "subPropertyOf")]
        for special, general in (*SPECIALISED, *pl.concat(declared).select(pl.all().str.strip_chars("<>")).rows()):
            self._special[general].append(special)

    @property
    def predicates(self) -> list[str]:
        return list(self._stated)

    def pairs(self, *predicates: str) -> pl.DataFrame:
        """Return what is stated with these predicates, or with their subproperties outside SKOS."""
        found = (self._stated[name] for name in self._and_special(*predicates) if name in self._stated)
        return pl.concat([self._none, *found])

    def skos(self, *names: str) -> pl.DataFrame:
        return self.pairs(*(SKOS + name for name in names))

    def typed(self, name: str) -> pl.DataFrame:
        """Return what is said to be of this SKOS class or of a subclass."""
        classes = [f"<{iri}>" for iri in self._and_special(SKOS + name)]
        return self.pairs(RDF + "type").filter(B.is_in(classes)).select(A)

    def _and_special(self, *terms: str) -> list[str]:
        """SKOS's own subproperties are left to the rules, so a copy of its ontology in the file changes nothing."""
        found, queue = set(terms), list(terms)
        for term in queue:
            for special in self._special.get(term, ()):
                if special not in found and (not special.startswith(SKOS) or (special, term) in SPECIALISED):
                    found.add(special)
                    queue.append(special)
        return queue

    def either_way(self, forward: str, backward: str) -> pl.DataFrame:
        return pl.concat([self.skos(forward), flipped(self.skos(backward))]).unique()

    @cached_property
    def subjects(self) -> pl.DataFrame:
        return self.triples.select(A.unique())

    @cached_property
    def broader(self) -> pl.DataFrame:
        return self.either_way("broader", "narrower")

    @cached_property
    def transitive(self) -> pl.DataFrame:
        return self.either_way("broaderTransitive", "narrowerTransitive")

    @cached_property
    def hierarchy(self) -> Hierarchy:
        return Hierarchy(self.broader)

    @cached_property
    def whole_hierarchy(self) -> Hierarchy:
        """Everything that implies skos:broaderTransitive."""
        more = pl.concat([self.transitive, self.either_way("broadMatch", "narrowMatch")])
        return Hierarchy(pl.concat([self.broader, more]).unique()) if more.height else self.hierarchy

    @cached_property
    def tops(self) -> pl.DataFrame:
        return self.either_way("topConceptOf", "hasTopConcept")

    @cached_property
    def in_scheme(self) -> pl.DataFrame:
        return pl.concat([self.skos("inScheme"), self.tops]).unique()

    @cached_property
    def linked(self) -> pl.DataFrame:
        """Both ends of each semantic relation other than a mapping."""
        return ends(self.skos(*RELATIONS)).unique()

    @cached_property
    def implied_concepts(self) -> pl.DataFrame:
        """All that SKOS takes to be a concept, in this file or outside it."""
        return pl.concat([self.typed("Concept"), self.linked, ends(self.skos(*MAPPINGS)), self.tops.select(A)]).unique()

    @cached_property
    def implied_schemes(self) -> pl.DataFrame:
        return pl.concat([self.typed("ConceptScheme"), self.in_scheme.select(a=B)]).unique()

    @cached_property
    def collections(self) -> pl.DataFrame:
        return pl.concat([self.typed("Collection"), self.skos("member", "memberList").select(A)]).unique()

    @cached_property
    def concepts(self) -> pl.DataFrame:
        """The concepts that this file describes; the ends of a mapping may be described elsewhere."""
        placed = among(pl.concat([self.linked, self.tops.select(A)]), self.subjects)
        return pl.concat([self.typed("Concept"), placed]).unique()

    @cached_property
    def schemes(self) -> pl.DataFrame:
        return among(self.implied_schemes, self.subjects)

    @cached_property
    def live(self) -> pl.DataFrame:
        return without(self.concepts, self.pairs(OWL + "deprecated").filter(B.str.contains(r'^"(true|1)"')))

    @cached_property
    def homes(self) -> pl.DataFrame:
        """Each live concept with each of its schemes as `scheme`, which is "" if it names none."""
        placed = self.live.join(self.in_scheme.rename({"b": "scheme"}), on="a", how="left")
        return placed.fill_null(self.schemes.item() if self.schemes.height == 1 else "")

    @cached_property
    def collected(self) -> pl.DataFrame:
        """The members of collections, ordered ones too."""
        cells = groups(self.pairs(RDF + "rest").filter(f"<{RDF}nil>" != B))
        heads = self.skos("memberList").select(a=B)
        lists = cells.join(among(cells, heads), on="group", how="semi").select(A)
        listed = among(self.pairs(RDF + "first"), pl.concat([heads, lists]))
        return pl.concat([self.skos("member"), listed]).select(a=B)

    @cached_property
    def labels(self) -> pl.DataFrame:
        """The `literals` of each `kind` of label, SKOS-XL's too."""
        forms = self.pairs(XL + "literalForm").rename({"a": "label"})
        kinds = (
            pl.concat(
                [self.skos(kind), self.pairs(XL + kind).rename({"b": "label"}).join(forms, on="label").drop("label")]
            ).with_columns(kind=pl.lit(kind))
            for kind in LABELS
        )
        return literals(pl.concat(kinds)).unique(["a", "kind", "text", "language"], keep="first")

    @cached_property
    def merged(self) -> "Vocabulary":
        """The same triples with one name for resources that are owl:sameAs each other."""
        same = groups(self.pairs(OWL + "sameAs").filter(~B.str.starts_with('"')))
        # The name kept is one that the file says most about, and never a term of SKOS itself.
        same = same.filter(~A.str.starts_with(f"<{SKOS}"))
        if same.is_empty():
            return self
        same = same.join(self.triples.group_by("a").len(), on="a", how="left").fill_null(0)
        same = same.sort("len", "a", descending=[True, False]).with_columns(name=A.first().over("group"))
        return Vocabulary(self.triples.with_columns(pl.col("a", "b").replace(same["a"], same["name"])))
