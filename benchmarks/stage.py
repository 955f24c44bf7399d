"""Opens the real application in a real window, for a benchmark to drive."""

import pygame
from pygame.event import Event

from hanoi import solve
from hanoi.match.choice import Choice, Kind
from hanoi.match.journey import Place
from hanoi.match.match import Match, Terms
from hanoi.match.players import Player, seated
from hanoi.people.who import Name
from hanoi.rules.game import to_replay
from hanoi.solver import plan
from hanoi.solver.guide import guide_for
from hanoi.storage.bundled import journey_levels
from hanoi.storage.paths import ranking_path
from hanoi.storage.stores import Stores
from hanoi.ui import destinations as to
from hanoi.ui.app import App
from hanoi.ui.play.turn import TurnScene
from hanoi.ui.stage.draw.backdrop import Scenery
from hanoi.ui.stage.platform.window import Window

SIZE = (1920, 1080)
FRAME = 1 / 60
LEFT_HAND, RIGHT_HAND = "asd", "jkl"
_CLASSIC = Terms()


def open_app() -> App:
    app = App(Window(SIZE, 0, fullscreen=False), Stores(ranking_path()), "en")
    app.stores.look()
    app.context.go(to.Title())
    app.stores.wait()
    settle(app)
    return app


def advance(app: App, *events: Event, seconds: float = FRAME) -> bool:
    """One round of the loop, on a clock of our own. Returns whether it drew."""
    drew = app.step([*pygame.event.get(), *events], app.now + seconds)
    app.after_frame()
    return drew


def settle(app: App) -> None:
    """Until the scenery is painted for this size and has faded in, and all thinking is done."""
    advance(app)
    while not app.backdrop.settled or app.context.background.busy:
        app.context.background.wait()
        advance(app, seconds=0.25)


def open_match(app: App, players: list[Player], terms: Terms = _CLASSIC) -> Match:
    referee = app.stores.saved.start(players, terms)
    app.context.go(to.InMatch(referee))
    return referee.match


def start_turn(app: App, discs: int, terms: Terms = _CLASSIC) -> Match:
    entrants = app.stores.people.enter_all([Name("Ana"), Name("Luis")], ())
    match = open_match(app, seated(entrants), terms._replace(discs=discs))
    settle(app)
    return match


def start_turn_against_rival(app: App, discs: int) -> Match:
    """The second player's turn, after the first has played a move a second."""
    match, keys = start_turn(app, discs), solution_keys(discs)
    for first in range(0, len(keys), 2):
        advance(app, *keys[first : first + 2], seconds=1)
    advance(app, key(pygame.K_x), seconds=1)
    app.stores.wait()
    settle(app)
    scene = app.stack.top
    if not (isinstance(scene, TurnScene) and scene.track.rival_share(10)):
        raise RuntimeError("no rival is on the track")
    return match


def start_level(app: App, place: Place) -> list[Event]:
    """The last of that place, past the hand that shows its rule. Returns the keys to solve it."""
    puzzle = [level for level in journey_levels() if level.place == place][-1].puzzle
    app.stores.people.choose(app.stores.people.enter(Name("Ana")))
    app.stores.wait()
    app.context.go(to.InMatch(app.stores.solo.play(Choice(Kind.JOURNEY, puzzle))))
    advance(app, key(pygame.K_p), key(pygame.K_ESCAPE))
    settle(app)
    if app.stack.shown_scenery != Scenery(place):
        raise RuntimeError("the scenery is another place's")
    pegs = to_replay(plan.moves(guide_for(puzzle).plan()))
    return [key(ord("asdf"[puzzle.pegs.index(peg)])) for peg in pegs]


def key(code: int) -> Event:
    return Event(pygame.KEYDOWN, key=code)


def solution_keys(discs: int, hand: str = LEFT_HAND) -> list[Event]:
    return [key(ord(hand["ABC".index(peg)])) for peg in to_replay(solve(discs))]
