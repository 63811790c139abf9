"""The evidence about categories and edges. No feature names a word of any subject, so weights carry between subjects.

An edge's row holds its child's columns as they are, and its parent's with the prefix "parent_".
"""

from collections.abc import Mapping

import polars as pl

from kg.extract.lexicon import word_class
from kg.sources.titles import unqualified
from kg.taxonomy.categories.grammar import Grammar
from kg.taxonomy.categories.nouns import Noun

col = pl.col

_capital_head = ~col("leading") & col("written").str.contains(r"^\p{Lu}\p{Ll}")
_single = col("words").list.len() == 1
_usually_capital = col("upper") > col("lower")
_many = (col("plural") | col("mass")) & ~_capital_head
_common = col("written").str.contains(r"^\p{Ll}") | (col("leading") & (col("lower") > col("upper")))
_named = col("titled") | (_single & ~col("in_dictionary") & (col("lower") == 0))
_defines_one = (col("article") == col("name")) & (col("hypernyms").list.len() > 0) & ~col("generic")

SET = {
    "bias": pl.lit(1),
    "plural head": col("plural"),
    "mass noun": col("mass"),
    "capitalised head": _capital_head,
    "capitalised head before a preposition": _capital_head & col("linked") & col("plural"),
    "capitalised head names people often": _capital_head & col("plural") & col("person") & (col("upper") >= 3),
    "head is capitalised elsewhere": _usually_capital & ~col("written").str.contains(r"^\p{Ll}|\p{Lu}s$"),
    "unknown single word": _single & ~col("in_dictionary") & (col("lower") == 0),
    "title with a preposition": col("titled") & col("linked") & ~col("kin") & ~_capital_head,
    "starts with an article": col("name").str.contains(r"^The \p{Lu}") & ~_common,
    "qualifier names a parent": col("qualified"),
    "qualifier names a person or group": col("qualifier_realm").is_in(["person", "group"]),
    "name modifies its children": col("eponym") & col("plural"),
    "children cite it with its capitals": col("cited") & col("plural"),
    "a depiction": col("depiction"),
    "plural shared with kin": col("kin") & (col("plural") | col("mass")),
    "sorted into containers": col("sorted") | col("container"),
    "articles are what it says": (col("fitting") >= 2) & (col("fitting") >= 0.4 * col("defined")),
    "articles are something else": (col("defined") >= 5) & (col("fitting") == 0) & col("usual").is_null(),
    "main article is one thing": _defines_one & (col("titled") | ~_many | (_single & (col("lower") == 0))),
}
"""Does a category name a set of things?"""

_same_head = col("head") == col("parent_head")
_in_child = col("words").list.contains(col("parent_head")) & ~_same_head
_in_parent = col("parent_words").list.contains(col("head")) & ~_same_head
_shared = col("shared").cast(pl.Float32)
_covers_parent = _shared >= col("parent_words").list.len()
_keeps_modifiers = (_shared > 0) & (_shared >= col("parent_words").list.len() - 1) & ~_same_head & ~_in_child
_parent_is = pl.concat_list("parent_head", "parent_usual").list.drop_nulls()

SUBCLASS = {
    "bias": pl.lit(1),
    "same head": _same_head,
    "head ends with the parent's": col("head").str.ends_with(col("parent_head")) & ~_same_head,
    "parent's head is a modifier": _in_child,
    "is about the parent": _in_child & _covers_parent,
    "head modifies the parent": _in_parent,
    "keeps the parent's modifiers": _keeps_modifiers,
    "heads often meet": col("meetings").log1p() * ~_same_head,
    "heads meet one way": (col("meetings") - col("reversed")).sign() * ~_same_head,
    "a kind of it in WordNet": col("kind_of") & ~_same_head,
    "a wider word in WordNet": col("wider") & ~col("kind_of"),
    "another realm in WordNet": col("foreign"),
    "parent is a mass noun": col("parent_mass") & ~_same_head,
    "child is a mass noun": col("mass") & ~_same_head,
    "parent holds subjects": col("parent_kinds") & ~_same_head,
    "only one names people": col("person") != col("parent_person"),
    "both name people": col("person") & col("parent_person"),
    "another parent has its head": col("kin_above") & ~_same_head,
    "parent's children share its head": col("parent_alike") * ~_same_head,
    "parent's children are subjects": col("parent_subjects") * ~_same_head,
    "parent sorts categories": col("parent_container") & ~_same_head,
    "articles are the parent's kind": _parent_is.list.contains(col("usual")) & col("usual").is_not_null(),
    "articles are another kind": (col("usual") != col("parent_usual")) & ~_same_head,
    "no article is called what the parent's are": (col("defined") >= 3)
    & col("parent_literal")
    & ~(col("called").list.contains(col("parent_head")) | _same_head | col("kind_of")),
}
"""Is a set a subset of its parent set?"""

