"""The [classify] section: the examples and the learner."""

from pydantic import Field

from kg.settings.base import ProjectPath, Section


class ClassifySettings(Section):
    examples: ProjectPath | tuple[str, ...] | None = Field(
        None, description="A file of names or of yes and no labels (`--examples`), or a list of names."
    )
    class_name: str | None = Field(None, alias="class", description="The class of a plain list of names (`--class`).")
    threshold: float | None = Field(
        None, gt=0, lt=1, description="The least score of a member; by default the one with the best expected F1."
    )
    min_articles: int = Field(10, ge=1, description="Paper method: a feature is kept if this many articles have it.")
    features: int = Field(23, ge=1, description="Paper method: how many features mutual information selects.")
    smote_neighbors: int = Field(5, ge=0, description="Paper method: SMOTE's neighbours; 0 turns SMOTE off.")
    tree_depth: int | None = Field(None, ge=1, description="Paper method: the tree's greatest depth; by default none.")
    negatives: int = Field(4000, ge=1, description="Paper method: random articles taken as negatives for seeds alone.")
    stubs: bool = Field(False, description="Paper method: keep stubs in scope.")
