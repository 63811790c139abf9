"""The command line. It only parses and prints; each module here holds one command."""

import logging
import os
import pkgutil
import sys
from importlib import import_module

import typer

from kg import progress
from kg.errors import KgError

app = typer.Typer(
    help="Build a SKOS taxonomy with members from a tagged collection or from Wikipedia.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for module in pkgutil.iter_modules(__path__):
    if command := getattr(import_module(f"kg.cli.{module.name}"), "command", None):
        app.command(module.name.rstrip("_"))(command)


class _Notices(logging.Handler):
    """Prints to the standard error of the moment, which a progress display may have taken over."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def main() -> None:
    logger = logging.getLogger("kg")
    logger.handlers, logger.propagate = [_Notices()], False
    logger.setLevel(logging.INFO)
    try:
        with progress.shown():
            app(prog_name="kg")
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KgError as error:
        sys.exit(f"kg: {error}")
    except OSError as error:
        sys.exit(f"kg: {error.filename}: {error.strerror}." if error.filename else f"kg: {error.strerror or error}.")