INSTANCE = {
    "bias": pl.lit(1),
    "capitalised": col("titled"),
    "unknown single word": _single & ~col("in_dictionary") & (col("lower") == 0),
    "single word": _single,
    "head is capitalised elsewhere": _usually_capital,
    "common noun": _common,
    "abstract noun": col("abstract") & ~col("titled"),
    "an activity or idea in WordNet": col("realm").is_in(["doing", "thought"]) & ~col("titled"),
    "a common noun of another realm": col("foreign") & _common & ~col("parent_kinds"),
    "a kind of it in WordNet": col("kind_of") & ~_same_head,
    "a depiction": col("depiction"),
    "starts with a date": col("name").str.contains(r"^\d{2,4}(?:s|th|st|nd|rd)?[ -]\p{Ll}"),
    "common noun with a preposition": col("linked") & _common,
    "same head": _same_head,
    "qualifier is the parent's head": col("qualifier") == col("parent_head"),
    "parent's head is a modifier": _in_child,
    "shares the parent's modifiers": (_shared > 0) & ~_same_head & ~_in_child & _common,
    "parent is named after it": _shared >= col("words").list.len(),
    "parent holds subjects": col("parent_kinds"),
    "subject in a set of subjects": col("parent_kinds") & (_common | col("abstract")),
    "share of parents that are sets": col("sets_above"),
    "parent is narrow": (col("parent_words").list.len().cast(pl.Float32)).clip(1, 4).log(),
    "parent's children are names": col("parent_names"),
    "parent's children are subjects": col("parent_subjects"),
    "name modifies its children": col("eponym"),
    "children share its head": col("kin") & _common,
    "main article is the parent's kind": col("hypernyms").list.set_intersection(_parent_is).list.len() > 0,
    "main article is filed in the parent": col("categories").list.contains(col("parent_name")),
    "main article is generic": col("generic"),
}
"""Is the one thing that a category is about a member of its parent set?"""

PARENT_COLUMNS = (
    *("name", "head", "words", "mass", "person", "container", "kinds", "usual"),
    *("alike", "subjects", "names", "literal"),
)


