"""spaCy's word lists, read from its files: importing spaCy itself costs every worker about a second."""

import gzip
import json
import runpy
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal


def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(f"No module named {package!r}", name=package)
    return Path(spec.origin).parent


def base_code(language: str) -> str:
    """Return a language tag without its region or variant.

    >>> base_code("en-GB")
    'en'
    """
    code = language.lower().replace("_", "-").partition("-")[0]
    return {"simple": "en", "no": "nb"}.get(code, code) if code.isalpha() else ""


def table(language: str, name: str) -> dict[str, Any]:
    """Return a table of spacy-lookups-data, such as "lemma_lookup"; empty if the language has none."""
    path = _folder("spacy_lookups_data") / "data" / f"{base_code(language)}_{name}.json.gz"
    return dict(json.loads(gzip.decompress(path.read_bytes()))) if path.exists() else {}


@cache
def stop_words(language: str) -> frozenset[str]:
    """Return spaCy's stop words; none if spaCy does not know the language."""
    path = _folder("spacy") / "lang" / base_code(language) / "stop_words.py"
    return frozenset(runpy.run_path(str(path))["STOP_WORDS"]) if path.exists() else frozenset()


@cache
def _index(language: str) -> dict[str, frozenset[str]]:
    return {name: frozenset(words) for name, words in table(language, "lemma_index").items()}


@cache
def word_class(language: str, name: Literal["noun", "verb", "adj", "adv"]) -> frozenset[str]:
    """Return the dictionary forms of one part of speech (for English, WordNet's); none if spaCy has no such list."""
    return _index(base_code(language)).get(name, frozenset())


@cache
def lemma_table(language: str) -> dict[str, str]:
    """Return the lemma of each inflected form, all in lower case. A form that was written so wins a clash.

    A form that is a noun in its own right stays: spaCy's table alone turns "number" into "numb".
    """
    lemmas: dict[str, str] = {}
    for form, lemma in table(language, "lemma_lookup").items():
        lower = form.lower()
        if lower == form or lower not in lemmas:
            lemmas[lower] = (lemma if isinstance(lemma, str) else lemma[0]).lower()
    nouns = word_class(language, "noun")
    return {
        form: lemma
        for form, lemma in lemmas.items()
        if form != lemma and (form not in nouns or (form.endswith(("s", "en", "ed")) and not form.endswith("ics")))
    }
