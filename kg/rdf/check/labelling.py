"""Quality of labels, notes and notations. The identifiers are those of qSKOS."""

import polars as pl
from pyoxigraph import Literal

from kg.rdf.check.findings import rule
from kg.rdf.check.terms import NOTES, TITLES
from kg.rdf.check.vocabulary import A, Vocabulary, among, literals, without

TEXT, LANGUAGE = pl.col("text"), pl.col("language")


@rule("el", "Empty label", "error", "{a} has the blank label {literal}.")
def empty_label(v: Vocabulary) -> pl.DataFrame:
    return _labels_and_titles(v).filter(TEXT.str.strip_chars() == "")


@rule("ucil", "Unprintable character in a label", "error", "{a} has a control character in the label {literal}.")
def unprintable_label(v: Vocabulary) -> pl.DataFrame:
    return _labels_and_titles(v).filter(TEXT.str.contains(r"\p{Cc}"))


@rule("oilt", "Omitted or invalid language tag", "error", "{a} has {literal}, which needs a language tag such as @en.")
def bad_language_tag(v: Vocabulary) -> pl.DataFrame:
    notes = literals(v.skos(*NOTES)).filter(datatype="")  # a date or an XML fragment can have no tag
    texts = pl.concat(rows.select(A, "literal", LANGUAGE) for rows in (v.labels, notes))
    valid = [tag for tag in texts["language"].unique() if _is_language(tag)]
    return texts.filter(~LANGUAGE.is_in(pl.Series(valid, dtype=pl.String).implode())).unique()


@rule("ml", "Missing label", "error", "{a} has no {what}.")
def missing_label(v: Vocabulary) -> pl.DataFrame:
    preferred = v.labels.filter(kind="prefLabel")
    concepts = without(v.concepts, preferred).with_columns(what=pl.lit("prefLabel"))
    schemes = without(v.schemes, preferred, v.pairs(*TITLES)).with_columns(what=pl.lit("title or label"))
    return pl.concat([concepts, schemes])


@rule("anr", "Ambiguous notation", "error", "{all}: {problem} {notations}.")
def ambiguous_notation(v: Vocabulary) -> pl.DataFrame:
    """Each datatype is a system of notation of its own, and so is each scheme."""
    notations = literals(v.skos("notation").unique()).join(v.homes, on="a")
    found = {"all": A.unique().sort(), "notations": pl.col("literal").unique().sort()}
    ways = {
        "one concept has the notations": ["a", "datatype", "scheme"],
        "they share the notation": ["literal", "scheme"],
    }
    return pl.concat(
        notations.filter(pl.len().over(same) > 1).group_by(same).agg(**found).select(*found, problem=pl.lit(problem))
        for problem, same in ways.items()
    ).unique()


@rule("ol", "Overlapping labels", "warning", "{all} share the label {literal}.")
def overlapping_labels(v: Vocabulary) -> pl.DataFrame:
    same = ["text", "language", "scheme"]
    labels = v.labels.join(v.homes, on="a").with_columns(TEXT.str.to_lowercase())
    shared = labels.filter(pl.len().over(same) > 1).group_by(same).agg(pl.col("literal").min(), all=A.unique().sort())
    return shared.filter(pl.col("all").list.len() > 1).select("all", "literal").unique()


@rule("ncl", "No common language", "warning", "No language is on every concept; {language} is on {len} of {total}.")
def no_common_language(v: Vocabulary) -> pl.DataFrame:
    used = _languages(v)
    commonest = used.group_by(LANGUAGE).len().sort("len", LANGUAGE, descending=[True, False]).head(1)
    return commonest.with_columns(total=pl.lit(used["a"].n_unique())).filter(pl.col("len") < pl.col("total"))


@rule("ilc", "Incomplete language coverage", "info", "{a} has labels in {len} of the {total} languages: {languages}.")
def incomplete_languages(v: Vocabulary) -> pl.DataFrame:
    used = _languages(v)
    total = used["language"].n_unique()
    partial = used.filter(pl.len().over("a") < total).sort(LANGUAGE)
    return partial.group_by("a").agg(pl.len(), languages=LANGUAGE).with_columns(total=pl.lit(total))


@rule("uc", "Undocumented concept", "info", "{a} has no definition or note.")
def undocumented(v: Vocabulary) -> pl.DataFrame:
    return without(v.live, v.skos(*NOTES))


def _labels_and_titles(v: Vocabulary) -> pl.DataFrame:
    titles = among(v.pairs(*TITLES), pl.concat([v.concepts, v.schemes, v.collections]))
    return pl.concat(rows.select(A, "literal", TEXT) for rows in (v.labels, literals(titles.unique())))


def _languages(v: Vocabulary) -> pl.DataFrame:
    return among(v.labels.filter(LANGUAGE != "").select(A, LANGUAGE), v.live).unique()


def _is_language(tag: str) -> bool:
    """Is it well formed by BCP 47, with a language code rather than a language's name in front?

    >>> [_is_language(tag) for tag in ("en-gb", "x-mine", "english", "en_us", "")]
    [True, True, False, False, False]
    """
    try:
        Literal("", language=tag)
    except ValueError:
        return False
    return len(tag.partition("-")[0]) <= 3


RULES = (
    empty_label,
    unprintable_label,
    bad_language_tag,
    missing_label,
    ambiguous_notation,
    overlapping_labels,
    no_common_language,
    incomplete_languages,
    undocumented,
)
