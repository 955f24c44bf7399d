"""Drawing, answering keys, idling and memory, in a real window with its scenery."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from statistics import mean, median

import pygame
from pygame.event import Event

from benchmarks import stage
from benchmarks.measure import Figure, milliseconds
from hanoi.match.match import Terms, Way
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.graph import MAX_GRAPH_DISCS
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.classroom.subjects import LessonFunction

_BATCH, _TRIALS = 30, 7
_KEYS, _FRAMES_A_KEY = 120, 10
_ONE_FRAME = 1000 * stage.FRAME
_SLOW_WORK = {
    "search": "a 10-disc four-peg search",
    "hint": "a hint on that puzzle",
    "deal": "an 8-disc shuffle deal",
    "review": "a review of 5,023 moves",
}


def figures(folder: str) -> Iterator[Figure]:
    app = stage.open_app()
    yield _moving_disc(app)
    yield _side_by_side(app)
    yield from _demo_views(app)
    app.stores.close()
    app.window.close()
    (wait,) = probe(folder, "latency")
    yield Figure("Key to its frame, 99th percentile, against 60 Hz", wait, _ONE_FRAME, "ms", 1)
    for name, work in _SLOW_WORK.items():
        # A new process each time, as nothing is cached when a player first meets the work.
        wait = median(probe(folder, name, "key_waits")[0] for _ in range(_TRIALS))
        yield Figure(f"Longest key wait during {work}, against 60 Hz", wait, _ONE_FRAME, "ms", 1)
    yield from cpu_figures("on the first screen", probe(folder, "still"), 0.01)
    yield from cpu_figures("while a turn waits for its first key", probe(folder, "waiting"), 0.01)
    yield from cpu_figures("while the clock ticks", probe(folder, "ticking"), 0.02)
    last, first = probe(folder, "memory")
    yield Figure("Memory after 100 turns and resizes, against the first", last, first, "MB", 1.1)


def cpu_figures(where: str, percents: list[float], at_rest: float) -> Iterator[Figure]:
    yield Figure(f"CPU {where}, alive and with music", percents[0], 100, "%", 0.1)
    yield Figure(f"CPU {where}, at rest", percents[1], 100, "%", at_rest)


def probe(folder: str, name: str, module: str = "probes") -> list[float]:
    """In a process of its own, so that nothing else counts towards its CPU or memory."""
    home = tempfile.mkdtemp(dir=folder)
    output = subprocess.check_output(
        [sys.executable, "-m", f"benchmarks.{module}", name],
        env=os.environ | {"HANOI_HOME": home, "HANOI_SCORES": f"{home}/highscores.json"},
    )
    return [float(word) for word in output.split()]


def frames(app: App, presses: list[list[Event]]) -> tuple[float, float]:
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


def _playing(*hands: str) -> list[list[Event]]:
    """The events of each frame, as all hands play the same ten discs in step."""
    presses = list(zip(*(stage.solution_keys(10, hand) for hand in hands), strict=True))
    events: list[list[Event]] = [[] for _ in range(_KEYS * _FRAMES_A_KEY)]
    events[::_FRAMES_A_KEY] = map(list, presses[:_KEYS])
    return events


def _moving_disc(app: App) -> Figure:
    stage.start_turn_against_rival(app, 10)
    times = frames(app, _playing(stage.LEFT_HAND))
    return Figure("Frame while a disc moves, against blit and flip", *times, "ms", 2)


def _side_by_side(app: App) -> Figure:
    match = stage.start_turn(app, 10, Terms(way=Way.SIDE_BY_SIDE))
    stage.advance(app, stage.key(pygame.K_a), stage.key(pygame.K_j))  # ready
    while not match.seats[0].turn.started:  # the countdown
        stage.advance(app, seconds=1)
    times = frames(app, _playing(stage.LEFT_HAND, stage.RIGHT_HAND))
    if [seat.turn.moves for seat in match.seats] != [_KEYS // 2] * 2:
        raise RuntimeError("not both boards moved")
    return Figure("Frame with both boards moving, side by side", *times, "ms", 3)


def _demo_views(app: App) -> Iterator[Figure]:
    for number, view in enumerate(LessonFunction.views):
        # The graph's few moves would be over in one frame at top speed.
        discs, faster, length = (MAX_GRAPH_DISCS, 6, 190) if view == "graph" else (20, 20, 389)
        app.context.go(to.Demo(Puzzle.tower(discs)))
        stage.advance(app, *[stage.key(pygame.K_UP)] * faster, *[stage.key(pygame.K_TAB)] * number)
        whole_run = [[stage.key(pygame.K_HOME), stage.key(pygame.K_SPACE)], *[[]] * length]
        times = frames(app, whole_run * 2)
        yield Figure(f"Frame of the demo, {discs} discs: {view}", *times, "ms", 3)
        app.stack.pop()
