"""Alone: a level, the daily puzzle, or a tower from a person's page."""

from hanoi.match.match import Way
from hanoi.match.ways.turns import Policy


class Alone(Policy):
    way = Way.ALONE
    solo = True
    wording = "_alone"
