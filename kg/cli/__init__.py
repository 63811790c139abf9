"""The command line. It only parses and prints; each module here holds one command."""

import gc
import io
import logging
import os
import sys
from importlib import import_module
from keyword import iskeyword

import typer

from kg import __version__, progress
from kg.errors import KgError

COMMANDS = (
    *("init", "build", "import", "extract"),
    *("tree", "similar", "explain", "review", "evaluate"),
    *("query", "check", "diff", "push", "serve"),
)

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for name in COMMANDS:
    app.command(name)(import_module(f"kg.cli.{name}_" if iskeyword(name) else f"kg.cli.{name}").command)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"kg {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = typer.Option(False, "--version", callback=_print_version, help="Print the version."),
) -> None:
    """Build a SKOS taxonomy with members from a tagged collection or from Wikipedia."""


class _Notices(logging.Handler):
    """Prints to the standard error of the moment, which a progress display may have taken over."""

    def emit(self, record: logging.LogRecord) -> None:
        print(record.getMessage(), file=sys.stderr)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a terminal may lack a title's letters
    logger = logging.getLogger("kg")
    logger.handlers, logger.propagate = [_Notices()], False
    logger.setLevel(logging.INFO)
    gc.set_threshold(100_000)  # loading the libraries alone would set off hundreds of collections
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
    finally:
        gc.freeze()  # spares the collection at exit
