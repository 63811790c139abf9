"""Taxonomies from a wiki's categories: all of them, or those of the classes that examples describe."""

from kg.taxonomy.categories.domain import domain_taxonomy
from kg.taxonomy.categories.whole import category_taxonomy

__all__ = ["category_taxonomy", "domain_taxonomy"]
