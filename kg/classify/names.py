"""Find every article that a typed name could mean. `kg.classify.matching` chooses among them."""

import re
from collections.abc import Iterable, Iterator

import polars as pl

from kg.index.reader import Index
from kg.sources.examples import cleaned_name
from kg.sources.titles import QUALIFIER, unqualified

STRENGTH = {
    "title": 1.0,
    "redirect": 0.95,
    "spelling": 0.8,
    "qualifier": 0.7,
    "punctuation": 0.45,
    "plural": 0.45,
    "part of the name": 0.45,
    "longer title": 0.35,
    "other name in the lead": 0.35,
    "acronym": 0.3,
}
"""The ways in which a name can lead to an article, by how far each is trusted."""

_SHORTEST_PLURAL = 4  # "CS" is no plural of "C"
_ACRONYM = re.compile(r"[A-Z][A-Za-z]{1,6}[A-Z]")


def folded(text: pl.Expr) -> pl.Expr:
    """A name without case, accents, spaces and the punctuation that people vary.

    >>> pl.select(folded(pl.Series(["C#", "C Sharp", "C++", "Göta-Canal"]))).to_series().to_list()
    ['csharp', 'csharp', 'c++', 'gotacanal']
    """
    spelled = text.str.to_lowercase().str.normalize("NFKD").str.replace_many(["#", "♯", "--"], ["sharp", "sharp", "**"])
    return spelled.str.replace_all(r"[^\p{L}\p{N}\p{M}+*]|[\u0300-\u036f]", "")


def find_candidates(index: Index, names: Iterable[str], *, loosely: bool = True) -> pl.DataFrame:
    """example, title, how, strength, extra: each article that a name may mean, by the best way that leads to it.

    `extra` holds the words that a qualifier or a longer title adds to the name.
    Lists and disambiguation pages are left out. `loosely` adds the ways that read every title and lead.
    """
    typed = sorted(set(names))
    asked = pl.DataFrame(
        {"example": typed, "text": [index.site.title(cleaned_name(name)) for name in typed]},
        schema={"example": pl.String, "text": pl.String},
    )
    things = index.articles().filter(~pl.col("is_list"), ~pl.col("disambiguation"))
    known = pl.concat(
        [
            things.select("title", label="title", how=pl.lit("title")),
            index.redirects()
            .join(things.select(target="title"), on="target", how="semi")
            .select(title="target", label="title", how=pl.lit("redirect")),
        ]
    )
    as_typed = pl.concat(
        [asked, asked.with_columns(text=pl.Series([index.site.title(n) for n in typed], dtype=pl.String))]
    )
    exact = known.join(as_typed.lazy(), left_on="label", right_on="text").select("example", "title", "how").collect()
    found = [exact, _by_spelling(known, asked)]
    if loosely:
        unknown = asked.join(pl.concat(found, how="diagonal"), on="example", how="anti")
        found += [_by_longer_title(things, asked), _by_other_name(things, unknown)]
    return (
        pl.concat(found, how="diagonal")
        .with_columns(strength=pl.col("how").replace_strict(STRENGTH, return_dtype=pl.Float64))
        .sort("example", -pl.col("strength"), "title", "how", "extra")
        .unique(["example", "title"], keep="first", maintain_order=True)
    )


def _parts(name: str) -> Iterator[str]:
    """The names within a compound one.

    >>> list(_parts("Graphviz (DOT)")), list(_parts("Delphi/Object Pascal"))
    (['Graphviz ', 'DOT'], ['Delphi', 'Object Pascal'])
    """
    if len(parts := re.split(r"[()/]", name)) > 1:
        yield from filter(str.strip, parts)


