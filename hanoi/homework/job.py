"""Piles of homework that are marked in the background while the window shows the progress."""

from collections.abc import Sequence
from pathlib import Path

from hanoi.homework.assignment import Assignment
from hanoi.homework.marking import Marked, Marker
from hanoi.homework.pile import File, files_in
from hanoi.homework.platforms import submissions
from hanoi.text.message import Message, Problem


class MarkingJob:
    def __init__(self, paths: Sequence[Path], asked: Assignment) -> None:
        self._paths, self._asked = paths, asked
        self.progress = 0, 0  # how many are marked, and of how many
        self.refusals: list[Message] = []
        self.cancelled = False
        self.was_run = True  # unless the sandbox failed

    def mark(self) -> list[Marked]:
        files: list[File] = []
        marked: list[Marked] = []
        for path in self._paths:
            try:
                files += files_in(str(path))
            except Problem as problem:
                self.refusals.append(problem.message)
        handed_in = submissions(files)
        self.progress = 0, len(handed_in)
        with Marker(self._asked, run=True) as marker:
            for each in marker.all(handed_in):
                marked.append(each)
                self.progress = len(marked), len(handed_in)
                if self.cancelled:
                    break
        self.was_run = not marker.fault
        self.refusals += filter(None, [marker.fault])
        return marked
