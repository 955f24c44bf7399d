"""The window's frame, CPU and memory targets, in each of the journey's places."""

import random
import sys
from collections.abc import Iterator

import pygame

from benchmarks import stage
from benchmarks.measure import Figure, megabytes
from benchmarks.probes import cpu_alive_and_at_rest, resize_and_back
from benchmarks.window import cpu_figures, frames, probe
from hanoi.match.journey import Place
from hanoi.ui import destinations as to
from hanoi.ui.app import App

_FRAMES_A_KEY, _TURNS = 10, 20


def figures(folder: str) -> Iterator[Figure]:
    for place in Place:
        ours, plain = probe(folder, f"moving {place}", "journey")
        yield Figure(
            f"{place}: frame while a disc moves, against blit and flip", ours, plain, "ms", 2
        )
        for name, where, at_rest in (
            ("still", "on the map", 0.01),
            ("thinking", "in mid-level", 0.02),
        ):
            percents = probe(folder, f"{name} {place}", "journey")
            yield from cpu_figures(f"{where}: {place}", percents, at_rest)
    last, first = probe(folder, f"memory {Place.LAKE}", "journey")
    what = f"Memory after {_TURNS} levels and resizes in each place, against the first"
    yield Figure(what, last, first, "MB", 1.1)


def moving(app: App, place: Place) -> None:
    keys = stage.start_level(app, place)[:-1]
    print(*frames(app, [[key] * (n == 0) for key in keys for n in range(_FRAMES_A_KEY)]))


def still(app: App, place: Place) -> None:
    app.context.go(to.Journey())
    stage.advance(app, *[stage.key(pygame.K_UP)] * list(Place).index(place))
    stage.settle(app)
    cpu_alive_and_at_rest(app)


def thinking(app: App, place: Place) -> None:
    stage.advance(app, *stage.start_level(app, place)[:10])
    cpu_alive_and_at_rest(app)


def memory(app: App, _: Place) -> None:
    chance, used = random.Random(1), []
    for place in [*Place] * _TURNS:
        for event in stage.start_level(app, place):
            stage.advance(app, event, seconds=0.2)
        app.stores.wait()
        resize_and_back(app, chance)
        used.append(megabytes("VmRSS"))
        app.stack.pop()
    print(used[-1], used[0])


if __name__ == "__main__":
    name, where = sys.argv[1].split()
    probes = {each.__name__: each for each in (moving, still, thinking, memory)}
    probes[name](stage.open_app(), Place(where))
