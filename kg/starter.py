"""Copy the example project, for someone who installed the package without its repository."""

import shutil
from pathlib import Path

from kg.errors import InputError
from kg.files import shipped

_EXAMPLE = "software-languages"


def init(folder: Path | str = _EXAMPLE) -> Path:
    """Write the example into a folder, overwriting nothing, and return its project file."""
    folder = Path(folder)
    sources = [file for file in sorted((shipped("examples") / _EXAMPLE).iterdir()) if file.is_file()]
    for source in sources:
        if (folder / source.name).exists():
            raise InputError(f"{folder / source.name} already exists; choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for source in sources:
        shutil.copyfile(source, folder / source.name)
    return folder / "project.toml"
