"""Opens the real application in a real window, for a benchmark to drive."""

import pygame
from pygame.event import Event

from hanoi import solve
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player
from hanoi.rules.replay import to_replay
from hanoi.storage.paths import ranking_path
from hanoi.storage.stores import Stores
from hanoi.storage.turn_recording import new_id
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.stage.window import Window

SIZE = (1920, 1080)
FRAME = 1 / 60
_PEG_KEYS = {"A": pygame.K_a, "B": pygame.K_s, "C": pygame.K_d}


def open_app() -> App:
    app = App(Window(SIZE, 0, fullscreen=False), Stores(ranking_path()), "en")
    app.context.go(to.Title())
    app.stores.wait()
    advance(app)
    return app


def start_turn(app: App, discs: int) -> None:
    match = Match([Player(0, "Ana", discs), Player(1, "Luis", discs)], Terms(), new_id())
    app.stores.saved.start(match)
    app.context.go(to.CurrentTurn(match))
    advance(app)


def advance(app: App, *events: Event, seconds: float = FRAME) -> bool:
    return app.step([*pygame.event.get(), *events], app.now + seconds)


def key(code: int) -> Event:
    return Event(pygame.KEYDOWN, key=code)


def solution_keys(discs: int) -> list[Event]:
    return [key(_PEG_KEYS[peg]) for peg in to_replay(solve(discs))]
