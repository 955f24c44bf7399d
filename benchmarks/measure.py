"""Measuring, and one row of the table. Memory and CPU are read from Linux's /proc."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

HANOI = [sys.executable, "-m", "hanoi"]


class Figure(NamedTuple):
    what: str
    value: float
    baseline: float
    unit: str
    most: float | None = None  # the highest ratio that meets the target

    @property
    def missed(self) -> bool:
        return self.most is not None and self.value > self.most * self.baseline

    def __str__(self) -> str:
        target = "" if self.most is None else f"≤ {self.most:.3g} {'✗' if self.missed else '✓'}"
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


def peak_megabytes(command: Sequence[str]) -> float:
    peak = 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, megabytes("VmHWM", process.pid))
            time.sleep(0.002)
    return peak
