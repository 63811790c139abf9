"""Match tags to the articles about the same things, and bring back what those articles know.

A tag's name gives the candidates. What the tag's documents and neighbouring tags say chooses among them, and a tag
whose best candidate is weak, or is not clearly ahead of the next, stays unmatched.
"""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

import polars as pl

from kg.classify.names import find_candidates
from kg.graph import Taxonomy
from kg.index.facts import aliases
from kg.index.reader import Index
from kg.link.decisions import article_meant, is_outside
from kg.link.tag_context import context_scores
from kg.link.tag_hints import parent_hints
from kg.sources.corrections import Correction
from kg.sources.iris import page_name
from kg.sources.titles import unqualified
from kg.taxonomy.tags import TagProfile

# Ways from a name to an article that say "this is its name". The looser ones suit a list of known members, not tags.
_WAYS = {"title": 1.0, "redirect": 1.0, "spelling": 1.0, "qualifier": 1.0, "plural": 0.9}
_ABBREVIATION = 3  # letters; "ml" merged into machine-learning must not lead to the language ML
LEAST_SCORE = 0.5
LEAST_LEAD = 1.25
"""How many times better than the runner-up's the winner's context must fit."""

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class TagMatches:
    matches: pl.DataFrame
    """concept (its key), title, score, reason, definition, definition_source, aliases."""
    hints: pl.DataFrame
    """child, parent (concept numbers), strength, reason: the parents that the articles suggest."""
    language: str

    def enrich(self, taxonomy: Taxonomy) -> Taxonomy:
        """Give each matched tag its article, a definition if it has none, and the article's other names."""
        found = self.matches.select(key="concept", _article="title", _text="definition", _source="definition_source")
        undefined = pl.col("definition").is_null() & pl.col("_text").is_not_null()
        concepts = (
            taxonomy.concepts.join(found, on="key", how="left", maintain_order="left")
            .with_columns(
                article="_article",
                definition=pl.coalesce("definition", "_text"),
                definition_source=pl.when(undefined).then("_source").otherwise("definition_source"),
            )
            .drop("_article", "_text", "_source")
        )
        in_use = pl.concat([taxonomy.concepts["label"], taxonomy.labels["label"]]).str.to_lowercase().implode()
        labels = (
            self.matches.select("concept", label="aliases")
            .explode("label")
            .drop_nulls()
            .filter(~pl.col("label").str.to_lowercase().is_in(in_use), pl.col("label").is_unique())
            .with_columns(kind=pl.lit("alt"), language=pl.lit(self.language))
        )
        added = Taxonomy(labels=labels, matches=self.matches.select("concept", "title", "score", "reason"))
        return replace(taxonomy, concepts=concepts) + added


def match_tags(tags: TagProfile, index: Index, corrections: Sequence[Correction], language: str) -> TagMatches:
    chosen, refused = _decisions(tags, index, corrections)
    candidates = _candidates(tags, index).join(refused, on=["concept", "title"], how="anti", maintain_order="left")
    candidates = candidates.hstack(context_scores(candidates, tags, index, language))
    # If merged tags lead to different articles and none is ahead, the concept's own name decides.
    guessed = pl.concat([_winners(candidates), _winners(candidates.filter("own"))])
    chosen = chosen.join(refused, on=["concept", "title"], how="anti", maintain_order="left")
    matches = pl.concat([chosen, guessed]).unique("concept", keep="first", maintain_order=True).sort("concept")
    log.info(f"{len(matches):,} of {len(tags.vocabulary):,} tags are matched to articles.")
    keys = "tag/" + pl.Series(tags.vocabulary.names, dtype=pl.String).gather(matches["concept"])
    described = _described(matches, index).with_columns(concept=keys)
    return TagMatches(described, parent_hints(matches, tags.vocabulary, index), index.site.language)


