"""The [tags] section: the corpus and how its tags become concepts."""

from pydantic import Field

from kg.settings.base import ProjectPath, Section


class TagSettings(Section):
    file: ProjectPath | None = Field(None, description="The tagged collection (`--tags`).")
    id_column: str | None = Field(None, description="Column that identifies a document.")
    title_column: str | None = Field(None, description="Column with a document's title.")
    text_column: str | None = Field(None, description="Column with a document's text.")
    tags_column: str | None = Field(None, description="Column with the tags.")
    separator: str | None = Field(
        None,
        min_length=1,
        description='What separates the tags in one cell: any text, or "space", "tab", "newline" or "none".',
    )
    language: str = Field(
        "en", pattern=r"^[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*$", description="Language of tags and text."
    )
    synonyms: ProjectPath | None = Field(None, description="A table of tags that mean the same.")
    merge: bool = Field(True, description="Merge spelling variants, plurals and abbreviations.")
    structure: bool = Field(True, description="Use a hierarchy that is typed into the tags, as in `a::b`.")
    min_documents: int = Field(10, ge=1, description="Tags on fewer documents are dropped.")
    min_confidence: float = Field(0.2, ge=0, le=1, description="Least score of a parent: raise it for precision.")
    max_top_concepts: int = Field(40, ge=1, description="Parentless tags beyond these are gathered in collections.")
    min_related: float = Field(0.03, ge=0, le=1, description="Least similarity of two related tags.")
    document_weight: float = Field(0.5, ge=0, le=1, description="Share of document similarity; text has the rest.")
    clusters: int = Field(7, ge=2, description="Paper method: the k of k-medoids.")
    leaf_size: int = Field(20, ge=2, description="Paper method: a smaller cluster is a group of leaves.")
    iterations: int = Field(100, ge=1, description="Paper method: the most rounds of one k-medoids run.")
