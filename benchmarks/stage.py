"""Opens the real application in a real window, for a benchmark to drive."""

import pygame
from pygame.event import Event

from hanoi import solve
from hanoi.match.match import Match
from hanoi.match.players import Player
from hanoi.rules.replay import to_replay
from hanoi.storage.paths import ranking_path
from hanoi.storage.records import Records, new_id
from hanoi.ui import flow
from hanoi.ui.app import App
from hanoi.ui.scenes.setup import SetupScene
from hanoi.ui.window import Window

SIZE = (1920, 1080)
FRAME = 1 / 60
_PEG_KEYS = {"A": pygame.K_a, "B": pygame.K_s, "C": pygame.K_d}


def open_app() -> App:
    app = App(Window(SIZE, 0, fullscreen=False), Records(ranking_path()), "en")
    app.push(SetupScene(app))
    app.records.wait()
    advance(app)
    return app


def start_turn(app: App, discs: int) -> None:
    match = Match([Player(0, "Ana", discs), Player(1, "Luis", discs)], None, new_id())
    app.records.start(match)
    app.push(flow.match_scene(app, match))
    advance(app)


def advance(app: App, *events: Event, seconds: float = FRAME) -> bool:
    return app.step([*pygame.event.get(), *events], app.now + seconds)


def key(code: int) -> Event:
    return Event(pygame.KEYDOWN, key=code)


def solution_keys(discs: int) -> list[Event]:
    return [key(_PEG_KEYS[peg]) for peg in to_replay(solve(discs))]
