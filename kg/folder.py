"""Replace an export as a whole, touching only the files that a build wrote.

A build writes everything to .kg/staging and commits by renaming that to .kg/ready. The files are then moved into
place. Whoever next finds .kg/ready, after a kill, finishes the move. The manifest lists the build's own files.
"""

import hashlib
import itertools
import json
import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kg.errors import InputError
from kg.files import flush

FORMAT_VERSION = 1
STATE = ".kg"
MANIFEST = f"{STATE}/manifest.json"
RDF_NAMES = ("taxonomy", "members", "links", "evidence", "void")

log = logging.getLogger(__name__)


class ExportFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._staging = path / STATE / "staging"
        self._ready = path / STATE / "ready"

    def check_free(self) -> None:
        """Refuse, before any long work, a folder that a build could not be published in."""
        if self.path.exists() and not self.path.is_dir():
            raise InputError(f"{self.path} is a file; give a folder as the output.")
        nearest = next(folder for folder in (self.path, *self.path.absolute().parents) if folder.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise InputError(f"{nearest} is not a folder that you can write to; choose another output.")
        self._settle()
        self._refuse_foreign([f"{name}.ttl" for name in RDF_NAMES] + ["report.html"])

    def is_export(self) -> bool:
        self._settle()
        return bool(_read_manifest(self.path))

    def rdf_files(self) -> list[Path]:
        """Return the export's Turtle files."""
        self._settle()
        files = [file for name in RDF_NAMES if (file := self.path / f"{name}.ttl").is_file()]
        if not files:
            raise self.missing()
        return files

    def missing(self) -> InputError:
        return InputError(f"{self.path} is not an export folder; give the one that `kg build -o` wrote, not its input.")

    def is_as_built(self, file: Path) -> bool:
        return _read_manifest(self.path).get(file.name) == _digest(file)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Be the only build that publishes here."""
        from filelock import FileLock

        (self.path / STATE).mkdir(parents=True, exist_ok=True)
        with FileLock(self.path / STATE / "lock"):
            self._finish()
            yield

    @contextmanager
    def staging(self) -> Iterator[Path]:
        """Yield an empty folder, whose files become the export if the block succeeds. Needs the lock."""
        shutil.rmtree(self._staging, ignore_errors=True)
        (self._staging / STATE).mkdir(parents=True)
        try:
            yield self._staging
            self._commit()
        finally:
            shutil.rmtree(self._staging, ignore_errors=True)
            self._finish()

    def _commit(self) -> None:
        files = sorted(file for file in self._staging.rglob("*") if file.is_file())
        digests = {file.relative_to(self._staging).as_posix(): _digest(file) for file in files}
        self._refuse_foreign(list(digests))
        self._keep_edits(digests)
        manifest = self._staging / MANIFEST
        manifest.write_text(json.dumps({"version": FORMAT_VERSION, "files": digests}, indent=1) + "\n", "utf-8")
        for file in [*files, manifest]:
            flush(file)
        self._staging.rename(self._ready)

    def _refuse_foreign(self, names: list[str]) -> None:
        own = _read_manifest(self.path)
        for name in names:
            if name not in own and not name.startswith(STATE) and (self.path / name).exists():
                raise InputError(f"{self.path / name} was not written by a build; move it, or choose another folder.")

    def _keep_edits(self, new: dict[str, str]) -> None:
        for name, written in _read_manifest(self.path).items():
            file = self.path / name
            if file.is_file() and not name.startswith(STATE) and _digest(file) not in (written, new.get(name)):
                copies = (file.with_name(f"{file.name}.edited-{number}") for number in itertools.count(1))
                copy = shutil.copy2(file, next(copy for copy in copies if not copy.exists()))
                log.warning("%s was edited after the last build; your version is kept as %s.", file, copy)

    def _settle(self) -> None:
        if self._ready.exists():
            with self.locked():
                pass

    def _finish(self) -> None:
        if not self._ready.exists():
            return
        if new := _read_manifest(self._ready):
            for name in new:
                if (self._ready / name).exists():
                    (self.path / name).parent.mkdir(exist_ok=True)
                    (self._ready / name).replace(self.path / name)
            for name in _read_manifest(self.path).keys() - new.keys():
                (self.path / name).unlink(missing_ok=True)
            (self._ready / MANIFEST).replace(self.path / MANIFEST)
        shutil.rmtree(self._ready)


def _digest(file: Path) -> str:
    with open(file, "rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def _read_manifest(folder: Path) -> dict[str, str]:
    """Map each file that the last build wrote to its digest."""
    path = folder / MANIFEST
    if not path.exists():
        return {}
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["version"] > FORMAT_VERSION:
            raise InputError(f"{folder} was written by a newer release of kg; upgrade to open it.")
        files = dict(manifest["files"])
        if any(Path(name).is_absolute() or ".." in Path(name).parts for name in files):
            raise ValueError("a file outside the folder")
    except (ValueError, KeyError, TypeError):
        raise InputError(f"{path} is damaged; restore it, or build into another folder.") from None
    return files
