import os
import signal
import socket
import subprocess
import sys

import pytest

from kg.errors import KgError, ServiceError
from kg.index import parts, workers
from kg.index.importer import import_dumps
from tests.index.dumps import save, stored_bytes, wiki

SCRIPT = """
import sys
import polars as pl
from kg.index.importer import import_dumps
from kg.sources import dump_files

print(pl.Series([2, 1]).sort().sum())  # Polars' threads are running, and there is no __main__ guard.
dump_files.PIECE_BYTES = 50_000
import_dumps(sys.argv[1], sys.argv[2], workers=2)
"""


@pytest.fixture
def dump(tmp_path, small_pieces):
    return save(tmp_path / "wiki.xml.bz2", wiki(300))


def test_processes_started_by_a_plain_script_write_the_same_bytes(tmp_path, dump):
    alone = import_dumps(dump, tmp_path / "index", workers=1)
    expected = stored_bytes(alone)
    alone.folder.rename(tmp_path / "alone")
    script = save(tmp_path / "script.py", SCRIPT.encode())
    done = subprocess.run([sys.executable, script, dump, alone.folder], capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout, done.stderr) == (0, "3\n", "")
    assert stored_bytes(alone) == expected


def test_a_killed_process_is_reported():
    with pytest.raises(KgError, match="worker was killed"), workers.processes(2) as pool:
        list(pool.run([(None, lambda: os._exit(1))] * 3))


def test_a_cluster_that_loses_a_worker_writes_the_same_bytes(tmp_path, dump, monkeypatch):
    distributed = pytest.importorskip("distributed")
    expected = stored_bytes(import_dumps(dump, tmp_path / "alone", workers=1))
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path / "dask"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        victims, original = [cluster.workers[0].pid], parts.Part.save

        def save_and_kill(part, files):
            if victims:
                os.kill(victims.pop(), signal.SIGKILL)
            original(part, files)

        monkeypatch.setattr(parts.Part, "save", save_and_kill)
        index = import_dumps(dump, tmp_path / "cluster", scheduler=cluster.scheduler_address)
        monkeypatch.setattr(workers, "code_digest", lambda: "another version")
        with pytest.raises(ServiceError, match="other code"):
            import_dumps(dump, tmp_path / "mixed", scheduler=cluster.scheduler_address)
    assert not victims
    assert stored_bytes(index) == expected


def test_no_scheduler(tmp_path, dump, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        with pytest.raises(ServiceError, match="No Dask scheduler"):
            import_dumps(dump, tmp_path / "index", scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")
