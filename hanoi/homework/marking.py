"""From what a pupil handed in to its verdict: a program is run, and any other file is read."""

import html
import io
import json
import re
from contextlib import ExitStack
from functools import cached_property
from typing import BinaryIO, NamedTuple

from hanoi.formats.decoding import decode_file
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import mark
from hanoi.homework.pile import LARGEST_FILE, File
from hanoi.homework.platforms import Submission
from hanoi.homework.read.printout import kind_of_file, printed_text
from hanoi.homework.run.attempt import Finding
from hanoi.homework.run.sandbox import Sandbox, sandbox
from hanoi.homework.run.trials import try_program
from hanoi.homework.verdict import Cause, Grade, Verdict
from hanoi.text.message import Message, Problem, message

_LONGEST_PROGRAM, LONGEST_KEPT = 50_000, 32_000
PYTHON = (".py", ".ipynb")
_TYPED_ONLINE = re.compile(r"(?s).*(?:_assignsubmission_onlinetext.*|_\d+_text)\.html")
_MAGIC = re.compile(r"(?m)^([ \t]*)(?=[%!] ?[%a-z]|pip |[\w.]+\?$)")


class Marked(NamedTuple):
    file: str
    pupil: str | None
    finding: Finding
    code: str = ""  # if it was run


class Marker(ExitStack):
    """Without `run`, no program is. The sandbox starts with the first that is."""

    def __init__(self, asked: Assignment, encoding: str | None = None, *, run: bool) -> None:
        super().__init__()
        self._asked, self._encoding, self._run = asked, encoding, run

    @cached_property
    def _box(self) -> Sandbox:
        return self.enter_context(sandbox())

    def submission(self, handed_in: Submission) -> Marked:
        """The best of a pupil's files. What a program does counts before any output."""
        marked = [self.file(file)._replace(pupil=handed_in.pupil) for file in handed_in.files]
        best = min(marked, key=_merit)
        if len(marked) == 1:
            return best
        verdict = best.finding.verdict
        noted = verdict._replace(assumed=(*verdict.assumed, message("pile.best_of", n=len(marked))))
        return best._replace(finding=best.finding._replace(verdict=noted))

    def stream(self, name: str, stream: BinaryIO) -> Marked:
        try:
            if _TYPED_ONLINE.fullmatch(name):
                text = _typed(self._text(stream))
                if self._run and re.search(r"(?m)^def \w+\(", text):
                    return self._program(name, text)
                return self._output(name, io.BytesIO(text.encode()), "utf-8")
            if self._run and name.lower().endswith(PYTHON):
                text = self._text(stream)
                return self._program(name, _cells(text) if name.lower().endswith("nb") else text)
            return self._output(name, stream, self._encoding)
        except Problem as problem:
            return self.unreadable(name, problem.message)

    def unreadable(self, name: str, why: Message) -> Marked:
        cause = Cause.UNSUPPORTED if why.key.endswith("_sandbox") else None
        return Marked(name, None, Finding(Verdict(Grade.UNREADABLE, why, cause=cause), self._asked))

    def file(self, file: File) -> Marked:
        name = "/".join(file.parts)
        try:
            return self.stream(name, io.BytesIO(file.read()))
        except Problem as problem:
            return self.unreadable(name, problem.message)

    def _text(self, stream: BinaryIO) -> str:
        if kind := kind_of_file(data := stream.read(LARGEST_FILE)):
            raise Problem(f"check.{kind}")
        return decode_file(data, encoding=self._encoding).text

    def _program(self, name: str, code: str) -> Marked:
        if len(code) > _LONGEST_PROGRAM:
            raise Problem("run.too_large", n=_LONGEST_PROGRAM)
        try:
            return Marked(name, None, try_program(code, self._asked, self._box), code)
        except Problem as problem:
            return self.unreadable(name, problem.message)._replace(code=code)

    def _output(self, name: str, stream: BinaryIO, encoding: str | None) -> Marked:
        verdict, text = mark(stream, self._asked, encoding), ""
        if self._run and verdict.detail.key == "check.source":
            verdict = verdict._replace(detail=message("run.not_python"))
        if stream.seekable():
            stream.seek(0)
            text = next(printed_text(stream, encoding))[:LONGEST_KEPT]
        return Marked(name, None, Finding(verdict, self._asked, text))


def _merit(marked: Marked) -> tuple[bool, int, bool, bool]:
    verdict = marked.finding.verdict
    at_fault = verdict.cause not in (None, Cause.UNSUPPORTED)
    tells = bool(marked.code) and (marked.finding.has_moves or at_fault)
    return not tells, list(Grade).index(verdict.kind), not verdict.cause, not marked.code


def _typed(page: str) -> str:
    """The text that a pupil typed into a platform's page."""
    page = re.sub(r"(?is)<(head|h1)\b.{0,2000}?</\1>", "", page)
    broken = re.sub(r"(?i)(?:<br ?/?>|</(?:p|div|li|pre)>)\n?", "\n", page)
    return html.unescape(re.sub(r"<[^<>]*>", "", broken)).replace("\xa0", " ")


def _cells(notebook: str) -> str:
    """Its code, with a blank line between cells. Jupyter's own commands become comments."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        code = "\n\n".join("".join(cell["source"]).rstrip() for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise Problem("run.not_a_notebook") from None
    return (
        _MAGIC.sub(lambda m: f"{m[1]}pass  # " if m[1] else "# ", code.replace("\r\n", "\n")) + "\n"
    )
