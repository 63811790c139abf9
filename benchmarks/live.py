"""Count the API requests that a crawl sends to a local MediaWiki.

    python -m benchmarks.live [DATA_FOLDER] [--articles N]

It makes its own wiki, so it reads nothing from the data folder.
"""

import argparse
import os
import random
import tempfile
from pathlib import Path

from benchmarks.measure import print_table
from kg.index.live import fetch_index
from kg.settings import Settings
from kg.sources.mediawiki import BATCH
from tests.servers import run_mediawiki, run_proxy

ARTICLES_A_CATEGORY = 50


def wiki_pages(count: int) -> dict[str, str]:
    """A tree of categories, each article in two of them, with an infobox; every second article has a redirect."""
    chance = random.Random(0)
    topics = max(2, 2 * count // ARTICLES_A_CATEGORY)
    pages = {"Template:Infobox tool": "{{{maker|}}}", "Category:Topic 0": "The root."}
    pages |= {f"Category:Topic {number}": f"[[Category:Topic {(number - 1) // 4}]]" for number in range(1, topics)}
    for number in range(count):
        filed = "".join(f"[[Category:Topic {topic}]]" for topic in chance.sample(range(topics), 2))
        infobox = f"{{{{Infobox tool|maker=[[Maker {chance.randrange(count // 10 + 1)}]]}}}}"
        pages[f"Tool {number}"] = f"{infobox}\n'''Tool {number}''' is a [[tool]].\n{filed}"
        if number % 2:
            pages[f"Alias {number}"] = f"#REDIRECT [[Tool {number}]]"
    return pages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?")
    parser.add_argument("--articles", type=int, default=2000)
    articles = parser.parse_args().articles
    with tempfile.TemporaryDirectory() as scratch, run_mediawiki(Path(scratch), wiki_pages(articles)) as wiki:

        def crawl(name: str, cache: str, roots: tuple[str, ...]) -> tuple[object, ...]:
            os.environ["KG_CACHE"] = str(Path(scratch) / cache)
            proxy.requests.clear()
            counts = fetch_index(
                Settings.model_validate({"wiki": {"sources": proxy.url, "roots": roots}})
            ).manifest.counts
            texts, requests = counts["articles"] + counts["categories"], len(proxy.requests)
            pages = texts + counts["redirects"]
            return name, texts, counts["redirects"], requests, 1000 * requests / pages, 1000 * requests / texts

        runs = [
            ("whole wiki", "whole", ()),
            ("from a root", "root", ("Topic 0",)),
            ("the same again", "root", ("Topic 0",)),
        ]
        header = ("crawl", "articles and categories", "redirects", "requests", "per 1,000 pages", "without redirects")
        with run_proxy(wiki.api_url) as proxy:
            print_table(header, (crawl(*run) for run in runs))
    print(f"\nThe API's limit of {BATCH} pages with text a request allows {1000 // BATCH} requests per 1,000.")


if __name__ == "__main__":
    main()
