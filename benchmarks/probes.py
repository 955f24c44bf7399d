"""Measurements that need the real loop, or a process to themselves. Each prints its numbers."""

import random
import sys
import time
from statistics import quantiles

import pygame

from benchmarks import stage
from benchmarks.keyboard import Keyboard, beside_the_loop
from benchmarks.measure import megabytes
from hanoi.match.match import Terms
from hanoi.match.players import Guest, Player
from hanoi.ui.app import App
from hanoi.ui.stage.life import REST_SECONDS


def _cpu_percent(seconds: float) -> float:
    cpu, wall = time.process_time(), time.perf_counter()
    time.sleep(seconds)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


def cpu_alive_and_at_rest(app: App, seconds: float = 10) -> None:
    def measure() -> str:
        alive = _cpu_percent(seconds)
        if not pygame.mixer.music.get_busy():
            raise RuntimeError("no music played")
        app.context.life.update(REST_SECONDS)
        time.sleep(3)
        return f"{alive} {_cpu_percent(seconds)}"

    beside_the_loop(app, measure)


def resize_and_back(app: App, chance: random.Random) -> None:
    for size in ((chance.randint(800, 1920), chance.randint(500, 1080)), stage.SIZE):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        stage.settle(app)


def still(app: App) -> None:
    cpu_alive_and_at_rest(app, 20)


def waiting(app: App) -> None:
    stage.open_match(app, [Player(0, Guest("Ana")), Player(1, Guest("Luis"))], Terms(discs=10))
    cpu_alive_and_at_rest(app)


def ticking(app: App) -> None:
    stage.start_turn_against_rival(app, 10)
    stage.advance(app, *stage.solution_keys(10)[:200])
    cpu_alive_and_at_rest(app, 20)


def latency(app: App) -> None:
    match, keyboard = stage.start_turn_against_rival(app, 10), Keyboard(app)

    def press_keys() -> float:
        chance, waits = random.Random(1), []
        for number, event in enumerate(stage.solution_keys(10)[:300], 1):
            waits.append(keyboard.press(event))
            time.sleep(chance.uniform(0.08, 0.2) + 1.5 * (number % 50 == 0))
        if 2 * match.seats[0].turn.moves != len(waits):
            raise RuntimeError("a key was lost")
        return quantiles(waits, n=100)[-1]

    beside_the_loop(app, press_keys)


def memory(app: App) -> None:
    chance, used = random.Random(1), []
    for _ in range(100):
        stage.start_turn(app, 4)
        for event in stage.solution_keys(4):
            stage.advance(app, event, seconds=0.2)
        app.stores.wait()
        resize_and_back(app, chance)
        used.append(megabytes("VmRSS"))
        app.stack.pop()
    print(used[-1], used[0])


if __name__ == "__main__":
    {probe.__name__: probe for probe in (still, waiting, ticking, latency, memory)}[sys.argv[1]](
        stage.open_app()
    )
