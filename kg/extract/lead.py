"""The lead as plain text, and its first sentence with the places of its links and of the bold name."""

import re
from typing import NamedTuple

from kg.extract.markup import Markup, plain
from kg.extract.wikitext import HEADING, LINK

MAX_SENTENCE = 2000
"""Characters searched for the first full stop. The longest real first sentences have about half as many."""
PARAGRAPHS_TRIED = 3
"""The paragraph with the bold name may follow a notice or a motto."""
BOLD, OPEN, CLOSE = "\x01", "\x02", "\x03"
"""Marks that carry bold text and links through to the plain sentence. XML allows none of them in a page."""

_MARK = re.compile("([\x01\x02\x03])")
_BOLD = re.compile("'''(?:'')?(?!')|</?b>")
_POSSESSIVE = re.compile("(?<!')(''[^'\n]++)'''s")
_TABLE_EDGE = re.compile(r"^[: \t]*+(\{\|)|^[ \t]*+\|\}|(<table\b)|</table>", re.MULTILINE)
_TYPED_ASIDE = re.compile(r'<div class="(?:thumbcaption|dablink|hatnote)\b[^<>]*+>[^<]*+')
_NOT_PROSE = re.compile(r"[:;|!=]|----|\{\{|\}\}|''(?!')(?:[^']|'(?!')|'''[^']*+''')*+''\.?$")
_EMPTY_BRACKETS = re.compile(r" ?[(（][ ,;:/–]*+[)）]")
_LOOSE_OPENING = re.compile(r"\([ ,;:]++")
_LOOSE_CLOSING = re.compile(r"(?<![ ,;:])[ ,;:]++\)")
_LOOSE_MARK = re.compile(r" (?=[,;.](?: |$))")
_STOP = re.compile(
    r"\((?:[^()]++|\([^()]*+\))*+\)|（[^（）]*+）|\x01[^\x01]*+\x01|\x02[^\x02\x03]*(?=[^\x02\x03]\x03)"
    r"|([.!?]\x03?[\"”’»]?)(?= [\x01\x02\"“«(]*+(\w++))|([。！？।])"
)
_WORD_BEFORE = re.compile(r"[\w.]*+")


class Sentence(NamedTuple):
    text: str
    name: tuple[int, int] | None = None
    """Where the first bold text starts and ends."""
    links: tuple[tuple[int, int, str], ...] = ()
    """Start, end and target as written."""


def lead_end(text: str) -> int:
    """Return where the lead ends: at the first heading that is outside any template and follows some text."""
    start = depth = 0
    first = None
    for heading in HEADING.finditer(text):
        end = heading.start()
        depth += text.count("{{", start, end) - text.count("}}", start, end)
        if depth <= 0:
            return end
        first, start = first or end, end
    return first or len(text)


def _without_tables(text: str) -> str:
    kept, start, depth = [], 0, 0
    for edge in _TABLE_EDGE.finditer(text):
        if not depth:
            kept.append(text[start : edge.start()])
        depth, start = max(0, depth + (1 if edge.lastindex else -1)), edge.end()
    return "\n".join([*kept, text[start:]])


def _paragraphs(text: str) -> list[str]:
    if "{|" in text or "<table" in text:
        text = _without_tables(text)
    if "<div" in text:
        text = _TYPED_ASIDE.sub("", text)
    paragraphs: list[list[str]] = [[]]
    for line in text.split("\n"):
        line = line.strip()
        if line and line[0] not in "*#" and not _NOT_PROSE.match(line):
            paragraphs[-1].append(line)
        elif paragraphs[-1]:
            paragraphs.append([])
    return [" ".join(lines) for lines in paragraphs if lines]


def _tidy(text: str) -> str:
    """Remove the punctuation that a dropped template, such as a pronunciation, leaves behind."""
    if "[]" in text:
        text = text.replace(" []", "").replace("[]", "")
    if "(" in text or "（" in text:
        text = _LOOSE_OPENING.sub("(", _EMPTY_BRACKETS.sub("", text))
        if " )" in text or ",)" in text or ";)" in text or ":)" in text:
            text = _LOOSE_CLOSING.sub(")", text)
    return _LOOSE_MARK.sub("", text) if " ," in text or " ." in text or " ;" in text else text


def _sentence_end(text: str, markup: Markup) -> int:
    language = markup.language
    for stop in _STOP.finditer(text, 0, MAX_SENTENCE):
        if stop[3]:
            return stop.end()
        if not stop[1] or stop[2][0].islower():
            continue
        behind = _WORD_BEFORE.match(text[max(0, stop.start() - 20) : stop.start()][::-1])
        word = behind[0][::-1] if behind else ""
        shortened = (
            word.lower() in language.abbreviations
            or (word[-1:].isalpha() and (len(word) == 1 or "." in word[-3:]))
            or (language.ordinals_have_stop and word.isdigit() and len(word) < 4)
            or stop[1][0] != "."
            or CLOSE in stop[1]
        )
        if not shortened or stop[2] in language.sentence_openers:
            return stop.end()
    return min(len(text), MAX_SENTENCE)


def _unmark(marked: str, targets: list[str]) -> Sentence:
    pieces = _MARK.split(marked)
    position, opened = len(pieces[0]), 0
    bold: list[int] = []
    links: list[tuple[int, int, str]] = []
    for mark, piece in zip(pieces[1::2], pieces[2::2], strict=True):
        if mark == BOLD:
            bold.append(position)
        elif mark == OPEN:
            opened = position
        elif len(links) < len(targets):
            links.append((opened, position, targets[len(links)]))
        position += len(piece)
    return Sentence("".join(pieces[::2]).rstrip(), (bold[0], bold[1]) if len(bold) > 1 else None, tuple(links))


def read_lead(text: str, markup: Markup) -> tuple[Sentence, str]:
    """Return the first sentence and the whole prose of a lead section whose footnotes are gone."""
    paragraphs = _paragraphs(markup.expand(text))
    first = next((n for n, paragraph in enumerate(paragraphs[:PARAGRAPHS_TRIED]) if "'''" in paragraph), 0)
    if first and (opening := plain(paragraphs[0])).endswith(".") and markup.language.defines(opening):
        first = 0
    targets: list[str] = []

    def mark(link: re.Match[str]) -> str:
        targets.append(link[1])
        return f"{OPEN}{(link[2] or link[1].removeprefix(':')).strip()}{CLOSE}"

    for number in range(first, len(paragraphs)):
        paragraph = paragraphs[number]
        if "'''s" in paragraph and paragraph.count("'''") % 2:
            paragraph = _POSSESSIVE.sub(r"\1''&#39;s", paragraph)
        marked = plain(LINK.sub(mark, _BOLD.sub(BOLD, paragraph))).replace(f" {BOLD} ", f"{BOLD} ")
        if marked := _tidy(marked.replace(BOLD * 2, "").strip()):
            lead = marked.replace(BOLD, "").replace(OPEN, "").replace(CLOSE, "")
            rest = _tidy(plain(" ".join(paragraphs[number + 1 :]))) if number + 1 < len(paragraphs) else ""
            return _unmark(marked[: _sentence_end(marked, markup)], targets), f"{lead} {rest}".strip()
    return Sentence(""), ""
