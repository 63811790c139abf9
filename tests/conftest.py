import os

import pytest
from hypothesis import settings

from tests.support import program

pytest_plugins = ["tests.servers"]

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("KG_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skips((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skips((yield))


def _no_skips(report):
    """With KG_REQUIRE_ALL set, as in CI, a test that lacks its program fails."""
    if report.skipped and os.environ.get("KG_REQUIRE_ALL"):
        report.outcome = "failed"
        report.longrepr = f"skipped, but KG_REQUIRE_ALL is set: {report.longrepr}"
    return report


@pytest.fixture(scope="session")
def example(tmp_path_factory, private_cache):
    """The example project, built once in every format. Tests must not change it."""
    import kg

    project = kg.init(tmp_path_factory.mktemp("example"))
    return kg.build(project, settings={"publish.formats": ["ntriples", "jsonld", "rdfxml", "graphml", "csv"]})


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    quiet = ("gpu", "quic", "background-networking", "component-update", "sync")
    path, flags = program("chromium"), ["--no-first-run", *(f"--disable-{name}" for name in quiet)]
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=flags)
