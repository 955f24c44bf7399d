"""A program's output as numbered lines, without terminal codes or an error report."""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from functools import partial
from itertools import chain
from typing import BinaryIO, NamedTuple

from hanoi.formats.decoding import encoding_of, text_chunks
from hanoi.homework.read.error_report import ErrorReport
from hanoi.text.message import Problem

_CHUNK, _LONGEST_PIECE = 1 << 16, 4096
_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])"
)
_FOR_THE_TERMINAL = re.compile(rb"[\x1b\a\b]")
_BREAKS = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        r".*[)}\]](?=,)",
        r".*;",
        r".*\s(?=(?:step|paso)\b)",
        r".*(?=(?:move|mover|mueve)\b)",
        r".*,",
        r".*[^\W\d]\. ",
        r".*\w\s(?=\w+\s*(?:-+>|→))",
        r"(?:\s*+\S++\s++\S++\s)++",
    )
]

# The files that are handed in by mistake.
_SIGNATURES = {
    "pdf": rb"\s*%PDF-",
    "picture": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0|\s*<svg",
    "packed": rb"Rar!\x1a\x07|7z\xbc\xaf\x27\x1c",
    "document": rb"PK\x03\x04|\{\\rtf|\xd0\xcf\x11",
}
# Not the bell, backspace, form feed, shifts, Ctrl-Z or escape, which programs do print.
_CONTROL = re.compile("[\0-\x06\x10-\x19\x1c-\x1f\ufffd]")
_CODE = re.compile(
    r"\s*(?:def \w+\(.*:|#include ?[<\"]|(?:from [\w.]+ )?import [\w.*]+;?$|using namespace"
    r"|(?:public|private|static|void|function|func|fn|procedure|class|int) .*[({]"
    r"|(?:if|elif|while|for) ?\(?\w.*(?:[=<>] ?\w+\)?|\)) ?[:{]$|return\b.*;$|else ?[:{]$"
    r"|\"cell_type\"|(?:Sub)?(?:Proceso|Algoritmo) \w+ ?\(|Fin(?:Si|Proceso|Algoritmo)$)"
)
_PRINTS = re.compile(
    r"(?:\b(?:print(?:f|ln)?|console\.log|Write(?:Line)?) ?\(|cout ?<< ?|(?:print|Escribir) )"
    r"f?[\"'`]"
)
_COMMENT = re.compile(r"\s*(?:#|//|/\*|\*/|\"\"\"|''')")


class Batch(NamedTuple):
    """A very long line comes in pieces that share its number, cut between two moves."""

    numbers: Sequence[int]
    texts: list[str]
    characters: int


class Printout:
    def __init__(self, stream: BinaryIO, encoding: str | None, *, remember: bool = False) -> None:
        self._chunks, self._remember = printed_text(stream, encoding), remember
        self._packed: list[tuple[Sequence[int], bytes]] = []
        self.report = ErrorReport()

    def __iter__(self) -> Iterator[Batch]:
        """Raises Problem if the stream is not text."""
        number, rest = 1, ""
        for chunk in self._chunks:
            text = rest + chunk
            lines = text.split("\n")
            *pieces, rest = _cut(lines.pop())
            yield self._batch(number, lines + pieces, len(lines), text)
            number += len(lines)
        yield self._batch(number, [rest], 1, rest)

    def texts(self, wanted: Collection[int]) -> dict[int, str]:
        """Of the lines with these numbers, if it was told to remember."""
        found: dict[int, str] = {}
        for numbers, packed in self._packed:
            lines = zip(numbers, zlib.decompress(packed).decode().split("\n"), strict=True)
            found = {number: text for number, text in lines if number in wanted} | found
        return found

    def _batch(self, first: int, lines: list[str], whole: int, text: str) -> Batch:
        numbers: Sequence[int] = range(first, first + whole)
        if "\x1b" in text:
            lines = [_TERMINAL_CODE.sub("", line) for line in lines]
        if len(lines) > whole or max(map(len, lines), default=0) > _LONGEST_PIECE:
            cut = [(min(k, whole), piece) for k, line in enumerate(lines) for piece in _cut(line)]
            numbers, lines = [first + k for k, _ in cut], [piece for _, piece in cut]
        if self.report.may_be_in(text):
            self.report.blank_out(lines)
        if self._remember and lines:
            data = "\n".join(lines).encode(errors="replace")
            self._packed.append((numbers, zlib.compress(data, 1)))
        return Batch(numbers, lines, len(text))


def _cut(line: str) -> Iterator[str]:
    start = 0
    while len(line) - start > _LONGEST_PIECE:
        limit = start + _LONGEST_PIECE
        found = (pattern.match(line, start, limit) for pattern in _BREAKS)
        end = next((match.end() for match in found if match and match.end() > start + 1), limit)
        yield line[start:end]
        start = end
    yield line[start:]


def kind_of_file(data: bytes) -> str | None:
    """If it is a PDF, a picture, a document or an archive."""
    kinds = (kind for kind, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL))
    return next(kinds, None)


def printed_text(stream: BinaryIO, encoding: str | None) -> Iterator[str]:
    """A piece at a time, of which the first decides the encoding. Raises Problem for no text."""
    head = stream.read(_CHUNK)
    if kind := kind_of_file(head):
        raise Problem(f"check.{kind}")
    # Colours, bells and backspaces would make an output pass for a binary file.
    name = encoding or encoding_of(_FOR_THE_TERMINAL.sub(b" ", head))
    chunks = chain([head], iter(partial(stream.read, _CHUNK), b""))
    texts = text_chunks(chunks, name, strict=bool(encoding))
    yield _checked(next(texts))
    yield from texts


def _checked(text: str) -> str:
    opening = text[:4096]
    # A C program may print a stray NUL with each line, and that is still text.
    if len(_CONTROL.findall(opening.replace("\0\n", ""))) > 2 + len(opening) / 16:
        raise Problem("file.not_text")
    return text


def end_of_source(lines: Sequence[str]) -> int:
    """How many of the lines are a program's source, with its comments; 0 if it is none."""
    code = [k for k, line in enumerate(lines, 1) if _CODE.match(line) or _PRINTS.search(line)]
    if len(code) < 2 and not any(_PRINTS.search(lines[k - 1]) for k in code):
        return 0
    return max(code + [k for k, line in enumerate(lines, 1) if _COMMENT.match(line)])
