"""The output of `hanoi solve`.

The moves of the smallest discs repeat, so each kind of sub-tower is written out once and then
reused as a block. The long formats yield bytes with the count of moves written so far.
"""

from collections.abc import Callable, Iterator
from functools import cache

from hanoi.rules.towers import PEGS, Move, Towers, minimum_moves
from hanoi.solver.seek import Call, inner_calls, move_at, towers_at

Chunks = Iterator[tuple[bytes, int]]

_MOVING = "--> MOVING DISC!\n"
# Sized so that a block is large to write yet stays in the processor's cache.
_LIST_BLOCK_DISCS = 14
_TRACE_BLOCK_DISCS = 9
# Marks, in a block of the trace, where the larger discs of a peg go.
_GAP = "\0"


def move_list(outer: Call, *, line_by_line: bool = False) -> Chunks:
    return _listing(outer, _move_line, 1 if line_by_line else _LIST_BLOCK_DISCS)


def json_lines(outer: Call, *, line_by_line: bool = False) -> Chunks:
    written = 0
    for template, done in _listing(outer, _json_line, 1 if line_by_line else _LIST_BLOCK_DISCS):
        yield template % tuple(range(written + 1, done + 1)), done
        written = done


def summary(outer: Call) -> bytes:
    return (_opening(outer) + _closing(outer)).encode()


def trace(outer: Call, *, line_by_line: bool = False) -> Chunks:
    """With `line_by_line`, the chunks between the first and the last are a call or a move each."""
    yield _opening(outer).encode(), 0
    towers, done = Towers.start(outer.discs, outer.source), 0
    for kind, call in _walk(outer, 0 if line_by_line else _TRACE_BLOCK_DISCS):
        if kind == "call":
            text = _call_line(call)
        elif kind == "move":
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


def single_move(outer: Call, k: int, style: str) -> bytes:
    move = move_at(outer.discs, k, outer.source, outer.target)
    towers = picture(towers_at(outer.discs, k, outer.source, outer.target))
    return {
        "moves": _move_line(move),
        "json": _json_line(move) % k,
        "trace": (_MOVING + towers).encode(),
        "summary": towers.encode(),
    }[style]


def picture(towers: Towers, labels: tuple[str, ...] = ()) -> str:
    rows = zip(labels or towers.pegs, towers.pegs, strict=True)
    return "".join(f"{label}>>{_stack(towers[peg])}\n" for label, peg in rows)


def _walk(call: Call, block_discs: int) -> Iterator[tuple[str, Call]]:
    """The recursion's calls and moves, with each small enough sub-tower as one "block"."""
    if call.discs == 0:
        return
    if call.discs <= block_discs:
        yield "block", call
        return
    first, second = inner_calls(call)
    yield "call", call
    yield from _walk(first, block_discs)
    yield "move", call
    yield from _walk(second, block_discs)


def _listing(outer: Call, line: Callable[[Move], bytes], block_discs: int) -> Chunks:
    @cache
    def block(call: Call) -> bytes:
        if call.discs == 0:
            return b""
        first, second = inner_calls(call)
        return block(first) + line(Move(*call[:3])) + block(second)

    done = 0
    for kind, call in _walk(outer, block_discs):
        if kind == "block":
            done += minimum_moves(call.discs)
            yield block(call), done
        elif kind == "move":
            done += 1
            yield line(Move(*call[:3])), done


@cache
def _trace_block(outer: Call) -> list[str]:
    """The trace of a sub-tower, cut so that every second piece is free for the larger discs."""
    towers, lines = Towers.start(outer.discs, outer.source), []
    for kind, call in _walk(outer, 0):
        if kind == "call":
            lines.append(_call_line(call))
        else:
            towers = towers.after(call.source, call.target)
            lines.append(_MOVING + picture(towers))
    between = "".join(lines).replace("A>>", f"A>>{_GAP}")
    between = between.replace("B>>", f"B>>{_GAP}").replace("C>>", f"C>>{_GAP}")
    return [piece for text in between.split(_GAP) for piece in (text, "")][:-1]


_LABELS = [f"{disc:^3}" for disc in range(65)]


def _stack(discs: tuple[int, ...]) -> str:
    return "".join([_LABELS[disc] for disc in discs])


def _move_line(move: Move) -> bytes:
    return f"Move disc {move.disc} from {move.source} to {move.target}\n".encode()


def _json_line(move: Move) -> bytes:
    fields = f'"disc": {move.disc}, "from": "{move.source}", "to": "{move.target}"'
    return f'{{"move": %d, {fields}}}\n'.encode()


def _call_line(call: Call) -> str:
    return f"==============>> HANOI! N={call.discs}\n"


def _opening(outer: Call) -> str:
    return picture(Towers.start(outer.discs, outer.source))


def _closing(outer: Call) -> str:
    towers = picture(Towers.start(outer.discs, outer.target))
    return f"FINAL TOWERS!\n{towers}NUMBER OF MOVEMENTS DONE: {minimum_moves(outer.discs)}\n"
