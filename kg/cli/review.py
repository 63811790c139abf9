"""kg review: answer the questions that would teach the next build most."""

from __future__ import annotations

import sys
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kg.cli.options import Folder

if TYPE_CHECKING:
    from kg.review import Review
    from kg.review.questions import Kind, Question


class Topic(StrEnum):
    members = "members"
    edges = "edges"


def command(
    folder: Folder,
    count: Annotated[int, typer.Option("--count", "-n", min=1, help="How many questions.")] = 20,
    only: Annotated[Topic | None, typer.Option(help="Ask about members or about edges alone.")] = None,
    sheet: Annotated[Path | None, typer.Option(help="Write the questions to this CSV or TSV file.")] = None,
    answers: Annotated[Path | None, typer.Option(help="Read a filled-in sheet.")] = None,
) -> None:
    """Answer the questions that would teach the next build most."""
    from kg.review import Review

    if sheet and answers:
        raise typer.BadParameter("give --sheet to write questions or --answers to read them, not both.")
    review = Review(folder)
    if answers:
        saved = review.read_sheet(answers)
    else:
        kinds: dict[Topic | None, Kind] = {Topic.members: "member", Topic.edges: "broader"}
        if not (questions := review.questions(count, only=kinds.get(only))):
            print("Nothing doubtful is left to ask about.")
            return
        if sheet:
            review.write_sheet(sheet, questions)
            print(f"Wrote {len(questions)} questions to {sheet}. Fill in yes or no, then read it with --answers.")
            return
        saved = _ask(review, questions)
    plural = "" if saved == 1 else "s"
    print(f"Saved {saved} answer{plural} in {review.corrections}. Build again to use them." if saved else "No answers.")


def _ask(review: Review, questions: list[Question]) -> int:
    saved = 0
    for number, question in enumerate(questions, 1):
        print(f"\n{number}/{len(questions)}  {question.text}")
        for line in filter(None, (question.about, f"Score {question.score:.2f}. {question.reason}")):
            print("  " + "".join(character if character.isprintable() else " " for character in line))
        if (reply := _reply()) == "q":
            break
        if reply != "s":
            review.answer(question, reply == "y")
            saved += 1
    return saved


def _reply() -> str:
    """Return y, n, s or q. The end of the input, or Ctrl-C, is q."""
    while True:
        print("  [y]es, [n]o, [s]kip, [q]uit: ", end="", flush=True)
        try:
            line = sys.stdin.readline()
        except KeyboardInterrupt:
            line = ""
        if not line:
            print()
            return "q"
        if (word := line.strip().lower() or "s") in ("y", "yes", "n", "no", "s", "skip", "q", "quit"):
            return word[0]
