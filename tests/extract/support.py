import json
from functools import cache
from pathlib import Path

import pytest

from kg.extract import Extractor
from kg.sources.pages import Page, Site


@cache
def extractor(language="en"):
    return Extractor(Site(language=language))


def article(text, title="Brisk", language="en"):
    return extractor(language).article(Page(1, 0, title, text))


def cases(name):
    """Each line of cases/NAME.jsonl as a parameter, named by its id."""
    lines = (Path(__file__).parent / "cases" / f"{name}.jsonl").read_text("utf-8").splitlines()
    return pytest.mark.parametrize("case", [pytest.param(case, id=case["id"]) for case in map(json.loads, lines)])


def article_of(case):
    return article(case["wikitext"], case.get("title", "Brisk"), case.get("language", "en"))
