"""`hanoi solve` and `hanoi check`."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import (
    HANOI,
    MEMORY_LIMIT,
    Figure,
    drain,
    in_turns,
    milliseconds,
    peak_megabytes,
    until_first_line,
)
from hanoi.rules.variants import RULES

HERE = Path(__file__).parent
_LONG_CODE = f"classic:{'ABCB' * 16}-{'CABA' * 16}"


def figures(folder: str) -> Iterator[Figure]:
    os.environ.pop("PYTHONUNBUFFERED", None)  # it would slow the baseline's print unfairly
    yield from _solve(folder)
    yield from _solve_puzzles()
    yield from _check(folder)


def _timed(command: list[str], length: int | None = None) -> Callable[[], float]:
    def work() -> None:
        if length not in (drain(command), None):
            raise RuntimeError(f"{command} did not print {length} bytes")

    return lambda: milliseconds(work)


def _solve(folder: str) -> Iterator[Figure]:
    moves, trace = [*HANOI, "solve", "24"], [*HANOI, "solve", "20", "--format", "trace"]
    plain_c, length = f"{folder}/plain_moves", drain(moves)
    subprocess.run(["cc", "-O2", "-o", plain_c, HERE / "plain_moves.c"], check=True)
    dd = ["dd", "if=/dev/zero", f"count={length}", "iflag=count_bytes", "status=none"]
    commands = (moves, [plain_c, "24"], [*dd, "bs=64K"], [*dd, "bs=1M"])
    ours, in_c, *dd_times = in_turns(7, *(_timed(command, length) for command in commands))
    yield Figure("24-disc move list, against `dd`", ours, min(dd_times), "ms", 1.5)
    yield Figure("24-disc move list, against C", ours, in_c, "ms", 1 / 2)
    plain, length = [sys.executable, str(HERE / "plain_trace.py"), "20"], drain(trace)
    ours, in_python = in_turns(3, _timed(trace, length), _timed(plain, length))
    yield Figure("20-disc trace, against plain Python", ours, in_python, "ms", 1 / 15)
    as_json = [*HANOI, "solve", "20", "--format", "json"]
    plain, length = [sys.executable, str(HERE / "plain_json.py"), "20"], drain(as_json)
    ours, in_python = in_turns(3, _timed(as_json, length), _timed(plain, length))
    yield Figure("20 discs as `--format json`, against plain Python", ours, in_python, "ms")
    summaries = ([*HANOI, "solve", discs, "--format", "summary"] for discs in ("64", "1"))
    large, small = in_turns(7, *map(_timed, summaries))
    yield Figure("64-disc summary, against 1 disc", large, small, "ms")
    styles = ("moves", "json", "trace")
    peak = max(peak_megabytes([*HANOI, "solve", "24", "--format", style]) for style in styles)
    yield Figure(
        "Memory of `solve 24`, worst format, against the limit", peak, MEMORY_LIMIT, "MB", 1
    )


def _solve_puzzles() -> Iterator[Figure]:
    solve = [*HANOI, "solve", "--puzzle"]
    starts = [*solve, _LONG_CODE], [*solve, "classic:ABB-BAA"], [*HANOI, "solve", "3"]
    large, small, plain = in_turns(15, *(partial(until_first_line, start) for start in starts))
    yield Figure("First move of a 64-disc code, against a 3-disc code", large, small, "ms", 1.5)
    yield Figure("First move of a 64-disc code, against `solve 3`", large, plain, "ms", 1.5)
    # The largest of each kind. Most would never end, so each gets two seconds.
    puzzles = [[name, "64"] for name in RULES] + [[_LONG_CODE], ["four-pegs:ABCDABCDAB-DCBADCBADC"]]
    puzzles += [[f"{name}:ABCABCABCA-CABCABCABC"] for name in ("line", "circle")]
    peak = max(
        peak_megabytes([*solve, *puzzle, "--format", style], seconds=2)
        for puzzle in puzzles
        for style in ("moves", "json")
    )
    yield Figure("Memory of `solve`, worst puzzle, against the limit", peak, MEMORY_LIMIT, "MB", 1)


def _check(folder: str) -> Iterator[Figure]:
    path = f"{folder}/20.txt"
    with open(path, "wb") as file:
        subprocess.run([*HANOI, "solve", "20"], stdout=file, check=True)
    check, plain = [*HANOI, "check", path], [sys.executable, str(HERE / "plain_check.py"), path]
    ours, in_python = in_turns(7, _timed(check), _timed([*plain, "20"]))
    yield Figure("`check` of 20 discs, against plain Python", ours, in_python, "ms", 3)
    peak = peak_megabytes(check)
    yield Figure("Memory of `check`, 20 discs, against the limit", peak, MEMORY_LIMIT, "MB", 1)
