"""The [services] section: live wikis and endpoints. Nothing is contacted unless it is named here or in `--wiki`."""

from pydantic import Field

from kg.settings.base import Section


class ServiceSettings(Section):
    contact: str | None = Field(None, description="Your e-mail address or page, sent in the User-Agent.")
    dbpedia: str | None = Field(None, description="A DBpedia SPARQL endpoint to read as the wiki source.")
    wikidata: str | None = Field(None, description="A Wikidata SPARQL endpoint at which to look up missing ids.")