def _by_spelling(known: pl.LazyFrame, asked: pl.DataFrame) -> pl.DataFrame:
    """Titles that read the same as the name or a part of it, with or without their qualifier."""
    spellings = pl.DataFrame(
        [
            (example, part, how)
            for example, text in asked.iter_rows()
            for part, how in [(text, None), (f"{text}s", "plural"), *((p, "part of the name") for p in _parts(text))]
        ],
        schema=dict.fromkeys(("example", "typed", "way"), pl.String),
        orient="row",
    )
    keys = spellings.with_columns(key=folded(pl.col("typed"))).filter(pl.col("key") != "")
    label, tail = pl.col("label"), f" ?{QUALIFIER}|, (.*)"
    readings = pl.concat(
        [
            known.select("title", "label", extra=pl.lit(None, pl.String), how=pl.lit("spelling")),
            known.filter(label.str.contains(r"\)$|, ")).select(
                "title", label.str.replace(tail, ""), extra=label.str.extract(QUALIFIER), how=pl.lit("qualifier")
            ),
        ]
    )
    typed_marks, marks = (pl.col(text).str.replace_all(r"[^!?@/&']", "") for text in ("typed", "label"))
    how = pl.coalesce("way", pl.when(typed_marks != marks).then(pl.lit("punctuation")), "how")
    return (
        readings.with_columns(key=folded(label))
        .join(keys.lazy(), on="key")
        .filter(pl.col("way").ne_missing("plural") | (pl.col("key").str.len_chars() > _SHORTEST_PLURAL))
        .select("example", "title", "extra", how=how)
        .collect(engine="streaming")
    )


def _by_longer_title(things: pl.LazyFrame, asked: pl.DataFrame) -> pl.DataFrame:
    """Titles such as "Assembly language" for "Assembly", and "Apache Groovy" for "Groovy"."""
    bare = unqualified(pl.col("title"))
    splits = (r"^(?<key>.+) (?<extra>\S+)$", r"^(?<key>.+) (?<extra>\S+ \S+)$", r"^(?<extra>\S+) (?<key>.+)$")
    mentioning = things.select("title").filter(
        pl.col("title").str.contains_any(asked["text"].to_list(), ascii_case_insensitive=True)
    )
    readings = pl.concat(
        mentioning.select("title", split=bare.str.extract_groups(split))
        .unnest("split")
        .select("title", "extra", key=folded(pl.col("key")))
        for split in splits
    )
    keys = asked.lazy().select("example", key=folded(pl.col("text")))
    return readings.join(keys, on="key").select("example", "title", "extra", how=pl.lit("longer title")).collect()


def _by_other_name(things: pl.LazyFrame, asked: pl.DataFrame) -> pl.DataFrame:
    """Titles whose initials spell the name, and articles that give it as another name before they define it."""
    acronyms = asked.filter(pl.Series([bool(_ACRONYM.fullmatch(text)) for text in asked["text"]], dtype=pl.Boolean))
    found = [pl.DataFrame(schema=dict.fromkeys(("example", "title", "how"), pl.String))]
    if acronyms.height:
        bare = unqualified(pl.col("title"))
        initials = (bare.str.replace_all(r"[^\p{Lu}]", ""), bare.str.replace_all(r"(\w)\w*\W*", "$1"))
        readings = pl.concat(
            things.filter(bare.str.contains(r"\W"), ~bare.str.contains(r"\p{Lu}{2}")).select(
                "title", key=letters.str.to_uppercase()
            )
            for letters in initials
        )
        keys = acronyms.lazy().select("example", key=pl.col("text").str.to_uppercase())
        found.append(readings.join(keys, on="key").select("example", "title", how=pl.lit("acronym")).collect())
    if asked.height:
        subject = pl.col("sentence").str.extract(r"^(.{1,200}?) (?:is|are|was|were) ")
        separators = r"[(),;:\"“”]|\b(?:or|also|formerly|originally|known as|called|abbreviated(?: as| to)?)\b"
        readings = (
            things.filter(pl.col("sentence").str.contains_any(asked["text"].to_list(), ascii_case_insensitive=True))
            .select("title", key=subject.str.replace(r"^In [^,]*,", "").str.replace_all(separators, "|").str.split("|"))
            .explode("key", empty_as_null=False)
            .with_columns(folded(pl.col("key")))
        )
        keys = asked.lazy().select("example", key=folded(pl.col("text"))).filter(pl.col("key") != "")
        how = pl.lit("other name in the lead")
        found.append(readings.join(keys, on="key").select("example", "title", how=how).collect())
    return pl.concat(found)
