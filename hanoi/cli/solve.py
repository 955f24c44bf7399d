"""`hanoi solve`."""

import os
import stat
import sys
import time
from contextlib import suppress

from hanoi.cli.arguments import Parser, add_pegs, chosen_pegs, number_in, one_of
from hanoi.formats import solution
from hanoi.rules.towers import MAX_DISCS, minimum_moves
from hanoi.solver.seek import outer_call
from hanoi.text.message import Problem
from hanoi.text.translator import Translator

_STREAMS = {"moves": solution.move_list, "trace": solution.trace, "json": solution.json_lines}
_FORMATS = ("moves", "trace", "summary", "json")
_LONGEST_DELAY = 3600
_PROGRESS_SECONDS = 0.5
_PIPE_BYTES = 1 << 20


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
        _write(solution.single_move(outer, number_in("--at", 1, total)(args.at), style))
    elif style == "summary":
        _write(solution.summary(outer))
    elif args.delay:
        _write_slowly(
            _STREAMS[style](outer, line_by_line=True), args.delay, framed=style == "trace"
        )
    else:
        _write_fast(_STREAMS[style](outer), total, tr)
    return 0


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 <= (seconds := float(text.replace(",", "."))) <= _LONGEST_DELAY:
            return seconds
    raise Problem("usage.delay", value=text, high=str(_LONGEST_DELAY))


def _write(data: bytes) -> None:
    view = memoryview(data)
    while view:  # unbuffered output may take only a part
        view = view[sys.stdout.buffer.write(view) :]


def _write_slowly(chunks: solution.Chunks, delay: float, *, framed: bool) -> None:
    """A `framed` output opens and closes with towers, which are neither a call nor a move."""
    for index, (data, _) in enumerate(chunks):
        _write(data)
        sys.stdout.buffer.flush()
        if not (framed and (index == 0 or data.startswith(b"FINAL"))):
            time.sleep(delay)


def _write_fast(chunks: solution.Chunks, total: int, tr: Translator) -> None:
    watched = _prepare_output() and sys.stderr.isatty()
    due, shown = time.monotonic() + _PROGRESS_SECONDS, ""
    try:
        for data, done in chunks:
            _write(data)
            if watched and time.monotonic() >= due:
                due = time.monotonic() + _PROGRESS_SECONDS
                shown = tr("solve.progress", done=done, total=total, percent=100 * done // total)
                print(f"\r{shown}", end="", file=sys.stderr, flush=True)
    finally:
        if shown:
            print("\r" + " " * len(shown), end="\r", file=sys.stderr, flush=True)


def _prepare_output() -> bool:
    """Widen a pipe, so that it is filled less often. Returns whether the output is a file."""
    with suppress(OSError):
        mode = os.fstat(sys.stdout.fileno()).st_mode
        if sys.platform == "linux" and stat.S_ISFIFO(mode):
            import fcntl

            fcntl.fcntl(sys.stdout.fileno(), fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        return not stat.S_ISFIFO(mode) and not sys.stdout.isatty()
    return False
