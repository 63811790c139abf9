"""Small tools that many tests share."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

ROOT = Path(__file__).parent.parent
NAMESPACES = {"Template": 10, "Category": 14}


def program(name):
    """Return the path of a program, or skip the test."""
    path = shutil.which(name, path=os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]))
    return path or pytest.skip(f"{name} is not installed")


def run_kg(*arguments, check=True, **options):
    """Run the command in a process of its own."""
    command = [sys.executable, "-m", "kg", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert not check or done.returncode == 0, done.stderr
    return done


def write_dump(path, pages, *, language="en", base="https://en.wikipedia.org/wiki/Main_Page"):
    """Write {title: wikitext} as a MediaWiki export, numbering the pages from 1."""
    namespaces = "".join(f'<namespace key="{key}">{name}</namespace>' for name, key in NAMESPACES.items())
    body = "".join(
        f"<page><title>{escape(title)}</title><ns>{NAMESPACES.get(title.partition(':')[0], 0)}</ns><id>{number}</id>"
        f"<revision><id>{1000 + number}</id><text>{escape(text)}</text></revision></page>\n"
        for number, (title, text) in enumerate(pages.items(), 1)
    )
    path.write_text(
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="{language}">\n'
        f"<siteinfo><sitename>Wikipedia</sitename><base>{base}</base><case>first-letter</case>"
        f"<namespaces>{namespaces}</namespaces></siteinfo>\n{body}</mediawiki>\n",
        "utf-8",
    )
    return path
