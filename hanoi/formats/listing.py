"""A plan's moves as `hanoi solve` lists them: a sentence or a JSON object a line.

The moves of the smallest discs repeat, so each short transfer is written out once and then
reused as a block. A puzzle has only a few kinds of block, however long its solution is.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from hanoi.rules.towers import Move
from hanoi.solver.plan import Part, length, parts

# Bytes, with the count of moves written so far.
Chunks = Iterator[tuple[bytes, int]]

# Sized so that a block is large to write yet stays in the processor's cache.
_BLOCK_MOVES = 1 << 14


def move_list(plan: Sequence[Part], *, line_by_line: bool = False) -> Chunks:
    return _listing(plan, _move_line, line_by_line)


def json_lines(plan: Sequence[Part], *, line_by_line: bool = False) -> Chunks:
    written = 0
    for template, done in _listing(plan, _json_line, line_by_line):
        yield template % tuple(range(written + 1, done + 1)), done
        written = done


def single_move(move: Move, k: int, style: str) -> bytes:
    return _json_line(move) % k if style == "json" else _move_line(move)


def _listing(plan: Sequence[Part], line: Callable[[Move], bytes], line_by_line: bool) -> Chunks:
    @cache
    def block(part: Part) -> bytes:
        return line(part) if isinstance(part, Move) else b"".join(map(block, parts(part)))

    done, most = 0, 1 if line_by_line else _BLOCK_MOVES
    waiting = list(reversed(plan))
    while waiting:
        part = waiting.pop()
        count = length(part)
        if count > most and not isinstance(part, Move):
            waiting += reversed(parts(part))
        elif count:
            done += count
            yield block(part), done


def _move_line(move: Move) -> bytes:
    return f"Move disc {move.disc} from {move.source} to {move.target}\n".encode()


def _json_line(move: Move) -> bytes:
    fields = f'"disc": {move.disc}, "from": "{move.source}", "to": "{move.target}"'
    return f'{{"move": %d, {fields}}}\n'.encode()
