"""Reads a program's whole output as a list of moves, in bounded memory.

What a number or a peg name means shows only across the whole list, and a pipe can be read only
once. So the moves are packed into a temporary file, which can be gone through again.
"""

import re
import struct
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import BinaryIO, NamedTuple

from hanoi.formats.decoding import text_chunks
from hanoi.homework.move_line import Line, Said, read_line, stated_discs

_RECORD = struct.Struct("<QiBB??")
_LONGEST_PIECE = 4096
_MAX_NAMES = 255
_NO_NUMBER = -1
# No disc or peg has three digits, so lines that differ only in such a number read the same.
_COUNTER, _ANY_COUNT = re.compile(r"\d{3,}"), 999
_BREAKS = [
    re.compile(pattern, re.IGNORECASE | re.DOTALL)
    for pattern in (
        r".*[)}\]](?=,)",
        r".*;",
        r".*\s(?=(?:step|paso)\b)",
        r".*(?=(?:move|mover|mueve)\b)",
        r".*,",
        r".*\w\s(?=\w+\s*(?:-+>|→))",
        r"(?:\s*+\S++\s++\S++\s)++",
    )
]
_read_cached = lru_cache(maxsize=4096)(read_line)


class ListedMove(NamedTuple):
    line: int
    disc: int | None
    source: str
    target: str


class MoveList:
    """The moves up to the first line that looks like one but cannot be read. Close it after use."""

    def __init__(self, stream: BinaryIO, pegs: int = 3, *, scrambled: bool = False) -> None:
        """From a `scrambled` start, any disc may move first."""
        self._pegs, self._scrambled = pegs, scrambled
        self.unreadable: tuple[int, str] | None = None
        self.stated_discs: int | None = None
        self._spool = SpooledTemporaryFile(max_size=1 << 22)  # noqa: SIM115
        self._names: dict[str, int] = {}
        self._forms: Counter[str] = Counter()
        self._worded_pegs_are_digits = False
        try:
            self._read(_pieces(text_chunks(stream)))
        except BaseException:
            self.close()
            raise
        worded = self._forms.total() - self._forms["digits"]
        # Among moves in words, rows of bare digits are pictures of the towers.
        self._skip_digits = worded > 0 and (
            not self._worded_pegs_are_digits or self._forms["digits"] >= worded
        )
        self._loose_are_discs, self.first_disc = self._numbering()

    def close(self) -> None:
        self._spool.close()

    def __iter__(self) -> Iterator[ListedMove]:
        """Discs are renumbered so that the smallest is 1."""
        names, shift, loose = list(self._names), 1 - self.first_disc, self._loose_are_discs
        for line, number, source, target, firm, _ in self._records():
            disc = number + shift if number != _NO_NUMBER and (firm or loose) else None
            yield ListedMove(line, disc, names[source], names[target])

    @property
    def empty(self) -> bool:
        return not self._forms

    @property
    def only_pictures(self) -> bool:
        """Rows of digits that open as a tower does ("3 2 1", "1 0 0") and not as a move."""
        first = next(self._records(), None)
        if first is None:
            return True
        _, number, source, target, _, digits = first
        too_large = number > 1 and not self._scrambled
        return digits and number != _NO_NUMBER and (too_large or source == target)

    def _read(self, pieces: Iterable[tuple[int, str]]) -> None:
        for number, text in pieces:
            form, moves = _read(text, self._pegs)
            if not self._forms and self.stated_discs is None:
                self.stated_discs = stated_discs(text)
            for move in moves:
                self._store(number, move, form)
            if self._is_broken_move(form, text):
                self.unreadable = number, text.strip()
                return

    def _is_broken_move(self, form: str, text: str) -> bool:
        forms = self._forms
        if form == "opening":
            return bool(forms)
        if form == "half_arrow":
            return "arrow" in forms
        if form == "half_pair":  # unless it is the count of moves
            bare = bool(forms) and forms.keys() <= {"bare", "digits"}
            return bare and text.strip() != str(forms.total())
        return form == "broken"

    def _store(self, line: int, move: Said, form: str) -> None:
        self._forms[form] += 1
        if form != "digits" and move.source.isdigit():
            self._worded_pegs_are_digits = True
        number = _NO_NUMBER if move.number is None else move.number
        source, target = self._name_index(move.source), self._name_index(move.target)
        self._spool.write(_RECORD.pack(line, number, source, target, move.firm, form == "digits"))

    def _name_index(self, name: str) -> int:
        if name not in self._names and len(self._names) >= _MAX_NAMES:
            name = "?"
        return self._names.setdefault(name, len(self._names))

    def _records(self) -> Iterator[tuple[int, int, int, int, bool, bool]]:
        offset = 0
        while True:
            self._spool.seek(offset)
            if not (data := self._spool.read(4096 * _RECORD.size)):
                return
            offset += len(data)
            for record in _RECORD.iter_unpack(data):
                if not (record[5] and self._skip_digits):
                    yield record

    def _numbering(self) -> tuple[bool, int]:
        """Whether unlabelled numbers are discs, and what the smallest disc is called.

        The smallest disc moves first (or, from a scrambled start, soon) and then again; a step
        number only rises; a quantity ("Move 1 from...") never changes.
        """
        opening = list(islice(self._records(), 64))
        numbers = [number for _, number, _, _, firm, _ in opening if not firm]
        early = len(opening) if self._scrambled else 1
        loose_are_discs = (
            len(numbers) > 2
            and min(numbers[:early]) in (0, 1)
            and _NO_NUMBER not in numbers
            and numbers != sorted(numbers)
        )
        from_zero = any(
            n == 0 and (firm or loose_are_discs) for _, n, _, _, firm, _ in opening[:early]
        )
        return loose_are_discs, 0 if from_zero else 1


def _read(text: str, pegs: int) -> Line:
    if len(text) > 200:
        return read_line(text, pegs)
    line = _read_cached(_COUNTER.sub(str(_ANY_COUNT), text), pegs)
    if line.moves and line.moves[0].firm and line.moves[0].number == _ANY_COUNT:
        return read_line(text, pegs)
    return line


def _pieces(chunks: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Numbered lines. A very long one comes in pieces, cut between two moves."""
    number, rest = 1, ""
    for chunk in chunks:
        *lines, rest = (rest + chunk).split("\n")
        for line in lines:
            if len(line) > _LONGEST_PIECE:
                *pieces, line = _cut(line)
                yield from ((number, piece) for piece in pieces)
            yield number, line
            number += 1
        *pieces, rest = _cut(rest)
        yield from ((number, piece) for piece in pieces)
    yield number, rest


def _cut(line: str) -> Iterator[str]:
    start = 0
    while len(line) - start > _LONGEST_PIECE:
        limit = start + _LONGEST_PIECE
        found = (pattern.match(line, start, limit) for pattern in _BREAKS)
        end = next((match.end() for match in found if match and match.end() > start + 1), limit)
        yield line[start:end]
        start = end
    yield line[start:]
