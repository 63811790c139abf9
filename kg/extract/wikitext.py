"""The syntax of wikitext, the same in every language: comments, footnotes, templates and their arguments.

Every pattern here is possessive and nests to a fixed depth, so text that is never closed costs linear time.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from kg.extract.records import Unparsable

MAX_CHARACTERS = 8 * 2**20
"""Four times the 2 MiB that MediaWiki lets a page have."""
MAX_NESTING = 400
"""Four times the depth at which MediaWiki stops expanding templates."""
TEMPLATE_DEPTH, LINK_DEPTH = 20, 3
"""What one match spans. A deeper template is taken apart from the inside; links nest only in captions."""


def _nested(opening: str, closing: str, depth: int) -> str:
    """Return a pattern for what stands between doubled brackets."""
    left, right = re.escape(opening), re.escape(closing)
    plain = rf"[^{left}{right}]++|{left}(?!{left})|{right}(?!{right})"
    body = f"(?:{plain})*+"
    for _ in range(depth - 1):
        body = f"(?:{plain}|{left}{left}{body}{right}{right})*+"
    return body


TEMPLATE_BODY, LINK_BODY = _nested("{", "}", TEMPLATE_DEPTH), _nested("[", "]", LINK_DEPTH)
TEMPLATE = re.compile(rf"\{{\{{([^{{}}|]*+)({TEMPLATE_BODY})\}}\}}")
"""Groups: the name, and the arguments from their first bar on."""
ARGUMENT = re.compile(
    rf"\|(?:([^=|{{}}\[<]*+)=)?((?:[^{{\[|]++|\{{\{{{TEMPLATE_BODY}\}}\}}|\[\[{LINK_BODY}\]\]|[{{\[])*+)"
)
LINK = re.compile(r"\[\[([^\[\]|]*+)(?:\|((?:[^\[\]]++|\[[^\[\]]*+\])*+))?\]\]")
"""Groups: the target, and the label if there is one."""
HEADING = re.compile(r"\n(={1,6})([^\n]*)=[ \t]*+(?=\n|\Z)")

_LITERAL = ("nowiki", "math", "chem", "ce")
_UNREAD = ("pre", "source", "syntaxhighlight", "includeonly", "timeline", "score", "templatedata", "graph", "mapframe")
_INERT = re.compile(rf"<(?:!--|(?=[ncmpsitgNCMPSITG])((?i:{'|'.join(_LITERAL + _UNREAD)}))(?:[\s/][^<>]*+)?>)")
_ASIDE = re.compile(r"<((?i:ref|references|gallery|imagemap))(?:[\s/][^<>]*+)?>")
_ESCAPES = {ord(mark): f"&#{ord(mark)};" for mark in "[]{}|<>'=*#:_"}
_BRACKET = re.compile(r"\{\{|\}\}|\[\[|\]\]")
_STEPS = {"{{": 1, "[[": 1, "}}": -1, "]]": -1}
_CLOSERS: dict[str, re.Pattern[str]] = {"": re.compile("-->")}


def _without_elements(text: str, opener: re.Pattern[str]) -> str:
    kept, position = [], 0
    unclosed: set[str] = set()
    while found := opener.search(text, position):
        kept.append(text[position : found.start()])
        position = found.end()
        name = (found[1] or "").lower()
        if name in unclosed or text[position - 2] == "/":
            continue
        if name not in _CLOSERS:
            _CLOSERS[name] = re.compile(rf"</(?i:{name})\s*+>")
        closer = _CLOSERS[name].search(text, position)
        if closer is None and not name:
            return "".join(kept)  # as in MediaWiki, an open comment runs to the end of the page
        if closer is None:
            unclosed.add(name)
            continue
        content = text[position : closer.start()]
        if name == "nowiki" or (name in _LITERAL and "\\" not in content):
            kept.append(content.translate(_ESCAPES))
        position = closer.end()
    return "".join([*kept, text[position:]]) if kept else text


def active_text(text: str) -> str:
    """Return a page without comments and code blocks, and with the markup inside nowiki escaped.

    >>> active_text("a<!-- [[b]] --> <nowiki>[c]</nowiki>")
    'a &#91;c&#93;'
    """
    if len(text) > MAX_CHARACTERS:
        raise Unparsable(f"it has more than {MAX_CHARACTERS:,} characters")
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    return _without_elements(text, _INERT) if "<" in text else text


def without_footnotes(text: str) -> str:
    """Return text without footnotes and galleries, having checked that it nests within the limit."""
    if "<" in text:
        text = _without_elements(text, _ASIDE)
    may_be_deep = len(text) > 2 * MAX_NESTING and max(text.count("{{"), text.count("[[")) > MAX_NESTING
    if may_be_deep and max(accumulate(map(_STEPS.__getitem__, _BRACKET.findall(text)))) > MAX_NESTING:
        raise Unparsable(f"its brackets nest more than {MAX_NESTING} deep")
    return text


def arguments(text: str) -> dict[str, str]:
    """Return a template's arguments by name, or by number from "1".

    >>> arguments("|[[a|b]]| size = {{c|d}} ")
    {'1': '[[a|b]]', 'size': '{{c|d}}'}
    """
    found, number = {}, 0
    for name, value in ARGUMENT.findall(text):
        if not name:
            number += 1
            name = str(number)
        found[name.strip()] = value.strip()
    return found


def sections(text: str) -> Iterator[tuple[int, str, str]]:
    """Yield each section's level, heading and own text, starting with the lead at level 0.

    >>> list(sections("a\\n== B ==\\nc"))
    [(0, '', '\\na'), (2, 'B', '\\nc')]
    """
    text = "\n" + text
    level, heading, start = 0, "", 0
    for found in HEADING.finditer(text):
        yield level, heading, text[start : found.start()]
        level, heading, start = len(found[1]), found[2].strip("= \t"), found.end()
    yield level, heading, text[start:]
