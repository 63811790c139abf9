"""A real MediaWiki on SQLite, filled with given pages, and its XML and SQL dumps."""

import gzip
import os
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from xml.sax.saxutils import escape

import pytest

from tests.servers.process import free_ports, running
from tests.support import NAMESPACES, program

HOME = Path(os.environ.get("KG_TEST_MEDIAWIKI", "/usr/share/mediawiki"))
# <pageprop name="wikibase_item">Q1</pageprop> stands in for the extensions that set page properties on Wikipedia.
SETTINGS = """
$wgCacheDirectory = __DIR__ . '/cache';
$wgArticlePath = '/index.php/$1';
$wgJobRunRate = 0;
$wgDisableSearchUpdate = true;
$wgPingback = false;
$wgUseInstantCommons = false;
$wgHooks['ParserFirstCallInit'][] = static function ( $parser ) {
    $parser->setHook( 'pageprop', static function ( $text, $args, $parser ) {
        $parser->getOutput()->setPageProperty( $args['name'], $text ?? '' );
        return '';
    } );
};
"""
SQL_TABLES = ("categorylinks", "linktarget", "page_props", "redirect")
MYSQL_ESCAPES = str.maketrans({"\\": r"\\", "'": r"\'", '"': r"\"", "\n": r"\n", "\r": r"\r", "\0": r"\0"})


@dataclass(frozen=True)
class Wiki:
    url: str
    folder: Path

    @property
    def api_url(self):
        return f"{self.url}/api.php"

    @property
    def environment(self):
        return {**os.environ, "MW_CONFIG_FILE": str(self.folder / "LocalSettings.php")}

    def maintain(self, script, *arguments):
        command = [program("php"), HOME / "maintenance" / script, *arguments]
        done = subprocess.run(command, env=self.environment, capture_output=True, text=True, cwd=self.folder)
        assert done.returncode == 0, done.stdout + done.stderr

    def database(self):
        return closing(sqlite3.connect(self.folder / "data" / "testwiki.sqlite", isolation_level=None))

    def add(self, pages):
        """Import {title: wikitext}. Templates go first, so that the pages that use them get their categories."""
        body = "".join(
            f"<page><title>{escape(title)}</title><ns>{NAMESPACES.get(title.partition(':')[0], 0)}</ns><revision>"
            "<timestamp>2020-01-01T00:00:00Z</timestamp><contributor><ip>127.0.0.1</ip></contributor>"
            f"<model>wikitext</model><format>text/x-wiki</format><text>{escape(pages[title])}</text></revision></page>"
            for title in sorted(pages, key=lambda title: not title.startswith("Template:"))
        )
        seed = self.folder / "seed.xml"
        seed.write_text(f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">{body}</mediawiki>', "utf-8")
        self.maintain("importDump.php", seed)
        self.maintain("runJobs.php", "--quiet")
        self.maintain("initSiteStats.php", "--update")

    def dump(self, folder):
        """Write the XML dump, and the link tables as mysqldump would; return the files."""
        files = [folder / "testwiki-20200101-pages-articles.xml"]
        self.maintain("dumpBackup.php", "--current", "--quiet", f"--output=file:{files[0]}")
        with self.database() as database:
            for table in SQL_TABLES:
                files.append(folder / f"testwiki-20200101-{table}.sql.gz")
                files[-1].write_bytes(gzip.compress(_mysqldump(database, table).encode()))
        return files


def _mysqldump(database, table):
    cursor = database.execute(f"SELECT * FROM {table}")
    columns = ",\n".join(f"  `{column[0]}` varbinary(255)" for column in cursor.description)
    rows = ",".join(f"({','.join(map(_mysql_value, row))})" for row in cursor)
    insert = f"INSERT INTO `{table}` VALUES {rows};\n" if rows else ""
    create = f"CREATE TABLE `{table}` (\n{columns}\n) ENGINE=InnoDB DEFAULT CHARSET=binary;\n"
    return f"-- MySQL dump\nDROP TABLE IF EXISTS `{table}`;\n{create}{insert}-- Dump completed\n"


def _mysql_value(value):
    if isinstance(value, bytes):
        value = value.decode()
    if isinstance(value, str):
        return f"'{value.translate(MYSQL_ESCAPES)}'"
    return "NULL" if value is None else str(value)


@contextmanager
def run_mediawiki(folder, pages):
    if not (HOME / "maintenance" / "install.php").exists():
        pytest.skip("MediaWiki is not installed")
    address = f"127.0.0.1:{free_ports(1)[0]}"
    wiki = Wiki(f"http://{address}", folder)
    wiki.maintain(
        "install.php",
        *("--dbtype", "sqlite", "--dbpath", folder / "data", "--dbname", "testwiki", "--confpath", folder),
        *("--server", wiki.url, "--scriptpath", "", "--lang", "en", "--pass", "only-for-this-test", "Test", "Admin"),
    )
    with open(folder / "LocalSettings.php", "a") as settings:
        settings.write(SETTINGS)
    with wiki.database() as database:  # the stock prefixes name public sites; keep one that leads back here
        database.execute("DELETE FROM interwiki")
        database.execute("INSERT INTO interwiki VALUES ('elsewhere', ?, '', '', 0, 0)", [f"{wiki.url}/elsewhere/$1"])
    wiki.add(pages)
    command = [program("php"), "-d", "opcache.enable_cli=1", "-S", address, "-t", HOME]
    with running(command, folder, f"{wiki.api_url}?action=query&format=json", env=wiki.environment):
        yield wiki
