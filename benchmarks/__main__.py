"""Prints the figures of docs/performance.md and more, and exits with 1 if a target is missed."""

import argparse
import compileall
import gc
import os
import sys
import tempfile
from importlib import import_module

import hanoi

GROUPS = (
    "terminal",
    "solver",
    "fair",
    "ranking",
    "startup",
    "window",
    "journey",
    "desk",
    "marking",
)


def main() -> int:
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; default all")
    groups = parser.parse_args().groups or GROUPS
    if unknown := set(groups) - set(GROUPS):
        parser.error(f"unknown group: {', '.join(unknown)}")
    # The same on both sides of every comparison. The dummy sound driver keeps the mixer open.
    os.environ.update(
        SDL_FRAMEBUFFER_ACCELERATION="0", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1"
    )
    gc.set_threshold(20_000)  # as the command does
    # As an installed program has; without it, each start would compile the package again.
    compileall.compile_dir(os.path.dirname(hanoi.__file__), quiet=1)
    print("| What | Hanoi | Baseline | Ratio | Target |\n|---|--:|--:|--:|---|")
    missed = False
    for group in groups:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(HANOI_HOME=folder, HANOI_SCORES=f"{folder}/highscores.json")
            for figure in import_module(f"benchmarks.{group}").figures(folder):
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
