"""Bind values to a query's variables with VALUES, the form that every SPARQL 1.1 store understands.

Oxigraph's own `substitutions` reach only variables that the query selects, and not those inside a BIND.
"""

import re
from collections.abc import Mapping

from pyoxigraph import Literal, NamedNode

from kg.errors import InputError

_OPAQUE = re.compile(
    r"""\#[^\n]* | <[^<>"{}|^`\\\s]*> | \\.
    | \"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?''' | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'""",
    re.VERBOSE,
)
_DECLARATION = r"(?i:VALUES)\s+[?$]({name})\s*\{{({values})\}}"


def bind(query: str, parameters: Mapping[str, object]) -> str:
    """Fill each `VALUES ?name { ... }`, or add one. `VALUES ?name { UNDEF }` declares a parameter that is required.

    >>> bind("ASK { VALUES ?name { UNDEF } ?s ?p ?name }", {"name": 'a "b" }'})
    'ASK { VALUES ?name { "a \\\\"b\\\\" }" } ?s ?p ?name }'
    """
    for name in required(query):
        if name not in parameters:
            raise InputError(f"The query needs a value for ?{name}; add --param {name}=VALUE.")
    for name, value in parameters.items():
        code, written = code_of(query), _term(name, value)
        if not re.search(rf"[?$]{re.escape(name)}\b", code):
            raise InputError(f"The query has no variable ?{name}; check the parameter's name.")
        declarations = list(re.finditer(_DECLARATION.format(name=re.escape(name), values="[^{}]*"), code))
        for found in reversed(declarations):
            query = f"{query[: found.start(2)]} {written} {query[found.end(2) :]}"
        if not declarations:
            start = _pattern_start(code)
            query = f"{query[:start]} VALUES ?{name} {{ {written} }} {query[start:]}"
    return query


def required(query: str) -> list[str]:
    found = re.finditer(_DECLARATION.format(name=r"\w+", values=r"\s*(?i:UNDEF)\s*"), code_of(query))
    return list(dict.fromkeys(declaration[1] for declaration in found))


def code_of(query: str) -> str:
    """Blank out comments, strings and IRIs, keeping every position."""
    return _OPAQUE.sub(lambda found: " " * len(found[0]), query)


def _pattern_start(code: str) -> int:
    """Return the position just inside the brace that opens the query's pattern."""
    template = re.search(r"(?i)(?<![?$:\w])CONSTRUCT\s*\{[^{}]*\}", code)
    depth = 0
    for mark in re.compile(r"[(){]").finditer(code, template.end() if template else 0):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if mark[0] == "{" and not depth:
            return mark.end()
    raise InputError("The query has no pattern to bind a parameter in; add WHERE { ... }.")


def _term(name: str, value: object) -> str:
    if isinstance(value, str | int | float):
        value = Literal(value)
    if not isinstance(value, Literal | NamedNode):
        raise InputError(f"The parameter {name} must be text, a number, or a pyoxigraph Literal or NamedNode.")
    return str(value)
