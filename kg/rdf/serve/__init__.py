"""A read-only SPARQL 1.1 endpoint over an export, with a query page."""
