"""Read a tagged collection, in any of the shapes that people keep one in."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

import polars as pl

from kg.errors import InputError
from kg.settings.tags import TagSettings
from kg.sources.corpus import Corpus
from kg.sources.tables import Wanted, file_format, read_batches, tidy
from kg.sources.tables.columns import empty
from kg.sources.tables.opening import SAMPLE, open_text
from kg.sources.tags_cells import split_cells
from kg.sources.tags_spool import Spool

_THINGS = ("document", "doc", "item", "post", "question", "article", "project", "product", "movie", "book", "resource")
_TAGGED = (*_THINGS, "bookmark", "entity", "entry", "image", "note", "object", "page", "photo", "taggable", "video")
_REFERENCES = tuple(f"{thing}_id" for thing in _TAGGED)
USUAL_NAMES = {
    "id": (
        *("id", "_id", *_REFERENCES, "identifier", "key", "uuid", "doi", "isbn"),
        *("url", "uri", "link", "href", "slug", "path", "file", "package", "repo", "repository", *_THINGS),
    ),
    "title": ("title", "name", "full_name", "headline", "document_title"),
    "text": ("text", "description", "body", "abstract", "content", "summary", "abstract_note", "excerpt", "readme"),
    "tags": (
        *("tags", "tag", "topics", "keywords", "labels", "tag_name", "tag_names", "tag_list", "hashtags"),
        *("author_keywords", "manual_tags", "repository_topics", "subjects", "categories", "genres", "terms"),
        *("keyword", "topic", "label", "category", "subject", "genre"),
    ),
}
# Pairs of tags grow with the square of this. Real documents stay under a few hundred.
MAX_TAGS = 2_000
# Anything longer is running text, from the wrong column or under the wrong separator.
MAX_TAG_LENGTH = 1_000
# With this many rows to a document, the file has one tag a row; a few repeated rows do not make it so.
_REPEATED = 1.2
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&nbsp;": " ", "&amp;": "&"}

log = logging.getLogger(__name__)


def read_corpus(settings: TagSettings) -> Corpus:
    """Read the file once. Rows with the same id are one document, which has the tags of them all."""
    path = settings.file
    if path is None:
        raise InputError("No tagged collection is given; name one with --tags.")
    if file_format(path) != "xml":
        return _assemble(read_batches(path, _wanted(settings)), path, settings)
    with open_text(path) as file:
        if "<mediawiki" in file.read(SAMPLE):
            raise InputError(f"{path.name} is a wiki's dump, not a tagged collection; give it with --wiki.")
    from kg.sources.stackexchange import Posts

    posts = Posts(path)
    corpus = _assemble(posts, path, settings)
    return replace(corpus, definitions=posts.definitions())


def _wanted(settings: TagSettings) -> Wanted:
    given = {column: name for column in USUAL_NAMES if (name := getattr(settings, f"{column}_column"))}
    names = {column: (given[column],) if column in given else usual for column, usual in USUAL_NAMES.items()}
    names["owner"] = _REFERENCES  # the document, in a join table whose rows have an id of their own
    options = " or ".join(f"tags.{column}_column" for column in given or ["tags"])
    return Wanted(names, [*given, "tags"], f"name the right one with --set {options}=NAME", listed="tags")


def _assemble(batches: Iterable[pl.DataFrame], path: Path, settings: TagSettings) -> Corpus:
    spool, parts, count = Spool(), [], 0
    for batch in batches:
        texts = _texts(batch).with_row_index("place", count)
        said = pl.when(texts["worded"]).then(pl.coalesce("title", pl.col("text").str.head(200)).hash())
        named = tidy(pl.col("^(id|owner|title)$"))
        parts.append(batch.select(named, "tags", "items", "row", worded=texts["worded"], said=said))
        spool.add(texts.filter("worded").drop("worded"))
        count += batch.height
    if not count:
        raise empty(path)
    rows = _identified(pl.concat(parts), guessed=not settings.id_column)
    del parts
    documents, numbers = _documents(rows)
    rows = rows.with_columns(document=numbers)
    taggings = _taggings(rows, settings.separator, path)
    if not rows["worded"].any() and taggings["document"].is_unique().all():
        remedy = "name the documents' column with --set tags.id_column=NAME, or set tags.separator."
        if not rows["named"].any():
            raise InputError(f"{path.name} has one tag a row, but nothing says which rows belong together; {remedy}")
        log.warning(
            f"{path.name}: no document has two tags or any text, so only names count. If that is wrong, {remedy}"
        )
    # Of a document's rows, the first with text speaks for it.
    speaker = pl.col("worded") & pl.when("worded").then("document").is_first_distinct()
    owners = rows.select(pl.when(speaker).then("document")).to_series().rechunk()

    def stream() -> Iterator[pl.DataFrame]:
        return (batch.select(document=owners.gather(batch["place"]), text="text").drop_nulls() for batch in spool)

    return Corpus(path.name, documents, taggings, stream)


def _texts(batch: pl.DataFrame) -> pl.DataFrame:
    text = batch["text"]
    if (marked := text.str.starts_with("<")).any():
        words = text.str.replace_all(r"(?s)<pre\b.*?</pre>|</?[a-zA-Z][^<>]*>", " ").str.replace_many(_ENTITIES)
        text = words.zip_with(marked.fill_null(False), text)
    joined = batch.select(text=pl.concat_str("title", text, separator="\n", ignore_nulls=True))
    return joined.with_columns(worded=pl.col("text").str.contains(r"\S"))


def _identified(rows: pl.DataFrame, *, guessed: bool) -> pl.DataFrame:
    """Give every row an id. Without a column for it, titles serve if they can, and else row numbers."""
    if guessed and _is_join_table(rows):
        rows = rows.with_columns(id="owner")
    if rows["id"].count() and rows["id"].str.ends_with(".0").all():  # whole numbers that went through a float column
        rows = rows.with_columns(pl.col("id").str.replace(r"^(\d+)\.0$", "$1"))
    if guessed and rows["id"].n_unique() < rows.height and _groups_documents(rows, "id"):
        rows = rows.with_columns(id=pl.lit(None, pl.String))
    if not rows["id"].count() and (rows["title"].drop_nulls().is_unique().all() or _one_tag_a_row(rows)):
        rows = rows.with_columns(id="title")
    blank = pl.col("id").is_null() & pl.col("title").is_null() & ~pl.col("worded")
    blank &= (pl.col("tags").str.strip_chars().fill_null("") == "") & pl.col("items").is_null()
    made_up = pl.when(~blank).then(pl.format("row-{}", "row"))
    return rows.with_columns(pl.coalesce("id", made_up), named=pl.col("id").is_not_null())


def _is_join_table(rows: pl.DataFrame) -> bool:
    if "owner" not in rows.columns or not rows["owner"].drop_nulls().is_duplicated().any():
        return False
    return rows["id"].drop_nulls().is_unique().all() and _one_tag_a_row(rows) and not _groups_documents(rows, "owner")


def _groups_documents(rows: pl.DataFrame, column: str) -> bool:
    """Whether rows that share a value say different things, as under a column such as "project"."""
    told = rows.select(column, "said").drop_nulls()
    return told.n_unique() > _REPEATED * told[column].n_unique()


def _one_tag_a_row(rows: pl.DataFrame) -> bool:
    if rows["items"].count() or rows["tags"].str.contains(r"[;|]|><").any():
        return False
    return rows["tags"].str.contains(",").sum() < rows.height / 4


def _documents(rows: pl.DataFrame) -> tuple[pl.DataFrame, pl.Series]:
    """The documents in order of appearance, and the number of each row's. Blank rows have none."""
    if not rows["id"].has_nulls() and rows["id"].n_unique() == rows.height:
        return rows.select("id", "title"), pl.int_range(rows.height, dtype=pl.UInt32, eager=True)
    documents = rows.drop_nulls("id").group_by("id", maintain_order=True).agg(pl.col("title").drop_nulls().first())
    numbered = rows.select("id").join(documents.with_row_index("document"), on="id", how="left", maintain_order="left")
    return documents, numbered["document"]


