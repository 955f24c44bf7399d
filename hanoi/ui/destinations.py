"""The places that a scene can ask for. Only `routes` knows which scene each one opens."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from hanoi.match.match import Match
from hanoi.match.result import Result
from hanoi.rules.puzzle import Puzzle

if TYPE_CHECKING:
    from hanoi.homework.verdict import Verdict
    from hanoi.solver.tracks import Recording


class Setup(NamedTuple):
    pass


class Options(NamedTuple):
    pass


class Tutorial(NamedTuple):
    then: Callable[[], None] | None = None


class Practice(NamedTuple):
    puzzle: Puzzle


class CurrentTurn(NamedTuple):
    """The turn that the match is on or, if that is closed, its end."""

    match: Match


class Pause(NamedTuple):
    pass


class TurnEnd(NamedTuple):
    match: Match
    result: Result | None


class Standings(NamedTuple):
    match: Match


class Podium(NamedTuple):
    match: Match


class Ranking(NamedTuple):
    puzzle: Puzzle


class Review(NamedTuple):
    name: str
    puzzle: Puzzle
    replay: str


class Demo(NamedTuple):
    puzzle: Puzzle


class Lesson(NamedTuple):
    pass


class PupilList(NamedTuple):
    path: str
    recording: "Recording"
    verdict: "Verdict"


class Blank(NamedTuple):
    pass
