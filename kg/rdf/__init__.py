"""The only code that knows RDF: writing, querying, checking, pushing and serving it."""
