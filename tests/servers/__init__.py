"""Real servers on loopback: fixtures for tests, and the `run_*` context managers for benchmarks."""

import os
from contextlib import ExitStack

import pytest

from tests.servers.mediawiki import run_mediawiki
from tests.servers.pages import PAGES
from tests.servers.proxy import CUT, DROP, HANG, Reply, Spoil, run_proxy
from tests.servers.stores import run_oxigraph, run_virtuoso

__all__ = ["CUT", "DROP", "HANG", "Reply", "Spoil", "run_mediawiki", "run_oxigraph", "run_proxy", "run_virtuoso"]

VIRTUOSOS = {"installed": "virtuoso-t"}
if second := os.environ.get("KG_TEST_VIRTUOSO"):  # releases differ in how they fail, so test another if there is one
    VIRTUOSOS["second"] = second


@pytest.fixture(scope="session", params=VIRTUOSOS)
def virtuoso(request, tmp_path_factory):
    with run_virtuoso(tmp_path_factory.mktemp("virtuoso"), VIRTUOSOS[request.param]) as store:
        yield store


@pytest.fixture(scope="session")
def oxigraph(tmp_path_factory):
    with run_oxigraph(tmp_path_factory.mktemp("oxigraph")) as store:
        yield store


@pytest.fixture(scope="session")
def mediawiki(tmp_path_factory):
    with run_mediawiki(tmp_path_factory.mktemp("mediawiki"), PAGES) as wiki:
        yield wiki


@pytest.fixture
def proxy():
    """`proxy(url)` starts a fault proxy in front of that server, for the length of the test."""
    with ExitStack() as stack:
        yield lambda target=None: stack.enter_context(run_proxy(target))


@pytest.fixture
def empty_cache(tmp_path_factory, monkeypatch):
    """Ports are reused, so a test that counts requests must not share cached replies with another."""
    monkeypatch.setenv("KG_CACHE", str(tmp_path_factory.mktemp("cache")))
