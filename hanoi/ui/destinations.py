"""The places that a scene can ask for. Only `routes` knows which scene each one opens."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from hanoi.homework.assignment import Assignment
from hanoi.match import players
from hanoi.match.choice import Choice
from hanoi.match.journey import Place
from hanoi.match.match import Way
from hanoi.match.referee import Referee
from hanoi.match.result import Table
from hanoi.people.book import Book
from hanoi.people.tasks import Task
from hanoi.people.who import Name, Person
from hanoi.rules.puzzle import Puzzle
from hanoi.solver.tracks import Recording

if TYPE_CHECKING:  # the command line names destinations before it loads Pygame
    from hanoi.formats.class_list import AmbiguousColumn, ClassList
    from hanoi.homework.performance import Performance
    from hanoi.homework.verdict import Verdict
    from hanoi.homework.work import Work
    from hanoi.people.sitting import Sitting
    from hanoi.ui.widgets.board import Board
    from hanoi.ui.widgets.lineup import Lineup


class Title(NamedTuple):
    pass


class Setup(NamedTuple):
    pupils: Sequence[Name] = ()  # from a list, in place of the last players


class ListUse(NamedTuple):
    name: str  # of its action
    then: Callable[[str, list[Name]], object]  # with a name for them, from the file's


class ListPreview(NamedTuple):
    name: str  # of the file, or empty if it was pasted
    data: bytes
    first: "ClassList | AmbiguousColumn"  # its reading with nothing chosen
    uses: Sequence[ListUse]
    book: Book | None = None  # whose list the first use replaces


class PickFile(NamedTuple):
    purpose: str  # `file.for.<purpose>` is its title
    then: Callable[[Path], object]
    mode: Literal["open", "save", "folder"] = "open"
    patterns: str = ""
    name: str = ""  # to save under
    or_folder: bool = False  # one that is dropped or typed will do for a file to open


class Desk(NamedTuple):
    first: Path | None = None  # a class to show, which need not be on the desk
    new: tuple[str, list[Name]] | None = None  # a list's name and pupils, to make a class of
    file: Path | None = None  # homework or a saved copy, to open once the desk is hers


class MarkHomework(NamedTuple):
    path: Path
    column: str | None  # the id of the homework in view
    then: Callable[[str], object]  # with the id of the one that the work went in


class HomeworkReview(NamedTuple):
    column: str
    pupil: Person | None  # or else the first who needs the teacher
    project: Callable[[object], None]  # opens a screen for the class to see
    mark: Callable[[Path], None]  # a file that is dropped


class Door(NamedTuple):
    """Where a pupil picks their name."""

    path: Path
    task: Task | None = None  # or else the current one


class PupilTurns(NamedTuple):
    pupil: str
    task: Task


class RollCall(NamedTuple):
    task: Task


class Explore(NamedTuple):
    pupil: str
    task: Task


class TaskBoard(NamedTuple):
    task: Task | None = None  # or else the current one


class PlayerEditor(NamedTuple):
    lineup: "Lineup"
    place: int


class PickPuzzle(NamedTuple):
    choice: Choice
    discs: int
    then: Callable[[Choice, int], None]
    for_task: bool = False


class Journey(NamedTuple):
    pass


class Crossing(NamedTuple):
    """The end of a place, for the chosen player."""

    place: Place


class Monks(NamedTuple):
    pass


def end_of(place: Place) -> Crossing | Monks:
    return Monks() if place == Place.TEMPLE else Crossing(place)


class Daily(NamedTuple):
    day: int | None = None  # today's, whatever day that comes to be


class PersonPage(NamedTuple):
    """Of the chosen player."""


class PersonEditor(NamedTuple):
    person: Person


class OtherPerson(NamedTuple):
    than: Person
    then: Callable[[Person], None]


class Restore(NamedTuple):
    pass


class Who(NamedTuple):
    then: Callable[[], object]


class Newcomer(NamedTuple):
    then: Callable[[players.Who], object]
    name: str = ""  # as far as it has been typed
    is_new: bool = False  # they have said that this name is nobody else's


class MoreWays(NamedTuple):
    start: Callable[[], None]


class League(NamedTuple):
    pass


class Options(NamedTuple):
    pass


class Tutorial(NamedTuple):
    then: Callable[[], object] | None = None


class HowTo(NamedTuple):
    way: Way
    then: Callable[[], None]


class Practice(NamedTuple):
    choice: Choice
    discs: int


class InMatch(NamedTuple):
    """The screen of the referee's phase."""

    referee: Referee
    board: "Board | None" = None  # of a turn that has just ended, its last disc still in the air


class SoFar(NamedTuple):
    referee: Referee


class Players(NamedTuple):
    referee: Referee


class MatchOptions(NamedTuple):
    pass


class Ranking(NamedTuple):
    kind: str | None = None  # of the table to open on, which is the last one played
    or_league: bool = False  # which opens instead, once there is one


class Scoreboard(NamedTuple):
    """Opens on `first`, if given, and follows the latest finish among the `wanted` tables."""

    first: Table | None = None
    wanted: Callable[[Table], bool] = lambda _: True
    best_only: bool = True
    or_task: bool = True  # a class that has one gets its board instead


class Review(NamedTuple):
    name: str | None  # None for a shortest way, which plays by itself
    puzzle: Puzzle
    replay: str
    withheld: Callable[[], bool] = lambda: False  # while the turn is being saved


class Program(NamedTuple):
    """A pupil's own: a file to watch, or work that the desk keeps."""

    source: "Path | Work"
    asked: Assignment = Assignment()
    author: str = ""  # whose name the class must not see
    ran: Callable[["Performance", float], object] | None = None  # of a task, with the seconds
    sitting: Sequence["Sitting"] = ()


class Demo(NamedTuple):
    puzzle: Puzzle
    program: Program | None = None  # in place of the lesson's function


class Lesson(NamedTuple):
    pass


class WriteFunction(NamedTuple):
    pupil: str | None = None  # whose runs are stored


class PupilList(NamedTuple):
    path: str
    recording: Recording
    verdict: "Verdict"


class PlayKeys(NamedTuple):
    pass


class Blank(NamedTuple):
    pass
