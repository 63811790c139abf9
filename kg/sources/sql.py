"""Read the SQL dumps of MediaWiki's link tables. Columns are found by name, and nothing is executed."""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import polars as pl

from kg.errors import InputError
from kg.sources import dump_files
from kg.sources.dump_files import DumpFile, damaged, listed
from kg.sources.pages import ARTICLE, CATEGORY, TEMPLATE

COLUMNS = {
    "categorylinks": ("cl_from", "cl_to", "cl_target_id"),
    "linktarget": ("lt_id", "lt_namespace", "lt_title"),
    "page": ("page_id", "page_namespace", "page_title", "page_is_redirect"),
    "page_props": ("pp_page", "pp_propname", "pp_value"),
    "redirect": ("rd_from", "rd_namespace", "rd_title", "rd_interwiki", "rd_fragment"),
}
"""The columns that are read. A table is known by its first, whatever prefix its own name has."""
PROPERTIES = ("wikibase_item", "hiddencat", "disambiguation")
MAX_LINE_BYTES = 64_000_000
"""mysqldump starts a new line every megabyte, and MySQL takes no statement longer than this by default."""
NO_NAMESPACE = -1
"""For a redirect to another wiki."""

_OPTIONAL = {"cl_to", "cl_target_id", "rd_interwiki", "rd_fragment"}
_NUMBERS = {"cl_from", "cl_target_id", "lt_id", "lt_namespace", "pp_page", "rd_from", "rd_namespace"}
_NUMBERS |= {"page_id", "page_namespace", "page_is_redirect"}
_CREATE = re.compile(rb"(?ms)^CREATE TABLE [^(]*\((.*?)^\)[^;]*;|^CREATE TABLE [^(]*\(([^\n]*)\)[^;\n]*;")
_VALUE = rb"(?:(?:_binary )?'[^'\\\n]*+(?:(?:\\.|'')[^'\\\n]*+)*+'|[-+.\w]++)"
_INSERT = rb"(?:INSERT|REPLACE) [^\n(]{1,200}?(?:\([^()\n]{1,2000}\) )?VALUES\s*"
_NO_DATA = re.compile(rb"--|/\*|(?i:LOCK|UNLOCK|SET|COMMIT|START)\b|" + _INSERT + rb"\Z")
_ESCAPE = re.compile(rb"\\(.)|'(')")
_ESCAPED = {b"0": b"\0", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"b": b"\b", b"Z": b"\x1a"}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class SqlTable:
    file: DumpFile
    name: str
    columns: tuple[str, ...]
    start: int
    """Where the rows begin, after CREATE TABLE."""

    def pieces(self) -> Iterator[tuple[bytes, int]]:
        """Yield runs of whole lines, each with the number of the file's bytes that it stands for.

        A value's own line breaks are escaped, so no cut goes through a row.
        """
        with self.file.open() as (content, raw):
            header, ending, offset = content.read(self.start), b"", 0
            while data := content.read(dump_files.PIECE_BYTES):
                rest = content.readline(MAX_LINE_BYTES)
                if len(rest) == MAX_LINE_BYTES:
                    raise InputError(f"{self.file.path} has a line of over 64 MB; dump the table with mysqldump.")
                data += rest
                ending = (ending + data[-1000:])[-1000:].rstrip()
                yield data, raw.tell() - offset
                offset = raw.tell()
        signed = re.search(rb"-- (MySQL|MariaDB) dump", header)
        if ending.endswith((b",", b"VALUES")) or (signed and b"-- Dump completed" not in ending):
            raise damaged(self.file.path, "its last line is not the dump's last")

    def rows(self, lines: bytes) -> pl.DataFrame:
        """Return what these lines say about categories, page properties or redirects."""
        wanted = [name for name in self.columns if name in COLUMNS[self.name]]
        row = rb", *+".join(b"(%b)" % _VALUE if name in wanted else _VALUE for name in self.columns)
        found = re.findall(rb"(?:%b)?\(%b\)[,;]\s*+|(\S[^\n]*+)" % (_INSERT, row), lines)
        for other in (match[-1] for match in found if match[-1]):
            if other.startswith((b"DROP TABLE", b"CREATE TABLE")):
                raise InputError(f"{self.file.path} holds several tables; dump each into a file of its own.")
            if not _NO_DATA.match(other):
                raise damaged(
                    self.file.path, f"a row does not fit the table, at {other[:40].decode(errors='replace')!r}"
                )
        found = [match for match in found if not match[-1]]
        if self.name == "page_props":  # Most are of no use here, and some hold binary data.
            place = wanted.index("pp_propname")
            useful = {name for name in {match[place] for match in found} if _text(name) in PROPERTIES}
            found = [match for match in found if match[place] in useful]
        try:
            columns = {name: _column(name, [match[at] for match in found]) for at, name in enumerate(wanted)}
        except (ValueError, pl.exceptions.PolarsError) as error:
            raise damaged(self.file.path, "a value is not of its column's type") from error
        absent = (name for name in COLUMNS[self.name] if name not in wanted)
        frame = pl.DataFrame(columns).with_columns(pl.lit(None, _type(name)).alias(name) for name in absent)
        return _tidy(self.name, frame)


