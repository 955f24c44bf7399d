"""A pupil's program as the demo plays it: judged, and then traced with so many discs."""

import json
import re
from collections.abc import Callable
from typing import NamedTuple

from hanoi.homework.anonymous import anonymous, masked
from hanoi.homework.assignment import Assignment
from hanoi.homework.given import is_the_lessons
from hanoi.homework.marking import Marked, Marker
from hanoi.homework.pile import File
from hanoi.homework.platforms import Submission
from hanoi.homework.run.sandbox import SandboxProblem, sandbox
from hanoi.homework.run.tracing import Traced, Wording, traced
from hanoi.homework.sources import PYTHON
from hanoi.homework.verdict import Cause, Grade, Score
from hanoi.homework.work import Work
from hanoi.printable import printable
from hanoi.solver.recipe import Part
from hanoi.text.message import Message, message

MOST_DISCS = 8
_FEWEST_JUDGED = 3  # a wrong function may well move fewer discs rightly
_PART_OF = {
    Cause.NO_BASE_CASE: Part.BASE,
    Cause.BASE_CASE_EARLY: Part.BASE,
    Cause.BASE_CASE_LATE: Part.BASE,
    Cause.FIRST_CALL: Part.FIRST,
    Cause.WRONG_PRINT: Part.MOVE,
    Cause.MOVE_FIRST: Part.MOVE,
    Cause.MOVE_LAST: Part.MOVE,
    Cause.SECOND_CALL: Part.SECOND,
}


class Performance(NamedTuple):
    discs: int
    work: Work
    run: Traced | None = None  # none if it cannot be run
    author: str = ""  # whose name is kept off the screen

    @property
    def is_a_try(self) -> bool:
        """At Write the function. What the lesson gave is none, nor is what cannot be judged."""
        judged = self.work.score is not None or self.work.cause == Cause.CRASHED
        return judged and not is_the_lessons(self.work.code)

    @property
    def is_right(self) -> bool:
        is_recursive = self.work.score not in (None, Score.NOT_RECURSIVE)
        return self.work.verdict == Grade.OPTIMAL and is_recursive

    @property
    def mistake(self) -> Part | None:
        return _PART_OF.get(self.work.cause) if self.work.cause else None


def refused(name: str, why: Message, discs: int) -> Performance:
    return Performance(discs, Work.of(Marker(Assignment(), run=False).unreadable(name, why)))


def perform(
    name: str, data: bytes, asked: Assignment, author: str = "", *, is_a_task: bool = False
) -> Performance:
    """Never raises Problem: what cannot be run is a performance too.

    A task must be recursive, and is seen only by its author.
    """
    assert asked.discs
    with Marker(asked._replace(discs=max(asked.discs, _FEWEST_JUDGED)), run=True) as marker:
        marked = marker.submission(Submission(None, [File((name,), lambda: data)]))
    if marker.fault or not marked.code.strip():
        why = marked.finding.verdict.detail
        why = why if why.key.startswith("run.") else message("own.no_program")
        return refused(name, marker.fault or why, asked.discs)
    work, run = Work.of(marked, recursive=is_a_task), None
    if way := marked.finding.way:
        try:
            with sandbox() as box:
                run = traced(way, asked.discs, box, _wording(marked, author))
        except SandboxProblem as problem:
            return refused(name, problem.message, asked.discs)
    return Performance(asked.discs, work if is_a_task else anonymous(work, author), run, author)


def perform_again(work: Work, asked: Assignment, author: str) -> Performance:
    """Of work that the desk keeps. It stands as it was marked if that run cannot be had again."""
    assert asked.discs
    name, text = f"hanoi{work.written_in.suffix}", work.linked or work.code
    if work.file.lower().endswith(".ipynb"):  # only its code is kept, a blank line between cells
        name, cells = work.file, re.split(r"(?<=\S)\n\n(?=\S)", text)
        text = json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})
    again = perform(name, text.encode(errors="replace"), asked, author)
    return again if again.run else Performance(asked.discs, anonymous(work, author), None, author)


def _wording(marked: Marked, author: str) -> Wording:
    line_of: Callable[[int], int | None] = int
    own_name: Callable[[str], str] = str
    if marked.language and marked.language != PYTHON:
        from hanoi.homework.translate.translation import translate

        translation = translate(marked.code, marked.language)
        line_of, own_name = translation.line_of, translation.own_name

    def text_of(text: str) -> str:
        return printable(masked(text, author))

    return Wording(line_of, lambda name: text_of(own_name(name)), text_of)
