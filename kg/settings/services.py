"""The [services] section: live wikis and endpoints. Nothing is contacted unless it is named here or in `--wiki`."""

from typing import Annotated

from pydantic import AfterValidator, Field

from kg.settings.base import Section, is_url


def _endpoint(url: str) -> str:
    if not is_url(url.strip()):
        raise ValueError("it must be the endpoint's URL, starting with http:// or https://")
    return url.strip()


Endpoint = Annotated[str, AfterValidator(_endpoint)]


class ServiceSettings(Section):
    contact: str | None = Field(
        None,
        description="Your e-mail address or page, sent in the User-Agent; Wikimedia's hosts require it (`--contact`).",
    )
    dbpedia: Endpoint | None = Field(None, description="A DBpedia SPARQL endpoint to read as the wiki source.")
    dbpedia_edition: str | None = Field(
        None,
        description="The Wikipedia that the DBpedia endpoint describes; by default that in its host's name, or en.",
    )
    wikidata: Endpoint | None = Field(None, description="A Wikidata SPARQL endpoint at which to look up missing ids.")
    max_pages: int = Field(
        50_000, ge=1, description="The page budget: a crawl that needs more pages than this stops and says so."
    )
    all_lists: bool = Field(
        False, description="On a large wiki, find the list pages that link to any article in scope, not only to a seed."
    )
    refresh: bool = Field(
        False, description="Discard the cached replies of the services in use, and ask again (`--refresh`)."
    )
    timeout: float = Field(130, gt=0, description="Seconds to wait for a reply; DBpedia itself gives up after 120.")
    retries: int = Field(4, ge=0, le=10, description="How many times a failed request is sent again.")
    retry_wait: float = Field(5, ge=0, description="Seconds before the first retry; each later wait is twice as long.")
    pause: float | None = Field(
        None,
        ge=0,
        description="Least seconds from one request to the next: by default 0.35, or 0 on this computer. "
        "Wikimedia's hosts never get less than 0.35.",
    )
