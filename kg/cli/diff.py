import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from kg.cli.options import Format, FormatOption

_LINES = {
    "base": "{name}: {before} -> {after}",
    "added": "{name} (under {after})",
    "renamed": "{before} -> {after}",
    "moved": "{name}: {before} -> {after}",
    "merged": "{name} -> {after}",
    "removed": "{name}",
    "members": "{name}: {before} -> {after}",
}


def command(
    old: Annotated[Path, typer.Argument(help="The earlier export folder.")],
    new: Annotated[Path, typer.Argument(help="The later one.")],
    format: FormatOption = Format.text,
) -> None:
    """Say which concepts were added, renamed, moved, merged and removed, and whose classes changed."""
    from kg.export.diff import diff

    changes = diff(old, new)
    if format is Format.json:
        print(json.dumps(asdict(changes), ensure_ascii=False, indent=1))
        return
    if not changes:
        print("No concept, edge or member changed.")
    for kind, line in _LINES.items():
        if found := getattr(changes, kind):
            print(f"{kind.capitalize()} ({len(found):,})")
        for change in found:
            before, after = (", ".join(side) or "nothing" for side in (change.before, change.after))
            print("  " + line.format(name=change.name, before=before, after=after))
