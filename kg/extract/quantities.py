"""Numbers whose value lies in their layout: powers, fractions, ranges and measures."""

import re
from collections.abc import Mapping, Sequence

_RAISED = re.compile(r"<sup(?<=\d<sup)\b[^<>]*+>([^<>]*+)</sup>(?=(⁄|&frasl;|/<sub\b)?)")
_EXPONENT = re.compile(r"(?:[-+−–]|&minus;|&ndash;|&#8722;)?(?:\d++(?:\.\d++)?|[knx]|''[a-zA-Z]'')")
_NUMBER = re.compile(r"[\d.+/]++")
_SCALED_UNIT = re.compile(r"e(\d++)(.++)")
_RANGES = {
    **{word + mark: f" {word} " for word in ("to", "and", "or", "by", "x", "×", "to about") for mark in ("", "(-)")},
    "-": "–", "–": "–", "+/-": "±", "±": "±", "xx": " × ", "*": "×", "+": " + ", "/": "/", ",": ", ",
}  # fmt: skip


def _lowered(raised: re.Match[str]) -> str:
    text = raised[1].replace("&nbsp;", " ").strip()
    if raised[2]:
        return f" {text}"
    if exponent := _EXPONENT.match(text):
        if exponent.end() == len(text):
            return f"^{text}"
        if not text[exponent.end()].isalpha() or not text[0].isalpha():
            return f"^({text})"
    return text


def lower_superscripts(text: str) -> str:
    """Keep an exponent or a numerator apart from the digit before it. An ordinal's ending joins it.

    >>> lower_superscripts("10<sup>-3</sup>, 1<sup>1</sup>⁄4, 2<sup>nd</sup>")
    '10^-3, 1 1⁄4, 2nd'
    """
    return _RAISED.sub(_lowered, text)


def _range(items: Sequence[str]) -> tuple[str, Sequence[str]]:
    """Return the number or range that opens a template's arguments, and the arguments after it."""
    end = 1
    while end + 1 < len(items) and items[end] in _RANGES:
        end += 2
    return "".join(_RANGES[item] if n % 2 else item for n, item in enumerate(items[:end])), items[end:]


def _times_ten(number: str, exponent: str, is_single: bool) -> str:
    return f"{number}×10^{exponent}" if is_single else f"({number})×10^{exponent}"


def measure(items: Sequence[str]) -> str:
    """Return what {{convert}} is given, without what it converts to.

    >>> measure(["6", "ft", "2", "in", "m"]), measure(["6", "ft", "2"])
    ('6 ft 2 in', '6 ft')
    """
    number, rest = _range(items)
    if rest and (scaled := _SCALED_UNIT.fullmatch(rest[0])):
        return f"{_times_ten(number, scaled[1], number == items[0])} {scaled[2]}"
    end = 1
    while end + 1 < len(rest) and _NUMBER.fullmatch(rest[end]):
        end += 2
    return " ".join([number, *rest[:end]])


def quantity(items: Sequence[str], named: Mapping[str, str]) -> str:
    """Return what {{val}} shows: a number or a range, its uncertainty, its power of ten and its unit.

    >>> quantity(["1.5", "0.2"], {"e": "3", "u": "m", "up": "s"})
    '(1.5±0.2)×10^3 m/s'
    """
    number, errors = _range(items)
    if len(errors) > 1:
        number += f" +{errors[0].lstrip('+')}/−{errors[1].lstrip('-−')}"
    elif errors:
        number += errors[0] if errors[0][0] == "(" else f"±{errors[0]}"
    if "e" in named:
        is_single = len(items) == 1 or number.endswith(")")
        number = _times_ten(number, named["e"], is_single) if number else f"10^{named['e']}"
    unit, per = named.get("u") or named.get("ul", ""), named.get("up") or named.get("upl")
    return f"{named.get('p', '')}{number}{named.get('s', '')} {unit}{f'/{per}' if per else ''}".strip()
