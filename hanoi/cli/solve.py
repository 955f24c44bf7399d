"""`hanoi solve`."""

import sys
import time
from argparse import Namespace
from contextlib import suppress

from hanoi.cli.arguments import (
    Parser,
    add_pegs,
    add_puzzle,
    chosen_puzzle,
    number_in,
    one_of,
    require_classic_tower,
)
from hanoi.cli.streams import Writer, fastest_writer, is_pipe, write_bytes
from hanoi.formats import solution
from hanoi.formats.solution import Chunks, Format
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.solver.recursion import outer_call
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_LISTS = {Format.MOVES: solution.move_list, Format.JSON: solution.json_lines}
_LONGEST_DELAY = 3600
_PROGRESS_SECONDS = 0.5


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("discs", "tower", metavar="DISCS", nargs="?", type=number_in("DISCS", 1, MAX_DISCS))
    add_puzzle(parser)
    add_pegs(parser)
    parser.add("--format", metavar="|".join(Format), type=one_of("--format", list(Format)))
    parser.add("--delay", metavar="SECONDS", type=_seconds, default=0.0)
    parser.add("--at", metavar="K")
    args = parser.parse_args(words)
    puzzle, style = chosen_puzzle(args), Format(args.format or Format.MOVES)
    if puzzle is None:
        raise Problem("usage.missing", word="DISCS", command=parser.prog)
    (_list_moves if style in _LISTS else _show_kata)(puzzle, style, args, tr)
    return 0


def _list_moves(puzzle: Puzzle, style: Format, args: Namespace, tr: Translator) -> None:
    parts = guide_for(puzzle).plan()
    total = sum(map(plan.length, parts))
    if args.at is not None:
        k = number_in("--at", 1, total)(args.at)
        _, move = plan.split_at(parts, k - 1)
        assert move
        write_bytes(solution.single_move(move, k, style))
    elif args.delay:
        _write_slowly(_LISTS[style](parts, line_by_line=True), args.delay, framed=False)
    else:
        _write_fast(_LISTS[style](parts), fastest_writer(repeats=style == Format.MOVES), total, tr)


def _show_kata(puzzle: Puzzle, style: Format, args: Namespace, tr: Translator) -> None:
    require_classic_tower(puzzle, f"--format {style}")
    outer = outer_call(puzzle.discs, puzzle.source or "", puzzle.home or "")
    total = minimum_moves(puzzle.discs)
    if args.at is not None:
        write_bytes(solution.after_move(outer, number_in("--at", 1, total)(args.at), style))
    elif style == Format.SUMMARY:
        write_bytes(solution.summary(outer))
    elif args.delay:
        _write_slowly(solution.trace(outer, line_by_line=True), args.delay, framed=True)
    else:
        _write_fast(solution.trace(outer), fastest_writer(repeats=False), total, tr)


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text.replace(",", "."))) <= _LONGEST_DELAY:
            return seconds
    raise Problem("usage.delay", value=text, high=str(_LONGEST_DELAY))


def _write_slowly(chunks: Chunks, delay: float, *, framed: bool) -> None:
    """A `framed` output opens and closes with towers, which are neither a call nor a move."""
    for index, (data, _) in enumerate(chunks):
        write_bytes(data)
        sys.stdout.buffer.flush()
        if not (framed and (index == 0 or data.startswith(b"FINAL"))):
            time.sleep(delay)


def _write_fast(chunks: Chunks, write: Writer, total: int, tr: Translator) -> None:
    watched = sys.stderr.isatty() and not (sys.stdout.isatty() or is_pipe())
    due, shown = time.monotonic() + _PROGRESS_SECONDS, ""
    try:
        for data, done in chunks:
            write(data)
            if watched and time.monotonic() >= due:
                due = time.monotonic() + _PROGRESS_SECONDS
                shown = tr("solve.progress", done=done, total=total, percent=100 * done // total)
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)
