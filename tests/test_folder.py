import errno
import json
from pathlib import Path

import pytest

from kg import InputError
from kg.folder import MANIFEST, ExportFolder
from tests.graphs import contents


def put(path, **files):
    folder = ExportFolder(path)
    with folder.locked(), folder.staging() as staging:
        for name, text in files.items():
            (staging / f"{name}.ttl").write_text(text)


def test_a_build_replaces_and_removes_only_its_own_files(tmp_path):
    put(tmp_path, taxonomy="old", extra="old")
    (tmp_path / "notes.txt").write_text("mine")
    put(tmp_path, taxonomy="new")
    assert {name: text for name, text in contents(tmp_path).items() if name != MANIFEST} == {
        "notes.txt": b"mine",
        "taxonomy.ttl": b"new",
    }


def test_a_file_of_the_users_is_never_overwritten(tmp_path):
    (tmp_path / "taxonomy.ttl").write_text("mine")
    with pytest.raises(InputError, match="not written by a build"):
        ExportFolder(tmp_path).check_free()
    with pytest.raises(InputError, match="not written by a build"):
        put(tmp_path, taxonomy="new")
    assert contents(tmp_path) == {"taxonomy.ttl": b"mine"}


def test_edits_to_built_files_are_kept(tmp_path):
    put(tmp_path, taxonomy="old", extra="old")
    for name in ("taxonomy.ttl", "extra.ttl"):
        (tmp_path / name).write_text("edited")
    put(tmp_path, taxonomy="new")
    found = contents(tmp_path)
    assert found["taxonomy.ttl.edited-1"] == found["extra.ttl.edited-1"] == b"edited"
    assert found["taxonomy.ttl"] == b"new"


@pytest.mark.parametrize("failure", [KeyboardInterrupt(), OSError(errno.ENOSPC, "No space left on device")])
def test_a_failure_while_writing_changes_nothing(tmp_path, failure):
    put(tmp_path, taxonomy="old")
    before, folder = contents(tmp_path), ExportFolder(tmp_path)
    with pytest.raises(type(failure)), folder.locked(), folder.staging() as staging:
        (staging / "taxonomy.ttl").write_text("half")
        raise failure
    assert contents(tmp_path) == before


@pytest.mark.parametrize("moves", range(3))
def test_the_next_reader_finishes_a_move_that_was_cut_short(tmp_path, monkeypatch, moves):
    put(tmp_path, taxonomy="old", members="old")
    allowed, move = iter(range(moves)), Path.replace

    def dying(source, target):
        if next(allowed, None) is None:
            raise SystemExit
        return move(source, target)

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(Path, "replace", dying)
        put(tmp_path, taxonomy="new", members="new")
    assert [file.read_text() for file in ExportFolder(tmp_path).rdf_files()] == ["new", "new"]
    assert sorted(contents(tmp_path)) == [MANIFEST, "members.ttl", "taxonomy.ttl"]


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ({"version": 2, "files": {}}, "newer release"),
        ({"version": 1, "files": {"../x": ""}}, "damaged"),
        ([], "damaged"),
    ],
)
def test_a_manifest_that_cannot_be_trusted_is_refused(tmp_path, manifest, message):
    put(tmp_path, taxonomy="old")
    (tmp_path / MANIFEST).write_text(json.dumps(manifest))
    with pytest.raises(InputError, match=message):
        put(tmp_path, taxonomy="new")
