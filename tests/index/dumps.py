"""Small dumps, written in each of the ways that MediaWiki writes them."""

import bz2
import gzip
import random
from xml.sax.saxutils import escape, quoteattr

NAMESPACES = {"Talk": 1, "User": 2, "Template": 10, "Category": 14}
SQL_COLUMNS = {
    "categorylinks": "cl_from cl_sortkey cl_type cl_target_id",
    "linktarget": "lt_id lt_namespace lt_title",
    "page": "page_id page_namespace page_title page_is_redirect",
    "page_props": "pp_page pp_propname pp_value pp_sortkey",
    "redirect": "rd_from rd_namespace rd_title rd_interwiki rd_fragment",
}


def revision(text, number=1, day=1):
    return (
        f"<revision><id>{number}</id><timestamp>2026-01-{day:02}T00:00:00Z</timestamp>"
        f"<contributor><username>Bot</username><id>999999</id></contributor><text>{escape(text)}</text></revision>"
    )


def page(title, text, number=1, *, ns=True, redirect=None, day=1, revisions=None):
    namespace = f"<ns>{NAMESPACES.get(title.partition(':')[0], 0)}</ns>" if ns else ""
    target = f"<redirect title={quoteattr(redirect)} />" if redirect else ""
    body = revision(text, 1000 + number, day) if revisions is None else "\n".join(revisions)
    return f"  <page>\n<title>{escape(title)}</title>{namespace}<id>{number}</id>{target}{body}\n  </page>\n"


def document(pages, *, base="https://en.wikipedia.org/wiki/Main_Page", language="en", version="0.11"):
    """`pages` are made by `page`, or are {title: text}, numbered from 1."""
    if isinstance(pages, dict):
        pages = [page(title, text, number) for number, (title, text) in enumerate(pages.items(), 1)]
    names = "".join(f'<namespace key="{key}">{name}</namespace>' for name, key in NAMESPACES.items())
    info = f"<siteinfo><dbname>{language}wiki</dbname><base>{base}</base><namespaces>{names}</namespaces></siteinfo>"
    root = f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-{version}/" xml:lang="{language}">'
    return f"{root}\n{info if base else ''}\n{''.join(pages)}</mediawiki>\n".encode()


def save(path, content):
    content = content if isinstance(content, bytes) else document(content)
    pack = {".bz2": lambda data: bz2.compress(data, 1), ".gz": gzip.compress}.get(path.suffix, bytes)
    path.write_bytes(pack(content))
    return path


def sql(table, rows, columns=None, *, row_a_line=False, database="enwiki"):
    def literal(value):
        if isinstance(value, str):
            return "'" + value.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n") + "'"
        return "NULL" if value is None else str(value)

    definitions = "".join(f"  `{name}` blob NOT NULL,\n" for name in (columns or SQL_COLUMNS[table]).split())
    gap = "\n" if row_a_line else ""
    values = f",{gap}".join(f"({','.join(map(literal, row))})" for row in rows)
    insert = f"INSERT INTO `{table}` VALUES{gap or ' '}{values};\n" if rows else ""
    return (
        f"-- MariaDB dump 10.19\n-- Host: db    Database: {database}\nDROP TABLE IF EXISTS `{table}`;\n"
        f"CREATE TABLE `{table}` (\n{definitions}  PRIMARY KEY (`a`,`b`)\n) ENGINE=InnoDB;\n"
        f"/*!40000 ALTER TABLE `{table}` DISABLE KEYS */;\n{insert}\n-- Dump completed on 2026-01-01\n"
    ).encode()


def wiki(count):
    """Articles with every signal, redirects, categories, and enough noise to fill several bzip2 blocks."""
    noise = random.Random(0)
    pages = {"Template:Infobox lang": "#REDIRECT [[Template:Infobox language]]"}
    for number in range(count):
        pages[f"Tongue {number}"] = (
            f"{{{{Infobox lang|parent=[[Alias {(number + 1) % count}]]}}}}\n"
            f"'''Tongue {number}''' is a [[logic language]] from Zürich & 東京.\n== Data ==\n"
            f"{noise.randbytes(1000).hex()}\n[[Category:Group {number % 7}]] [[Category:Loose {number % 3}]]"
        )
        pages[f"Alias {number}"] = f"#REDIRECT [[Tongue {number}]]"
        pages[f"Talk:Tongue {number}"] = "Is it <page> though?"
    return pages | {f"Category:Group {number}": "[[Category:Languages]]" for number in range(7)}


def contents(index):
    """Every table of an index, as rows in an order that does not depend on how they are stored."""
    names = ("categories", "subcategories", "filings", "redirects", "category_redirects", "listings")
    tables = {name: sorted(getattr(index, name)().collect().rows(), key=repr) for name in names}
    return tables | {"articles": index.articles().collect().to_dicts()}


def stored_bytes(index):
    return {path.relative_to(index.folder): path.read_bytes() for path in index.folder.rglob("*") if path.is_file()}


def column(index, name):
    return dict(index.articles().select("title", name).collect().rows())
