"""Gathers the moves that a reader finds in an output, six bytes to a move."""

import re
from array import array
from functools import lru_cache
from itertools import compress

from hanoi.homework import limits
from hanoi.homework.move_line import Line, Reader, Said, stated_discs
from hanoi.homework.printout import Batch
from hanoi.homework.run import Run
from hanoi.match.players import shown_name
from hanoi.text.message import Message, message

# No disc or peg has three digits, so lines that differ only in such a number read the same.
_COUNTER, _ANY_COUNT = re.compile(r"\d{3,}"), 999
_MOST_KNOWN, _LONGEST_KNOWN = 20_000, 200
_NO_MOVE = 0
_PROMPT = re.compile(r"\w\?|dis[ck]o?s\b[^:]{0,30}:", re.IGNORECASE)
_stated_discs = lru_cache(maxsize=256)(stated_discs)


class MoveList:
    """The moves up to the first line that looks like one but cannot be read, or up to a limit."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.stop: tuple[int | None, Message] | None = None  # the line and the reason
        self.stated: dict[int, int | None] = {}  # each heading's discs, by the move after it
        self.passed_over: list[int] = []  # the first lines that name pegs in another shape
        self.forms: set[str] = set()
        self._read = reader.start()
        if not reader.remembers:
            self._read = lru_cache(maxsize=1024)(self._read)
        self._codes, self._lines = array("H"), array("I")
        self._table = {(Said("", ""), False): _NO_MOVE}  # with whether it is a row of digits
        self._known: dict[str, int] = {}  # the code of each line that needs no second look
        self._characters = self._idle = 0
        self._first_stated: int | None = None

    def __len__(self) -> int:
        return len(self._codes)

    def add(self, batch: Batch) -> None:
        before = len(self)
        try:
            codes = list(map(self._known.__getitem__, batch.texts))
        except KeyError:
            self._add_slowly(batch)
        else:
            self._codes.fromlist(list(filter(None, codes)))
            self._lines.fromlist(list(compress(batch.numbers, codes)))
        self._characters += batch.characters
        self._idle = self._idle + batch.characters if len(self) == before else 0
        self.stop = self.stop or self._limit_passed()

    def whole(self) -> Run:
        table = [move for move, _ in self._table]
        run = Run(table, self._codes, self._lines, self._first_stated)
        if "digits" not in self.forms or len(self.forms) == 1:
            return run
        worded = [not digits for _, digits in self._table]
        keep = bytes(map(worded.__getitem__, self._codes))
        pegs_are_digits = any(move.source.isdigit() for move in compress(table, worded))
        if pegs_are_digits and keep.count(0) < keep.count(1):
            return run
        # Among moves in words, rows of bare digits are pictures of the towers.
        codes, lines = compress(self._codes, keep), compress(self._lines, keep)
        return run._replace(codes=array("H", codes), lines=array("I", lines))

    def _add_slowly(self, batch: Batch) -> None:
        for number, text in zip(batch.numbers, batch.texts, strict=True):
            key = text if self.reader.remembers else _COUNTER.sub(str(_ANY_COUNT), text)
            if code := self._known.get(key):
                self._codes.append(code)
                self._lines.append(number)
            elif code is None:
                self._add_line(number, text, key)
                if self.stop:
                    return

    def _add_line(self, number: int, text: str, key: str) -> None:
        form, moves, stated = self._read(key)
        exact = (
            any(move.firm and abs(move.number or 0) == _ANY_COUNT for move in moves) and key != text
        )
        if exact:
            form, moves, stated = self._read(text)
        if not stated and not (moves and self._codes) and not self.reader.remembers:
            stated = _stated_discs(key[:500])
        if stated and (len(self.stated) < _MOST_KNOWN):
            self.stated[len(self)] = stated
            if not self._codes:
                self._first_stated = self._first_stated or stated
        prompted = bool(moves) and bool(_PROMPT.search(text))
        if prompted and len(self.stated) < _MOST_KNOWN:
            self.stated.setdefault(len(self), None)
        code = _NO_MOVE
        for move in moves:
            code = self._table.setdefault((move, form == "digits"), len(self._table))
            self._codes.append(code)
            self._lines.append(number)
            self.forms.add(form)
        if form == "stray" and len(self.passed_over) < _MOST_KNOWN:
            self.passed_over.append(number)
        if self._is_broken_move(form, text):
            why = "check.why.jump" if form == "jump" else "check.why.unreadable"
            self.stop = number, message(why, text=shown_name(text.strip()))
        elif len(self._table) > limits.MOST_DIFFERENT_MOVES:
            self.stop = None, message("check.limit.different", n=limits.MOST_DIFFERENT_MOVES)
        elif _is_plain(Line(form, moves, stated)) and not (
            exact or prompted or self.reader.remembers
        ):
            if len(self._known) >= _MOST_KNOWN:
                self._known.clear()
            if len(key) <= _LONGEST_KNOWN:
                self._known[key] = code

    def _is_broken_move(self, form: str, text: str) -> bool:
        if form == "opening":
            return bool(self.forms)
        if form == "half_arrow":
            return "arrow" in self.forms
        if form == "half_pair":  # unless it is a count of moves
            bare = bool(self.forms) and self.forms <= {"bare", "digits"}
            return bare and text.strip() != str(len(self))
        return form in ("broken", "jump")

    def _limit_passed(self) -> tuple[None, Message] | None:
        if len(self) > limits.MOST_MOVES:
            return None, message("check.limit.moves", n=limits.MOST_MOVES)
        if self._characters > limits.MOST_CHARACTERS:
            return None, message("check.limit.size", n=limits.MOST_CHARACTERS)
        if self._idle > limits.MOST_WITHOUT_A_MOVE:
            return None, message("check.limit.idle", n=limits.MOST_WITHOUT_A_MOVE)
        return None


def _is_plain(line: Line) -> bool:
    """One move or none, whatever came before."""
    return not line.stated_discs and (len(line.moves) == 1 or line.form == "other")
