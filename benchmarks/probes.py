"""Measurements that need the real loop, or a process to themselves. Each prints its numbers."""

import random
import sys
import threading
import time
from collections.abc import Callable
from statistics import quantiles

import pygame

from benchmarks import stage
from benchmarks.measure import megabytes
from hanoi.ui.app import App
from hanoi.ui.stage import loop
from hanoi.ui.stage.compositor import Patch


def _beside_the_loop(app: App, work: Callable[[], float]) -> None:
    def run() -> None:
        try:
            time.sleep(3)
            print(work())
        finally:
            app.stack.running = False

    threading.Thread(target=run).start()
    loop.run(app)


def _cpu_percent() -> float:
    cpu, wall = time.process_time(), time.perf_counter()
    time.sleep(20)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


def still(app: App) -> None:
    _beside_the_loop(app, _cpu_percent)


def ticking(app: App) -> None:
    stage.start_turn(app, 10)
    stage.advance(app, *stage.solution_keys(10)[:200])
    _beside_the_loop(app, _cpu_percent)


def latency(app: App) -> None:
    """From posting a key to the end of the first frame drawn after the key took effect."""
    stage.start_turn(app, 10)
    assert app.stores.saved.match
    turn, show = app.stores.saved.match.turn, app.window.show
    shown_at: dict[int, float] = {}

    def show_and_note(patches: list[Patch]) -> None:
        show(patches)
        shown_at.setdefault(2 * turn.moves + bool(turn.held), time.perf_counter())

    def press_keys() -> float:
        chance, waits = random.Random(1), []
        for number, event in enumerate(stage.solution_keys(10)[:300], 1):
            posted = time.perf_counter()
            pygame.event.post(event)
            time.sleep(chance.uniform(0.08, 0.2) + 1.5 * (number % 50 == 0))
            waits.append(1000 * (shown_at[number] - posted))
        return quantiles(waits, n=100)[-1]

    app.window.show = show_and_note  # type: ignore[method-assign]
    _beside_the_loop(app, press_keys)


def memory(app: App) -> None:
    chance, used = random.Random(1), []
    for _ in range(100):
        stage.start_turn(app, 4)
        for event in stage.solution_keys(4):
            stage.advance(app, event, seconds=0.2)
            app.context.speaker.flush(muted=False)
        app.stores.wait()
        for size in ((chance.randint(800, 1920), chance.randint(500, 1080)), stage.SIZE):
            pygame.display.set_mode(size, pygame.RESIZABLE)
            stage.advance(app)
        used.append(megabytes("VmRSS"))
        app.stack.pop()
    print(used[-1], used[0])


if __name__ == "__main__":
    {probe.__name__: probe for probe in (still, ticking, latency, memory)}[sys.argv[1]](
        stage.open_app()
    )
