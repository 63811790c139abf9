"""Bind values to a query's variables with VALUES, the form that every SPARQL 1.1 store understands.

Oxigraph's own `substitutions` reach only variables that the query selects, and not those inside a BIND.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pyoxigraph import Literal, NamedNode

from kg.errors import InputError

_OPAQUE = re.compile(
    r"""\#[^\n]* | <[^<>"{}|^`\\\s]*> | \\.
    | \"\"\"(?:\\.|[^\\])*?\"\"\" | '''(?:\\.|[^\\])*?''' | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'""",
    re.VERBOSE,
)
_DECLARATION = r"(?i:VALUES)\s+[?$]({name})\s*\{{({values})\}}"


@dataclass
class _Group:
    start: int
    is_select: bool
    brackets: int = 0
    wanted: bool = False
    pattern: "_Group | None" = None
    """The WHERE group of a SELECT."""


def bind(query: str, parameters: Mapping[str, object]) -> str:
    """Fill each `VALUES ?name { ... }`, or add one. `VALUES ?name { UNDEF }` declares a parameter that is required.

    >>> bind("ASK { VALUES ?name { UNDEF } ?s ?p ?name }", {"name": 'a "b" }'})
    'ASK { VALUES ?name { "a \\\\"b\\\\" }" } ?s ?p ?name }'
    """
    for name in required(query):
        if name not in parameters:
            raise InputError(f"The query needs a value for ?{name}; add --param {name}=VALUE.")
    if parameters:
        query = _with_pattern(query)
    for name, value in parameters.items():
        code, written = code_of(query), _term(name, value)
        if not re.search(rf"[?$]{re.escape(name)}\b", code):
            raise InputError(f"The query has no variable ?{name}; check the parameter's name.")
        declarations = list(re.finditer(_DECLARATION.format(name=re.escape(name), values="[^{}]*"), code))
        for found in reversed(declarations):
            query = f"{query[: found.start(2)]} {written} {query[found.end(2) :]}"
        for start in () if declarations else sorted(_groups_using(name, code), reverse=True):
            query = f"{query[:start]} VALUES ?{name} {{ {written} }} {query[start:]}"
    return query


def required(query: str) -> list[str]:
    found = re.finditer(_DECLARATION.format(name=r"\w+", values=r"\s*(?i:UNDEF)\s*"), code_of(query))
    return list(dict.fromkeys(declaration[1] for declaration in found))


def code_of(query: str) -> str:
    """Blank out comments, strings and IRIs, keeping every position."""
    return _OPAQUE.sub(lambda found: " " * len(found[0]), query)


def _with_pattern(query: str) -> str:
    """Spell out the two short forms that have no group to put a value in.

    >>> _with_pattern("CONSTRUCT WHERE { ?s ?p ?o }"), _with_pattern("DESCRIBE ?s LIMIT 1")
    ('CONSTRUCT { ?s ?p ?o } WHERE { ?s ?p ?o }', 'DESCRIBE ?s \\n{} LIMIT 1')
    """
    code, keyword = code_of(query), r"(?i)(?<![?$:\w])"
    if short := re.search(keyword + r"(CONSTRUCT)\s+(?:FROM|WHERE)\b[^{}]*(\{[^{}]*\})", code):
        return f"{query[: short.end(1)]} {query[slice(*short.span(2))]}{query[short.end(1) :]}"
    if "{" not in code and (end := re.search(keyword + r"(?:ORDER|LIMIT|OFFSET)\s|\Z", code + " ")):
        return f"{query[: end.start()]}\n{{}} {query[end.start() :]}"
    return query


def _groups_using(name: str, code: str) -> set[int]:
    """Return where each group starts that needs the value, since a binding does not reach into an inner group.

    Those are the groups that mention the variable, and the pattern of each SELECT that mentions it outside that.
    """
    code = re.sub(r"(?i)(?<![?$:\w])CONSTRUCT\s*\{[^{}]*\}", lambda t: re.sub("[{}]", " ", t[0]), code)
    groups = [_Group(0, is_select=True)]
    starts = set()
    for mark in re.finditer(rf"[(){{}}]|[?$]{re.escape(name)}\b", code):
        group = groups[-1]
        if mark[0] == "{":
            inner = _Group(mark.end(), is_select=bool(re.compile(r"(?i)\s*SELECT\b").match(code, mark.end())))
            if group.is_select and not group.brackets and not group.pattern:
                group.pattern = inner
                inner.wanted = group.wanted
            groups.append(inner)
        elif mark[0] == "}" and len(groups) > 1:
            groups.pop()
        elif mark[0] in "()":
            group.brackets += 1 if mark[0] == "(" else -1
        else:
            group.wanted = True
        group = groups[-1]
        while group.wanted and group.pattern:
            group = group.pattern
            group.wanted = True
        if group.wanted and not group.is_select:
            starts.add(group.start)
    return starts


def _term(name: str, value: object) -> str:
    if isinstance(value, str | int | float):
        value = Literal(value)
    if not isinstance(value, Literal | NamedNode):
        raise InputError(f"The parameter {name} must be text, a number, or a pyoxigraph Literal or NamedNode.")
    return str(value)
