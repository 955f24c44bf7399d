"""`hanoi solve`."""

import sys
import time
from contextlib import suppress

from hanoi.cli.arguments import Parser, add_pegs, chosen_pegs, number_in, one_of
from hanoi.cli.byte_stream import Writer, fastest_writer, is_pipe, write_bytes
from hanoi.formats import solution
from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.seek import outer_call
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_STREAMS = {"moves": solution.move_list, "trace": solution.trace, "json": solution.json_lines}
_FORMATS = ("moves", "trace", "summary", "json")
_LONGEST_DELAY = 3600
_PROGRESS_SECONDS = 0.5


def run(parser: Parser, words: list[str], tr: Translator) -> int:
    parser.add("discs", "tower", metavar="DISCS", type=number_in("DISCS", 1, MAX_DISCS))
    add_pegs(parser)
    parser.add("--format", metavar="|".join(_FORMATS), type=one_of("--format", _FORMATS))
    parser.add("--delay", metavar="SECONDS", type=_seconds, default=0.0)
    parser.add("--at", metavar="K")
    args = parser.parse_args(words)
    outer = outer_call(args.discs, *chosen_pegs(args.source, args.target))
    style, total = args.format or "moves", minimum_moves(args.discs)
    if args.at is not None:
        write_bytes(solution.single_move(outer, number_in("--at", 1, total)(args.at), style))
    elif style == "summary":
        write_bytes(solution.summary(outer))
    elif args.delay:
        _write_slowly(
            _STREAMS[style](outer, line_by_line=True), args.delay, framed=style == "trace"
        )
    else:
        _write_fast(_STREAMS[style](outer), fastest_writer(repeats=style == "moves"), total, tr)
    return 0


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text.replace(",", "."))) <= _LONGEST_DELAY:
            return seconds
    raise Problem("usage.delay", value=text, high=str(_LONGEST_DELAY))


def _write_slowly(chunks: solution.Chunks, delay: float, *, framed: bool) -> None:
    """A `framed` output opens and closes with towers, which are neither a call nor a move."""
    for index, (data, _) in enumerate(chunks):
        write_bytes(data)
        sys.stdout.buffer.flush()
        if not (framed and (index == 0 or data.startswith(b"FINAL"))):
            time.sleep(delay)


def _write_fast(chunks: solution.Chunks, write: Writer, total: int, tr: Translator) -> None:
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
