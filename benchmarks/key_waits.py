"""Prints the longest wait from a key to its frame while the game works something out."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial

import pygame

from benchmarks import stage
from benchmarks.keyboard import Keyboard, beside_the_loop
from hanoi import solve
from hanoi.match.choice import Choice, Kind
from hanoi.match.match import Terms, Way
from hanoi.match.players import Age, Guest, Player
from hanoi.rules.game import to_replay
from hanoi.rules.puzzle import Puzzle
from hanoi.rules.variants import FOUR_PEGS
from hanoi.ui import destinations as to
from hanoi.ui.app import App

_KEYS_AFTER = 3  # so that the frame which shows the answer is among those timed
_NO_ACTION = stage.key(pygame.K_LSHIFT)


class _Player:
    """Each trial yields the waits of its keys."""

    def __init__(self, app: App) -> None:
        self._app, self._keyboard, self._chance = app, Keyboard(app), random.Random()

    def search(self) -> Iterator[float]:
        self._open_four_pegs()
        return self._meanwhile(pygame.K_a)

    def hint(self) -> Iterator[float]:
        self._open_four_pegs()
        return self._meanwhile(pygame.K_h)

    def deal(self) -> Iterator[float]:
        """A deal is made within its key's frame: here, the one that confirms a skip."""
        players = [Player(number, Guest(f"Player {number}")) for number in range(40)]
        self._do(partial(stage.open_match, self._app, players, Terms(Choice(Kind.SHUFFLE), 8)))
        for _ in range(5):
            self._press(pygame.K_k)
            time.sleep(0.1)
            yield self._press(pygame.K_RETURN)

    def review(self) -> Iterator[float]:
        replay = "ABBA" * 2000 + to_replay(solve(10))
        self._do(partial(self._app.context.go, to.Review("Ana", Puzzle.tower(10), replay)))
        return self._meanwhile(pygame.K_RIGHT)

    def _open_four_pegs(self) -> None:
        little = Player(0, Guest("Ana"), age=Age.LITTLE)  # who, alone, is not asked before a hint
        terms = Terms(Choice(rules=FOUR_PEGS), 10, way=Way.ALONE)
        self._do(partial(stage.open_match, self._app, [little], terms))

    def _meanwhile(self, code: int) -> Iterator[float]:
        if not self._app.context.background.busy:
            raise RuntimeError("nothing is being worked out")
        while self._app.context.background.busy:
            yield self._press(code)
        for _ in range(_KEYS_AFTER):
            yield self._press(code)

    def _press(self, code: int) -> float:
        time.sleep(self._chance.uniform(0.002, 0.02))
        return self._keyboard.press(stage.key(code))

    def _do(self, action: Callable[[], object]) -> None:
        self._keyboard.press(_NO_ACTION, action)


if __name__ == "__main__":
    opened = stage.open_app()
    trial = getattr(_Player(opened), sys.argv[1])
    beside_the_loop(opened, lambda: max(trial()), rest=0.2)
