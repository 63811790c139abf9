"""Quality as linked data: terms, IRIs and links to elsewhere. The short identifiers are those of qSKOS."""

import polars as pl

from kg.rdf.check.findings import rule
from kg.rdf.check.terms import DEFINED, MAPPINGS, RDF
from kg.rdf.check.vocabulary import A, B, Vocabulary, flipped, without

_LIKE_SKOS = r"^<https?://(www\.)?w3\.org/(2004/02/skos/core[#/]|2008/05/skos#)."  # with the usual slips


@rule("empty", "No SKOS", "error", "The file describes no concept, scheme or collection, and maps none.")
def no_skos(v: Vocabulary) -> pl.DataFrame:
    found = v.implied_concepts.height + v.implied_schemes.height + v.collections.height
    return pl.DataFrame({"found": [found]}).filter(found=0)


@rule("usr", "Undefined SKOS term", "error", "{a} is not a term of SKOS.")
def undefined_term(v: Vocabulary) -> pl.DataFrame:
    predicates = pl.DataFrame({"a": [f"<{name}>" for name in v.predicates]}, schema={"a": pl.String})
    terms = pl.concat([predicates, v.subjects, v.triples.select(a=B)])
    return terms.filter(A.str.contains(_LIKE_SKOS)).unique().filter(~A.str.strip_chars("<>").is_in(DEFINED))


@rule("iri", "Invalid IRI", "error", "{a} holds a space or another character that an IRI may not.")
def invalid_iri(v: Vocabulary) -> pl.DataFrame:
    terms = pl.concat([v.subjects, v.triples.select(a=B)]).filter(~A.str.starts_with("<<("))
    return terms.filter(A.str.contains(r'^<.*[\x00-\x20<>"{}|^`\\].*>$')).unique()


@rule("husv", "IRI is not HTTP", "warning", "{a} cannot be looked up on the web.")
def not_http(v: Vocabulary) -> pl.DataFrame:
    return v.subjects.filter(~A.str.contains(r"^(_:|<(?i:https?)://)"))


@rule("mol", "No outside link", "info", "{a} links to nothing on another host.")
def no_outside_link(v: Vocabulary) -> pl.DataFrame:
    stated = v.triples.filter(pl.col("p") != RDF + "type", B.str.starts_with("<http")).select(A, B)
    links = pl.concat([stated, flipped(v.skos(*MAPPINGS))])
    # Nearly every link stays on its subject's host: find that once for each subject, and compare prefixes.
    hosts = v.live.with_columns(host=A.str.extract(r"^(<[^/]*//[^/#?>]*[/#?>])").fill_null("_:"))
    return without(v.live, links.join(hosts, on="a").filter(~B.str.starts_with(pl.col("host"))))


RULES = (no_skos, undefined_term, invalid_iri, not_http, no_outside_link)
