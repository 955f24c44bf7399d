"""The Towers of Hanoi: its rules and its solver. The names in `__all__` are the public API."""

from hanoi.rules.game import Game
from hanoi.rules.towers import IllegalMoveError, Move, Towers, minimum_moves
from hanoi.solver.recursion import best_move, calls_at, distance, move_at, solve, towers_at

__all__ = [
    "Game",
    "IllegalMoveError",
    "Move",
    "Towers",
    "best_move",
    "calls_at",
    "distance",
    "minimum_moves",
    "move_at",
    "solve",
    "towers_at",
]
