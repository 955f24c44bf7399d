"""A solution as `hanoi solve` prints it: a list of moves, or the classic kata's trace.

The moves of the smallest discs repeat, so each short transfer is written out once and then
reused as a block. A puzzle has only a few kinds of block, however long its solution is.
"""

from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum, auto
from functools import cache

from hanoi.rules.towers import MAX_DISCS, PEGS, Move, Towers, minimum_moves
from hanoi.solver.plan import Part, length, parts
from hanoi.solver.recursion import Call, inner_calls, towers_at
from hanoi.solver.steps import StepKind

# Bytes, with the count of moves written so far.
Chunks = Iterator[tuple[bytes, int]]

# Sized so that a block is large to write yet stays in the processor's cache.
_BLOCK_MOVES = 1 << 14
_TRACE_BLOCK_DISCS = 9
_GAP = "\0"  # marks, in a block of the trace, where the larger discs of a peg go
_CALLING = "==============>> HANOI! N={}\n"
_MOVING = "--> MOVING DISC!\n"
_LABELS = [f"{disc:^3}" for disc in range(MAX_DISCS + 1)]


class Format(StrEnum):
    MOVES = auto()
    TRACE = auto()
    SUMMARY = auto()
    JSON = auto()


def move_list(plan: Sequence[Part], *, line_by_line: bool = False) -> Chunks:
    return _listing(plan, _move_line, line_by_line)


def json_lines(plan: Sequence[Part], *, line_by_line: bool = False) -> Chunks:
    written = 0
    for template, done in _listing(plan, _json_line, line_by_line):
        yield template % tuple(range(written + 1, done + 1)), done
        written = done


def single_move(move: Move, k: int, style: Format) -> bytes:
    return _json_line(move) % k if style == Format.JSON else _move_line(move)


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


def summary(outer: Call) -> bytes:
    return (_opening(outer) + _closing(outer)).encode()


def trace(outer: Call, *, line_by_line: bool = False) -> Chunks:
    """With `line_by_line`, the chunks between the first and the last are a call or a move each."""
    yield _opening(outer).encode(), 0
    towers, done = Towers.start(outer.discs, outer.source), 0
    for kind, call in _walk(outer, 0 if line_by_line else _TRACE_BLOCK_DISCS):
        if kind == StepKind.CALL:
            text = _CALLING.format(call.discs)
        elif kind == StepKind.MOVE:
            done += 1
            towers = towers_at(outer.discs, done, outer.source, outer.target)
            text = _MOVING + picture(towers)
        else:
            done += minimum_moves(call.discs)
            pieces = _trace_block(call)
            for index, peg in enumerate(PEGS):
                larger = _stack(tuple(disc for disc in towers[peg] if disc > call.discs))
                pieces[2 * index + 1 :: 6] = [larger] * minimum_moves(call.discs)
            text = "".join(pieces)
        yield text.encode(), done
    yield _closing(outer).encode(), done


def after_move(outer: Call, k: int, style: Format) -> bytes:
    towers = picture(towers_at(outer.discs, k, outer.source, outer.target))
    return (_MOVING + towers if style == Format.TRACE else towers).encode()


def picture(towers: Towers, labels: tuple[str, ...] = ()) -> str:
    rows = zip(labels or towers.pegs, towers.pegs, strict=True)
    return "".join(f"{label}>>{_stack(towers[peg])}\n" for label, peg in rows)


def _walk(call: Call, block_discs: int) -> Iterator[tuple[StepKind | None, Call]]:
    """The recursion's calls and moves, and each small enough sub-tower whole, with no kind."""
    if call.discs == 0:
        return
    if call.discs <= block_discs:
        yield None, call
        return
    first, second = inner_calls(call)
    yield StepKind.CALL, call
    yield from _walk(first, block_discs)
    yield StepKind.MOVE, call
    yield from _walk(second, block_discs)


@cache
def _trace_block(outer: Call) -> list[str]:
    """The trace of a sub-tower, cut so that every second piece is free for the larger discs."""
    towers, lines = Towers.start(outer.discs, outer.source), []
    for kind, call in _walk(outer, 0):
        if kind == StepKind.CALL:
            lines.append(_CALLING.format(call.discs))
        else:
            towers = towers.after(call.source, call.target)
            lines.append(_MOVING + picture(towers))
    between = "".join(lines)
    for peg in PEGS:
        between = between.replace(f"{peg}>>", f"{peg}>>{_GAP}")
    return [piece for text in between.split(_GAP) for piece in (text, "")][:-1]


def _stack(discs: tuple[int, ...]) -> str:
    return "".join([_LABELS[disc] for disc in discs])


def _opening(outer: Call) -> str:
    return picture(Towers.start(outer.discs, outer.source))


def _closing(outer: Call) -> str:
    towers = picture(Towers.start(outer.discs, outer.target))
    return f"FINAL TOWERS!\n{towers}NUMBER OF MOVEMENTS DONE: {minimum_moves(outer.discs)}\n"
