"""How well an article fits the way that a tag is used."""

import numpy as np
import polars as pl
from scipy import sparse

from kg.index.reader import Index
from kg.taxonomy.tags import TagProfile
from kg.taxonomy.tags.text import tf_idf, unit_rows
from kg.taxonomy.tags.text_words import name_words, stem_words, tokenise

EVEN_FIT = 0.04
"""The cosine at which an article is as likely right as wrong."""
_SHOWN_WORDS = 3
_BLOCK = 2000


def context_scores(candidates: pl.DataFrame, tags: TagProfile, index: Index, language: str) -> pl.DataFrame:
    """Return fit (a cosine), belief (0 to 1) and words (those that count most) for each row of concept and title.

    A tag's context is the text of its documents and the names of the tags that share them. An article's is its
    title, lead and categories. The tag's own name is left out of both, since every candidate has it.
    """
    titles = candidates["title"].unique().sort()
    text = pl.concat_str("title", "lead", pl.col("categories").list.join(" "), separator=" ", ignore_nulls=True)
    articles = index.articles(titles).select("title", words=tokenise(text)).sort("title").collect()
    names = pl.DataFrame({"name": tags.vocabulary.names}).select(name_words(pl.col("name"))).to_series()
    in_articles, in_names = _stems(articles["words"], language), _stems(names, language)
    stems = pl.concat([pl.Series(tags.text.stems, dtype=pl.String), in_names["stem"], in_articles["stem"]])
    stems = stems.unique(maintain_order=True)
    named = _counts(in_names, len(names), stems)
    written = tags.text.vectors.copy()
    written.resize(len(names), len(stems))
    neighbours = tf_idf(_neighbour_words(tags.vocabulary.incidence, named))
    concepts, rows = candidates["concept"].to_numpy(), titles.search_sorted(candidates["title"]).to_numpy()
    own = named[concepts].astype(bool)

    def without_name(vectors: sparse.csr_matrix) -> sparse.csr_matrix:
        return unit_rows(sparse.csr_matrix(vectors - vectors.multiply(own), dtype=np.float32))

    context = without_name(without_name(written[concepts].sqrt()) + without_name(neighbours[concepts].sqrt()))
    about = without_name(tf_idf(_counts(in_articles, len(titles), stems).sqrt())[rows])
    shared = sparse.csr_matrix(context.multiply(about))
    fit = np.asarray(shared.sum(axis=1), dtype=np.float64).ravel().round(4)
    spelled = in_articles.group_by("stem").agg(pl.col("word").mode().min())
    words = stems.replace_strict(spelled["stem"], spelled["word"], default="").to_list()
    strongest = [
        ", ".join(words[column] for column in row.indices[np.argsort(-row.data, kind="stable")[:_SHOWN_WORDS]])
        for row in shared
    ]
    belief = fit**2 / (fit**2 + EVEN_FIT**2)
    return pl.DataFrame({"fit": fit, "belief": belief, "words": pl.Series(strongest, dtype=pl.String)})


def _neighbour_words(incidence: sparse.csr_array, named: sparse.csr_matrix) -> sparse.csr_matrix:
    """Tags x stems: the names of the tags that share documents with each, a block of tags at a time."""
    by_tag = incidence.T.tocsr()
    blocks = (by_tag[start : start + _BLOCK] for start in range(0, by_tag.shape[0], _BLOCK))
    return sparse.csr_matrix(sparse.vstack([(block @ incidence).sqrt() @ named for block in blocks]))


def _stems(words: pl.Series, language: str) -> pl.DataFrame:
    """row, word, stem: the content words of each list."""
    table = words.to_frame("word").with_row_index("row").explode("word").drop_nulls()
    return table.with_columns(stem=stem_words(table["word"], language)).drop_nulls()


def _counts(found: pl.DataFrame, rows: int, stems: pl.Series) -> sparse.csr_matrix:
    columns = found["stem"].cast(pl.Enum(stems)).to_physical().to_numpy()
    return sparse.csr_matrix((np.ones(len(found), np.float32), (found["row"].to_numpy(), columns)), (rows, len(stems)))
