"""Ties concepts and articles to each other and to DBpedia and Wikidata."""
