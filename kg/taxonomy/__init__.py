"""Hierarchies from tags and from categories."""