def _taggings(rows: pl.DataFrame, separator: str | None, path: Path) -> pl.DataFrame:
    lists = rows["items"]
    if rows["tags"].count():
        filled = rows.drop_nulls("tags")["document"].drop_nulls()
        repeated = len(filled) >= _REPEATED * filled.n_unique()
        cells = split_cells(rows["tags"], separator, repeated=repeated, name=path.name)
        lists = lists.zip_with(lists.is_not_null(), cells)
    pairs = rows.select("document", typed=lists).explode("typed").drop_nulls()
    spellings = pairs.select(pl.col("typed").unique()).with_columns(tag=tidy(pl.col("typed"), one_line=True))
    if not spellings["tag"].equals(spellings["typed"]):
        pairs = pairs.join(spellings.drop_nulls(), on="typed", maintain_order="left").select("document", typed="tag")
    pairs = pairs.rename({"typed": "tag"}).unique(maintain_order=True)
    if pairs.is_empty():
        raise InputError(f"{path.name} has no tags; name the column that holds them with --set tags.tags_column=NAME.")
    sizes = pairs["document"].value_counts().filter(pl.col("count") > MAX_TAGS)["document"]
    too_long = pairs.filter(pl.col("tag").str.len_chars() > MAX_TAG_LENGTH)["document"]
    limits = {f"over {MAX_TAGS:,} tags": sizes, f"a tag of over {MAX_TAG_LENGTH:,} characters": too_long}
    for problem, offenders in limits.items():
        if len(offenders):
            row = rows.filter(pl.col("document") == offenders.min())["row"][0]
            raise InputError(
                f"{path.name} row {row}: the document has {problem}; "
                "remove it, or check tags.tags_column, tags.id_column and tags.separator."
            )
    return pairs