def find_tables(files: Sequence[DumpFile], database: str) -> dict[str, SqlTable]:
    """Return the tables of use among the files, having checked that they belong together and to this database."""
    tables: dict[str, SqlTable] = {}
    for file in files:
        if table := _table(file, database):
            if first := tables.get(table.name):
                raise InputError(f"{first.file.path} and {file.path} both hold {table.name}; give only one of them.")
            tables[table.name] = table
    if (links := tables.get("categorylinks")) is None:
        tables.pop("linktarget", None)
    elif "cl_to" not in links.columns and "linktarget" not in tables:
        raise lacks_linktarget(links)
    if len(tables) == 1:
        tables.pop("page", None)  # It only gives titles to the other tables' ids.
    used = {table.file for table in tables.values()}
    if unused := [file.path.name for file in files if file not in used]:
        log.info("Passing over SQL tables that are not needed: %s.", listed(unused))
    return tables


def lacks_linktarget(links: SqlTable) -> InputError:
    name = links.file.path.name
    partner = name.replace("categorylinks", "linktarget") if "categorylinks" in name else "the linktarget table"
    return InputError(f"{links.file.path} names categories by number; give {partner} of the same date as well.")


def _table(file: DumpFile, database: str) -> SqlTable | None:
    opening = file.opening()
    create = _CREATE.search(opening)
    if create is None:
        raise InputError(f"{file.path} has no CREATE TABLE to name its columns; dump the table with its structure.")
    definitions = re.findall(rb"(?:\A|,)\s*`?([a-z]\w*)`? +[a-zA-Z]", create[1] or create[2] or b"")
    columns = tuple(name.decode() for name in definitions)
    name = next((name for name, wanted in COLUMNS.items() if wanted[0] in columns), None)
    if name is None:
        return None
    missing = set(COLUMNS[name]) - set(columns)
    if needed := missing if {"cl_to", "cl_target_id"} <= missing else missing - _OPTIONAL:
        raise InputError(f"{file.path} lacks the column {min(needed)}; give MediaWiki's own {name} table.")
    source = re.search(rb"(?m)^-- Host: .*Database: (\w+)", opening)
    if source and database and (other := source[1].decode()) != database:
        raise InputError(f"{file.path} is from {other} and the pages from {database}; give dumps of one wiki.")
    return SqlTable(file, name, columns, create.end())


def _type(column: str) -> type[pl.DataType]:
    return pl.Int64 if column in _NUMBERS else pl.String


def _column(name: str, values: list[bytes]) -> pl.Series:
    if name in _NUMBERS:
        return pl.Series(values, dtype=pl.Binary).cast(pl.String).replace("NULL", None).cast(pl.Int64)
    texts = {value: _text(value) for value in set(values)}
    return pl.Series(list(map(texts.__getitem__, values)), dtype=pl.String)


def _text(value: bytes) -> str | None:
    r"""Return the text of an SQL literal, or None for NULL and for empty text.

    >>> _text(rb"'Beginners\'_tools'")
    "Beginners'_tools"
    """
    if value.endswith(b"'"):
        value = value[value.index(b"'") + 1 : -1]
        if b"'" in value or b"\\" in value:
            value = _ESCAPE.sub(lambda found: found[2] or _ESCAPED.get(found[1], found[1]), value)
    elif value.startswith(b"0x"):
        value = bytes.fromhex(value[2:].decode())
    elif value == b"NULL":
        return None
    return value.decode(errors="replace") or None


def _tidy(table: str, frame: pl.DataFrame) -> pl.DataFrame:
    def title(column: str) -> pl.Expr:
        return pl.col(column).str.replace_all("_", " ", literal=True)

    if table == "categorylinks":
        return frame.select(id="cl_from", category=title("cl_to"), target="cl_target_id")
    if table == "linktarget":
        return frame.filter(lt_namespace=CATEGORY).select(target="lt_id", category=title("lt_title"))
    if table == "page":
        frame = frame.select(
            namespace="page_namespace", id="page_id", title=title("page_title"), redirect=pl.col("page_is_redirect") > 0
        )
        namespace = pl.col("namespace")
        return frame.filter((namespace == CATEGORY) | (namespace.is_in([ARTICLE, TEMPLATE]) & pl.col("redirect")))
    if table == "page_props":
        return frame.select(id="pp_page", name="pp_propname", value="pp_value")
    namespace = pl.when(pl.col("rd_interwiki").is_null()).then("rd_namespace").otherwise(NO_NAMESPACE)
    return frame.select(
        id="rd_from", target_namespace=namespace, target=title("rd_title"), section=title("rd_fragment")
    )
