"""Measuring, and one row of the table. Memory and CPU are read from Linux's /proc."""

import math
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

HANOI = [sys.executable, "-m", "hanoi"]
MEMORY_LIMIT = 100.0


class Figure(NamedTuple):
    what: str
    value: float
    baseline: float
    unit: str
    most: float | None = None  # the highest ratio that meets the target
    least: float = 0  # and the lowest

    @property
    def missed(self) -> bool:
        return self.most is not None and not self.least <= self.value / self.baseline <= self.most

    def __str__(self) -> str:
        bound = f"{self.least:.3g} to" if self.least else "≤"
        target = (
            "" if self.most is None else f"{bound} {self.most:.3g} {'✗' if self.missed else '✓'}"
        )
        value, baseline = (
            f"{n:,.{1 + (n < 10)}f} {self.unit}" for n in (self.value, self.baseline)
        )
        ratio = self.value / self.baseline
        return f"| {self.what} | {value} | {baseline} | {ratio:.{2 + (ratio < 0.1)}f} | {target} |"


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


def in_turns(runs: int, *measures: Callable[[], float]) -> list[float]:
    """The median of each measure. Taking turns spreads the machine's moods over all of them."""
    rounds = [[measure() for measure in measures] for _ in range(runs)]
    return [median(column) for column in zip(*rounds, strict=True)]


def drain(command: Sequence[str]) -> int:
    """Reads the command's output through a 1 MiB pipe, the same for all, and returns its length."""
    total, buffer = 0, bytearray(1 << 20)
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, bufsize=0, pipesize=len(buffer)
    ) as process:
        assert process.stdout
        while count := process.stdout.readinto(buffer):  # type: ignore[attr-defined]
            total += count
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return total


def megabytes(field: str, process: int | str = "self") -> float:
    found = re.search(rf"{field}:\s*(\d+)", Path(f"/proc/{process}/status").read_text())
    return int(found[1]) * 1024 / 1e6 if found else 0.0


def until_first_line(command: Sequence[str]) -> float:
    """In milliseconds. The command ends when it finds its output closed."""
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        if not (process.stdout and process.stdout.readline()):
            raise RuntimeError(f"{command} printed nothing")
        return 1000 * (time.perf_counter() - started)


def peak_megabytes(command: Sequence[str], seconds: float = math.inf) -> float:
    """A command that is still running after `seconds` is stopped."""
    peak, deadline = 0.0, time.monotonic() + seconds
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, megabytes("VmHWM", process.pid))
            if time.monotonic() > deadline:
                process.terminate()
                return peak
            time.sleep(0.002)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return peak
