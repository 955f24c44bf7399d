"""From what a pupil handed in to its verdict: a program is run, and any other file is read."""

import io
import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from threading import Lock
from typing import BinaryIO, NamedTuple

from hanoi.formats.decoding import decode_file
from hanoi.homework import sources
from hanoi.homework.assignment import Assignment
from hanoi.homework.examine import mark
from hanoi.homework.given import is_a_starter, is_the_lessons
from hanoi.homework.linking import linked, used_by
from hanoi.homework.pile import File, files_in
from hanoi.homework.platforms import Submission, own_name
from hanoi.homework.read.printout import kind_of_file, printed_text
from hanoi.homework.run.answer import try_program, unparsed
from hanoi.homework.run.attempt import Finding
from hanoi.homework.run.sandbox import WORKERS, Sandbox, SandboxProblem, sandbox
from hanoi.homework.sources import LONGEST_PROGRAM, PYTHON, Source, language_of
from hanoi.homework.verdict import Cause, Grade, Score, Verdict
from hanoi.text.message import Message, Problem, message

LONGEST_KEPT = 32_000
_OF_THE_FILE = "run.outer_error", "run.own_call"
_MOST_FILES = 12  # of one hand-in
_TAKES_PEGS = re.compile(r"(?:def|void|function|int) \w+ ?\([^)]*,[^)]*,")


class Marked(NamedTuple):
    file: str
    pupil: str | None
    finding: Finding
    code: str = ""
    language: str | None = None
    on_trust: Score | None = None  # of an output, should the teacher accept it
    same_as: str | None = None  # another's `file`
    checksum: int = 0  # of all that was handed in
    saved_at: float = 0
    linked: str = ""  # all that was run, if that is more than one file

    def noting(self, note: Message) -> "Marked":
        verdict = self.finding.verdict
        noted = verdict._replace(assumed=(*verdict.assumed, note))
        return self._replace(finding=self.finding._replace(verdict=noted))


class Marker(ExitStack):
    """Without `run`, no program is. The sandbox starts with the first that is."""

    def __init__(self, asked: Assignment, encoding: str | None = None, *, run: bool) -> None:
        super().__init__()
        self._asked, self._encoding, self._run = asked, encoding, run
        self._box: Sandbox | None = None
        self._starting, self._threads = Lock(), ThreadPoolExecutor(WORKERS)
        self._open = self.enter_context(ExitStack())
        self.callback(self._threads.shutdown, cancel_futures=True)  # before the sandbox closes
        self.fault: Message | None = None  # of the sandbox, after which nothing is run

    def all(self, handed_in: Sequence[Submission]) -> Iterator[Marked]:
        """In order. While one waits for the sandbox, another is read."""
        return self._threads.map(self.submission, handed_in)

    def file(self, path: str, pupil: str | None = None) -> Marked:
        try:
            return self.submission(Submission(pupil, files_in(path)))
        except Problem as problem:
            return self.unreadable(path, problem.message)

    def submission(self, handed_in: Submission) -> Marked:
        files = sorted(handed_in.files, key=_unlikeliness)[:_MOST_FILES]
        data: dict[str, bytes] = {}
        programs: dict[str, Source] = {}
        marked = []
        for file in files:
            name = "/".join(file.parts)
            try:
                data[name] = file.read()
                if source := self._source(name, data[name]):
                    programs[name] = source
                else:
                    marked.append(self._not_run(name, data[name]))
            except Problem as problem:
                marked.append(self.unreadable(name, problem.message))
        is_alone = not any(each.code or each.finding.has_moves for each in marked)
        marked += self._programs(programs, is_alone=is_alone)
        best = _of_one_pupil(marked) if self._run else min(marked, key=_merit)
        if files[1:]:
            best = best.noting(message("pile.best_of", n=len(handed_in.files)))
        checksum, saved_at = zlib.crc32(b"".join(data.values())), max(f.saved_at for f in files)
        return best._replace(pupil=handed_in.pupil, checksum=checksum, saved_at=saved_at)

    def output(self, name: str, stream: BinaryIO, encoding: str | None = None) -> Marked:
        encoding = encoding or self._encoding
        verdict, text = mark(stream, self._asked, encoding), ""
        if stream.seekable():
            stream.seek(0)
            with suppress(Problem):  # which the verdict has said
                text = next(printed_text(stream, encoding))[:LONGEST_KEPT]
        finding = Finding(verdict, self._asked, text)
        return Marked(name, None, finding, language=language_of(name), on_trust=verdict.score)

    def unreadable(self, name: str, why: Message) -> Marked:
        finding = Finding(Verdict(Grade.UNREADABLE, why), self._asked)
        return Marked(name, None, finding, language=language_of(name))

    def _text(self, name: str, data: bytes) -> str:
        if kind := kind_of_file(data):
            raise Problem(f"check.{kind}")
        text = decode_file(data, encoding=self._encoding).text
        return sources.typed_in(text) if sources.is_typed_online(name) else text

    def _source(self, name: str, data: bytes) -> Source | None:
        is_named = language_of(name) or sources.is_typed_online(name)
        may_be = is_named or b"def" in data[:LONGEST_PROGRAM].replace(b"\0", b"")
        return sources.program_in(name, self._text(name, data)) if self._run and may_be else None

    def _not_run(self, name: str, data: bytes) -> Marked:
        if sources.is_typed_online(name):
            marked = self.output(name, io.BytesIO(self._text(name, data).encode()), "utf-8")
        else:
            marked = self.output(name, io.BytesIO(data))
        if self._run and (marked.language or marked.finding.verdict.detail.key == "check.source"):
            code = self._text(name, data)[:LONGEST_PROGRAM]
            return self.unreadable(name, message("run.other_language"))._replace(code=code)
        return marked

    def _programs(self, programs: Mapping[str, Source], *, is_alone: bool) -> list[Marked]:
        """Those that no other imports. The lesson's files count only if there is nothing else."""
        own = {name: one for name, one in programs.items() if not is_the_lessons(one.run)}
        if not own and is_alone:
            return [_as_given(self._program(name, programs)) for name in programs]
        modules = {_module(name): source for name, source in own.items()}
        imported = {other for module in modules for other in used_by(module, modules)}
        mains = [name for name in own if _module(name) not in imported] or own
        return [self._program(name, own) for name in mains]

    def _program(self, name: str, programs: Mapping[str, Source]) -> Marked:
        names = {_module(each): each for each in (*programs, name)}
        parts = linked(_module(name), {m: programs[each] for m, each in names.items()})
        whole, language = "\n".join(parts.values()), programs[name].language
        found = self._tried(whole, language)
        broken = programs[name].broken
        places = [
            (names[m], k) for m, text in parts.items() for k in range(1, text.count("\n") + 2)
        ]
        # The file to show is the one with the line at fault, or else the one with the function.
        name = names[max(parts, key=lambda module: bool(_TAKES_PEGS.search(parts[module])))]
        if found.source_line:
            name, line = places[min(found.source_line, len(places)) - 1]
            found = found._replace(source_line=line)
        elif parts.keys() - {_module(name)} and (said := found.verdict.detail).key in _OF_THE_FILE:
            name, line = places[int(str(said.fields["line"])) - 1]
            found = found.saying(message(said.key, why=said.fields["why"], line=str(line)))
        if language != PYTHON and found.has_moves:
            found = found.saying(message("run.not_compiled", why=found.verdict.detail))
        if broken and not self.fault:
            found = _with_broken_cell(found, unparsed(broken, found.asked))
        return Marked(
            name, None, found, programs[name].shown, language, linked=whole * (len(parts) > 1)
        )

    def _tried(self, code: str, language: str) -> Finding:
        try:
            with self._starting:
                if not (self._box or self.fault):
                    self._box = self._open.enter_context(sandbox())
            if self._box and not self.fault:
                return try_program(code, self._asked, self._box, language)
        except SandboxProblem as problem:
            self.fault = problem.message
        return self.unreadable("", message("run.not_run")).finding


