"""A program's output as numbered lines, without terminal codes or an error report."""

import re
import zlib
from collections.abc import Collection, Iterator, Sequence
from typing import BinaryIO, NamedTuple

from hanoi.formats.decoding import text_chunks
from hanoi.homework.error_report import ErrorReport
from hanoi.homework.file_kind import require_text

_LONGEST_PIECE = 4096
_TERMINAL_CODE = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])"
)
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


class Batch(NamedTuple):
    """A very long line comes in pieces that share its number, cut between two moves."""

    numbers: Sequence[int]
    texts: list[str]
    characters: int


class Printout:
    def __init__(self, stream: BinaryIO, encoding: str | None, *, remember: bool = False) -> None:
        self._chunks, self._remember = text_chunks(stream, encoding), remember
        self._packed: list[tuple[Sequence[int], bytes]] = []
        self.report = ErrorReport()

    def __iter__(self) -> Iterator[Batch]:
        """Raises Problem if the stream is not text."""
        number, rest = 1, ""
        for index, chunk in enumerate(self._chunks):
            if index == 0:
                require_text(chunk[:4096])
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