def add_context(
    names: pl.DataFrame, edges: pl.DataFrame, capitals: pl.DataFrame, nouns: Mapping[str, Noun], grammar: Grammar
) -> pl.DataFrame:
    """Add to each category what its parents, its children and the wiki's other names say about it.

    `edges` holds row numbers of `names`, as `low` and `high`.
    """
    dictionary = pl.Series(list(word_class(grammar.language, "noun")), dtype=pl.String)
    realms = {word: noun.realm for word, noun in nouns.items()}
    nodes = (
        names.with_columns(word=col("written").str.to_lowercase())
        .join(capitals, on="word", how="left", maintain_order="left")
        .with_columns(
            upper=col("upper").fill_null(0) * (not grammar.capital_nouns),
            lower=col("lower").fill_null(0),
            in_dictionary=col("head").is_in(dictionary.implode()) | dictionary.is_empty(),
            realm=col("head").replace_strict(realms, return_dtype=pl.String),
            qualifier_realm=col("qualifier").replace_strict(realms, return_dtype=pl.String),
            kinds=col("head").is_in(sorted(grammar.kinds)),
        )
        .with_columns(many=_many, named=_named, person=col("realm") == "person")
        .with_row_index("row")
    )
    stem = unqualified(col("name"))
    counts = col("fitting", "defined")
    slim = nodes.lazy().select(
        "row", "head", "qualifier", "many", "named", "container", "plural", "linked", counts, stem=stem
    )
    pairs = (
        edges.lazy().join(slim, left_on="low", right_on="row").join(slim, left_on="high", right_on="row", suffix="_up")
    )
    # "Mayors of Athens" and "States of the United States" show that the parent's capitals are its own.
    cites = col("stem").str.ends_with(" " + col("stem_up")) & col("linked")
    same = (col("head") == col("head_up")) & ~cites
    above = pairs.group_by(row="low").agg(
        kin_above=(same & (col("plural") == col("plural_up"))).any(),
        qualified=((col("qualifier") == col("head_up")) & col("plural_up")).any(),
        sets_above=col("many_up").mean(),
    )
    below = pairs.group_by(row="high").agg(
        alike=same.sum() / (pl.len() + 1),
        names=(col("named") & ~col("many")).sum() / (pl.len() + 1),
        subjects=(~col("named") & ~col("many")).sum() / (pl.len() + 1),
        fitting_below=(col("fitting") * same).sum(),
        defined_below=(col("defined") * same).sum(),
        cited=cites.any(),
        sorted=(same & col("container")).any(),
        eponym=(col("stem").str.starts_with(col("stem_up") + " ") & ~same & ~col("container")).any(),
    )
    # Articles say "is a language" or "is a film", but hardly "is a work": only a literal head can be missed in them.
    fitting, defined = (col(name) + col(f"{name}_below").fill_null(0) for name in ("fitting", "defined"))
    context = above.join(below, on="row", how="full", coalesce=True).collect(engine="streaming")
    return (
        nodes.join(context, on="row", how="left", maintain_order="left")
        .with_columns(
            col("kin_above", "qualified", "sorted", "eponym", "cited").fill_null(False),
            col("sets_above", "alike", "names", "subjects").fill_null(0),
        )
        .with_columns(kin=col("kin_above") | (col("alike") > 0), literal=(fitting >= 2) & (2 * fitting >= defined))
        .drop("row", "word", "fitting_below", "defined_below")
    )


def compare_heads(nodes: pl.DataFrame, edges: pl.DataFrame, nouns: Mapping[str, Noun]) -> pl.DataFrame:
    """Add to each edge how many others join the same two heads, how many do so upside down, and what WordNet says."""
    edges = edges.with_columns(a=nodes["head"].gather(edges["low"]), b=nodes["head"].gather(edges["high"]))
    pairs = edges.group_by("a", "b").agg(col("low").len().cast(pl.Float32).alias("count"))
    looked_up = [(nouns[a], nouns[b]) for a, b in pairs["a", "b"].iter_rows()]
    pairs = pairs.with_columns(
        kind_of=pl.Series([a.is_kind_of(b) for a, b in looked_up], dtype=pl.Boolean),
        wider=pl.Series([b.is_kind_of(a) for a, b in looked_up], dtype=pl.Boolean),
        foreign=pl.Series([a.is_foreign_to(b) for a, b in looked_up], dtype=pl.Boolean),
    ).join(pairs.select(a="b", b="a", reversed="count"), on=["a", "b"], how="left")
    pairs = pairs.with_columns(col("reversed").fill_null(0), meetings=col("count") - 1)
    return edges.join(pairs, on=["a", "b"], how="left", maintain_order="left").drop("a", "b", "count")


def edge_rows(nodes: pl.DataFrame, edges: pl.DataFrame) -> pl.DataFrame:
    """Lay each edge's child and parent side by side."""
    parents = nodes.select(col(*PARENT_COLUMNS).name.prefix("parent_"))[edges["high"]]
    rows = nodes[edges["low"]].with_columns(*parents, *edges["meetings", "reversed", "kind_of", "wider", "foreign"])
    return rows.with_columns(shared=col("words").list.set_intersection("parent_words").list.len())


def values(rows: pl.DataFrame, features: dict[str, pl.Expr]) -> pl.DataFrame:
    """Evaluate the features as numbers; what is unknown is 0."""
    numbers = {name: feature.cast(pl.Float64).fill_null(0) for name, feature in features.items()}
    return rows.lazy().select(pl.int_range(pl.len()).alias("row"), **numbers).drop("row").collect()