def with_copies(marked: Sequence[Marked]) -> list[Marked]:
    """Each program names the first other that has the very same text."""

    def twin(one: Marked) -> str | None:
        same = (other.file for other in marked if other is not one and other.code == one.code)
        return next(same, None) if one.code and not is_a_starter(one.code) else None

    return [each._replace(same_as=twin(each)) for each in marked]


def _module(path: str) -> str:
    stem, _, ending = own_name(path).removesuffix(".txt").rpartition(".")
    return stem if ending in ("py", "java") else path


def _unlikeliness(file: File) -> tuple[bool, bool, int]:
    name = file.parts[-1].lower()
    return not language_of(name), not re.search("hano|to[wr][er]|main", name), len(file.parts)


def _as_given(marked: Marked) -> Marked:
    found = marked.finding
    if found.passes:
        found = found.saying(message("run.the_lessons"))._replace(score=None)
    return marked._replace(finding=found)


def _with_broken_cell(found: Finding, broken: Finding) -> Finding:
    """It does not sink a right function, but it may be where the function is."""
    if found.passes and not found.error:
        why = message("run.outer_error", why=found.verdict.detail, line=str(broken.source_line))
        return found.saying(why)._replace(error=broken.error, score=Score.FLAWED)
    return found if found.passes or found.recursive else broken


def _of_one_pupil(marked: list[Marked]) -> Marked:
    """What a program does counts before any output, but is not believed against another's."""
    best = min(marked, key=_merit)
    if best.code and best.finding.passes:
        rivals = [each for each in marked if _has_run(each) and not each.finding.passes]
        if rival := next(
            (r for r in rivals if r.finding.has_moves or _TAKES_PEGS.search(r.code)), None
        ):
            paths = [best.file, rival.file]
            right, other = map(own_name, paths)
            if right == other:
                right, other = ("/".join(path.split("/")[-2:]) for path in paths)
            why = message("run.two_programs", right=right, other=other)
            return rival._replace(finding=rival.finding.in_doubt(why))
    unrun = next((each for each in marked if each.code and not _has_run(each)), None)
    if unrun and not best.code and best.finding.has_moves:
        names = {"output": own_name(best.file), "code": own_name(unrun.file)}
        why = message("run.only_output", **names, verdict=best.finding.verdict.sentence)
        return unrun._replace(finding=best.finding.in_doubt(why), on_trust=best.on_trust)
    return best


def _has_run(marked: Marked) -> bool:
    """Whether it was run, and the verdict is its own doing."""
    has_cause = marked.finding.verdict.cause not in (None, Cause.UNSUPPORTED)
    return bool(marked.code) and (marked.finding.has_moves or has_cause)


def _merit(marked: Marked) -> tuple[bool, int, int, bool, bool]:
    verdict, score = marked.finding.verdict, marked.finding.score or 0
    rank = list(Grade).index(verdict.kind)
    return not _has_run(marked), -score, rank, not verdict.cause, not marked.code