def _candidates(tags: TagProfile, index: Index) -> pl.DataFrame:
    """concept, title, how, strength: the best way from any spelling of a tag to each article.

    `own` says that the preferred tag leads there.
    """
    names = tags.vocabulary.names
    usable = [(tag, n) for tag, n in tags.vocabulary.numbers.items() if tag == names[n] or len(tag) > _ABBREVIATION]
    spellings = pl.DataFrame(usable, ["tag", "concept"], orient="row").select(
        "concept", example=pl.col("tag").str.replace(r"^.*::?", ""), own=pl.col("tag").is_in(names)
    )
    sections = index.redirects().filter(pl.col("section").is_not_null())
    parts = sections.select(pl.col("title").str.to_lowercase().alias("lowered"), title="target").collect()
    return (
        find_candidates(index, spellings["example"].to_list(), loosely=False)
        .filter(pl.col("how").is_in(list(_WAYS)))
        .filter((pl.col("how") != "plural") | ~pl.col("title").str.contains(r"S( \(.*)?$"))  # HTTPS is not many HTTPs
        .with_columns(lowered=pl.col("example").str.to_lowercase().str.replace_all("[-_]", " "))
        .join(parts, on=["lowered", "title"], how="anti")  # a redirect to a section names another thing
        .join(spellings, on="example")
        .select(
            "concept",
            "title",
            "how",
            strength=pl.col("how").replace_strict(_WAYS, return_dtype=pl.Float64),
            own=pl.col("own").any().over("concept", "title"),
        )
        .sort("concept", "title", -pl.col("strength"), "how")
        .unique(["concept", "title"], keep="first", maintain_order=True)
    )


def _winners(candidates: pl.DataFrame) -> pl.DataFrame:
    """Keep each tag's best candidate if it is good and clearly ahead."""
    fit = pl.col("fit") * pl.col("strength")
    ranked = candidates.sort("concept", -fit, "title").with_columns(
        rival=fit.shift(-1).over("concept").fill_null(0.0), score=(pl.col("belief") * pl.col("strength")).round(3)
    )
    best = ranked.unique("concept", keep="first", maintain_order=True)
    shared = pl.when(pl.col("words") != "").then(", and the tag's context shares its words: " + pl.col("words"))
    return best.filter(pl.col("score") >= LEAST_SCORE, fit >= LEAST_LEAD * pl.col("rival")).select(
        "concept", "title", "score", reason=pl.format("The name fits ({}){}.", "how", shared.otherwise(pl.lit("")))
    )


def _decisions(tags: TagProfile, index: Index, corrections: Sequence[Correction]) -> tuple[pl.DataFrame, pl.DataFrame]:
    """The matches that the user made, and those that the user refused."""
    numbers = {tag.lower(): number for tag, number in tags.vocabulary.numbers.items()} | tags.vocabulary.numbers
    rows: dict[str, list[tuple[int, str, float, str]]] = {"link": [], "not-link": []}
    for correction in corrections:
        tag = correction.subject.removeprefix("tag/")
        number, name = numbers.get(tag, numbers.get(tag.lower())), article_meant(correction.object, index)
        if correction.action in rows and number is not None and name:
            title = _article(index, name)
            if title:
                rows[correction.action].append((number, title, 1.0, f"correction ({correction.place})"))
            elif correction.action == "link" and not is_outside(correction.object):
                log.warning(f"{correction.place} is skipped: the wiki has no article {correction.object!r}.")
    schema = {"concept": pl.Int64, "title": pl.String, "score": pl.Float64, "reason": pl.String}
    return pl.DataFrame(rows["link"], schema, orient="row"), pl.DataFrame(rows["not-link"], schema, orient="row")


def _article(index: Index, title: str) -> str | None:
    titles = index.redirects().filter(title=title).select("target").collect().to_series().append(pl.Series([title]))
    found = index.articles(titles).select("title").collect().to_series()
    return str(found[0]) if len(found) else None


def _described(matches: pl.DataFrame, index: Index) -> pl.DataFrame:
    articles = index.articles(matches["title"]).select("title", definition=pl.col("sentence").replace("", None))
    bare = unqualified(pl.col("title"))
    return (
        matches.lazy()
        .join(articles, on="title", how="left", maintain_order="left")
        .join(aliases(index, matches["title"]), on="title", how="left", maintain_order="left")
        .with_columns(
            definition_source=pl.lit(index.site.pages, pl.String) + page_name(pl.col("title")),
            aliases=pl.concat_list(bare, pl.col("aliases").fill_null([])).list.unique().list.sort(),
        )
        .collect()
    )
