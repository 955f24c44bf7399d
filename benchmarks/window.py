"""Starting, drawing, answering keys, idling and memory, in a real window."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import mean

import pygame

from benchmarks import stage
from benchmarks.measure import Figure, in_turns, milliseconds
from hanoi.rules.puzzle import Puzzle
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.classroom.demo import VIEWS

_BATCH = 30
_BARE = f"""
import pygame
pygame.display.init()
pygame.display.set_mode({stage.SIZE}, pygame.RESIZABLE).fill("navy")
pygame.display.flip()
print(flush=True)
"""
_WITHOUT_EXTRAS = "import sys; sys.modules.update(numpy=None, pkg_resources=None)"
# The loop asks for the ranking as soon as its first frame is on the screen.
_GAME = """
import os, hanoi.cli, hanoi.storage.ranking.live
def first_frame_shown(ranking):
    print(flush=True)
    os._exit(0)
hanoi.storage.ranking.live.LiveRanking.catch_up = first_frame_shown
hanoi.cli.main(["--size", "{}x{}"])
""".format(*stage.SIZE)


def figures(folder: str) -> Iterator[Figure]:
    programs = (_GAME, _BARE, _WITHOUT_EXTRAS + _BARE)
    ours, bare, lean = in_turns(21, *map(_time_to_first_frame, programs))
    yield Figure("Start to first frame, against bare Pygame", ours, bare, "ms", 1.25)
    yield Figure("The same, with Pygame's optional imports hidden", ours, lean, "ms")
    app = stage.open_app()
    yield _moving_disc(app)
    yield from _demo_views(app)
    app.stores.close()
    app.window.close()
    worst = _probe(folder, "latency")[0]
    yield Figure("Key to its frame, 99th percentile, against 60 Hz", worst, 1000 / 60, "ms", 1)
    yield Figure(
        "CPU on a still screen, against one core", _probe(folder, "still")[0], 100, "%", 0.01
    )
    yield Figure("CPU while only the clock ticks", _probe(folder, "ticking")[0], 100, "%", 0.02)
    last, first = _probe(folder, "memory")
    yield Figure("Memory after 100 turns and resizes, against the first", last, first, "MB", 1.1)


def _time_to_first_frame(program: str) -> Callable[[], float]:
    def measure() -> float:
        started = time.perf_counter()
        with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as process:
            if not (process.stdout and process.stdout.readline()):
                raise RuntimeError("no window opened")
            return 1000 * (time.perf_counter() - started)

    return measure


def _probe(folder: str, name: str) -> list[float]:
    """In a process of its own, so that nothing else counts towards its CPU or memory."""
    command = [sys.executable, "-m", "benchmarks.probes", name]
    output = subprocess.check_output(command, env=os.environ | {"HANOI_HOME": f"{folder}/{name}"})
    return [float(word) for word in output.split()]


def _frames(app: App, presses: list[list[pygame.event.Event]]) -> tuple[float, float]:
    """The mean of the frames that drew, and of a full blit and flip, in alternating batches."""
    screen, ours, plain = app.window.surface, [], []

    def blit_and_flip() -> None:
        screen.blit(picture, (0, 0))
        pygame.display.flip()

    for start in range(0, len(presses), _BATCH):
        for events in presses[start : start + _BATCH]:
            started = time.perf_counter()
            if stage.advance(app, *events):
                ours.append(1000 * (time.perf_counter() - started))
        picture = screen.copy()
        plain += [milliseconds(blit_and_flip) for _ in range(_BATCH)]
    return mean(ours), mean(plain)


def _moving_disc(app: App) -> Figure:
    stage.start_turn(app, 10)
    keys = stage.solution_keys(10)
    presses = [[keys[n // 10]] if n % 10 == 0 else [] for n in range(1200)]
    return Figure(
        "Frame while a disc moves, against blit and flip", *_frames(app, presses), "ms", 2
    )


def _demo_views(app: App) -> Iterator[Figure]:
    app.context.go(to.Demo(Puzzle.tower(20)))
    stage.advance(app, *[stage.key(pygame.K_UP)] * 20)
    whole_run = [[stage.key(pygame.K_HOME), stage.key(pygame.K_SPACE)], *[[]] * 389]
    for view in VIEWS:
        ours, plain = _frames(app, whole_run * 2)
        yield Figure(f"Frame of the demo at top speed: {view}", ours, plain, "ms", 3)
        stage.advance(app, stage.key(pygame.K_TAB))
